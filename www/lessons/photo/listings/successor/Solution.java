import java.util.Arrays;

class Solution {
  static final String PEOPLE = "ACFJMNRT";

  char[] line;
  int count;

  public int solution(int n, String[] data) {
    count = 0;
    line = PEOPLE.toCharArray();
    Arrays.sort(line); //@ Sorted
    do {
      if (!meetsAll(data)) continue;
      count++; //@ Counted
    } while (nextPermutation());
    return count; //@ Finished
  }

  boolean nextPermutation() {
    int i = line.length - 2;
    while (i >= 0 && line[i] > line[i + 1]) i--;
    if (i < 0) return false; //@ Exhausted
    char pivot = line[i]; //@ Pivot
    int j = line.length - 1;
    while (line[j] < pivot) j--;
    swap(i, j); //@ Swapped SwappedFirst
    reverse(i + 1, line.length - 1); //@ Reversed Stayed
    return true;
  }

  void swap(int i, int j) {
    char held = line[i];
    line[i] = line[j];
    line[j] = held;
  }

  void reverse(int left, int right) {
    while (left < right) swap(left++, right--);
  }

  boolean meetsAll(String[] data) {
    String text = new String(line);
    for (String condition : data) {
      int a = text.indexOf(condition.charAt(0));
      int b = text.indexOf(condition.charAt(2));
      int between = Math.abs(a - b) - 1;
      if (holds(condition, between)) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }

  boolean holds(String condition, int between) {
    int gap = condition.charAt(4) - '0';
    char sign = condition.charAt(3);
    if (sign == '=') return between == gap;
    return sign == '<' ? between < gap : between > gap;
  }
}
