class Solution {
  static final String PEOPLE = "ACFJMNRT";

  String[] data;
  boolean[] visited;
  String line;
  int count;

  public int solution(int n, String[] data) {
    this.data = data;
    visited = new boolean[PEOPLE.length()];
    line = "";
    count = 0; //@ Began
    place();
    return count; //@ Finished
  }

  void place() {
    if (line.length() == PEOPLE.length()) {
      if (!meetsAll()) return;
      count++; //@ Counted
      return;
    }
    for (int i = 0; i < PEOPLE.length(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE.charAt(i);
      visited[i] = true;
      line += person; //@ Placed Opened
      place();
      line = line.substring(0, line.length() - 1); //@ Left
      visited[i] = false;
    }
  }

  boolean meetsAll() {
    for (String condition : data) {
      int a = line.indexOf(condition.charAt(0));
      int b = line.indexOf(condition.charAt(2));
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
