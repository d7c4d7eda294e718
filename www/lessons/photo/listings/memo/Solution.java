import java.util.*;

class Solution {
  static final String PEOPLE = "ACFJMNRT";

  String[] data;
  boolean[] visited;
  String line;
  int count;
  int[][] rules;
  Map<String, Integer> memo;

  public int solution(int n, String[] data) {
    this.data = data;
    visited = new boolean[PEOPLE.length()];
    line = "";
    rules = rulesOf(data);
    memo = new HashMap<>();
    count = 0; //@ Began
    place(anySeats());
    return count; //@ Finished
  }

  // Bit k of seats[i]: i may stand k seats further on.
  void place(int[] seats) {
    if (line.length() == PEOPLE.length()) {
      count++; //@ Counted
      return;
    }
    for (int i = 0; i < PEOPLE.length(); i++) {
      if (!visited[i] && seats[i] == 0) return; //@ Cornered
    }
    String key = Arrays.toString(seats);
    if (memo.containsKey(key)) {
      int ways = memo.get(key);
      count += ways; //@ Recalled
      return;
    }
    int before = count;
    for (int i = 0; i < PEOPLE.length(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE.charAt(i);
      visited[i] = true;
      line += person; //@ Placed Opened
      if (isHopeful()) place(after(seats, rules[i]));
      line = line.substring(0, line.length() - 1); //@ Left
      visited[i] = false;
    }
    if (line.isEmpty()) return;
    int ways = count - before;
    memo.put(key, ways); //@ Stored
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

  int[] anySeats() {
    int[] seats = new int[PEOPLE.length()];
    Arrays.fill(seats, (1 << PEOPLE.length()) - 1);
    return seats;
  }

  // Bit k of rules[a][b]: k people may stand between them.
  int[][] rulesOf(String[] data) {
    int[][] rules = new int[PEOPLE.length()][];
    for (int i = 0; i < PEOPLE.length(); i++) {
      rules[i] = anySeats();
      rules[i][i] = 0;
    }
    for (String condition : data) {
      int a = PEOPLE.indexOf(condition.charAt(0));
      int b = PEOPLE.indexOf(condition.charAt(2));
      for (int k = 0; k < PEOPLE.length(); k++) {
        if (!holds(condition, k)) rules[a][b] &= ~(1 << k);
      }
      rules[b][a] = rules[a][b];
    }
    return rules;
  }

  int[] after(int[] seats, int[] rule) {
    int[] left = new int[seats.length];
    Arrays.setAll(left, i -> (seats[i] >> 1) & rule[i]);
    return left;
  }
}
