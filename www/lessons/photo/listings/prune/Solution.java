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
      count++; //@ Counted
      return;
    }
    for (int i = 0; i < PEOPLE.length(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE.charAt(i);
      visited[i] = true;
      line += person; //@ Placed Opened
      if (isHopeful()) place();
      line = line.substring(0, line.length() - 1); //@ Left
      visited[i] = false;
    }
  }

  boolean isHopeful() {
    for (String condition : data) {
      int a = line.indexOf(condition.charAt(0));
      int b = line.indexOf(condition.charAt(2));
      int seat = Math.max(a, b);
      if (a < 0 || b < 0) {
        if (!couldMeet(condition, seat)) return false; //@ Doomed
      } else if (seat == line.length() - 1) {
        int between = Math.abs(a - b) - 1;
        if (holds(condition, between)) continue; //@ Met
        return false; //@ Cut
      }
    }
    return true;
  }

  // One of its two has this seat; -1 if both wait.
  boolean couldMeet(String condition, int seat) {
    int least = seat < 0 ? 0 : line.length() - seat - 1;
    int first = seat < 0 ? line.length() : seat;
    int most = PEOPLE.length() - first - 2;
    for (int between = least; between <= most; between++) {
      if (holds(condition, between)) return true;
    }
    return false;
  }

  boolean holds(String condition, int between) {
    int gap = condition.charAt(4) - '0';
    char sign = condition.charAt(3);
    if (sign == '=') return between == gap;
    return sign == '<' ? between < gap : between > gap;
  }
}
