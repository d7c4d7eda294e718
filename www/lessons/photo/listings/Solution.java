class Solution {
  static final String PEOPLE = "ACFJMNRT";

  public int solution(int n, String[] data) {
    boolean[] visited = new boolean[PEOPLE.length()];
    int count = place(new StringBuilder(), visited, data); //@ Began
    return count; //@ Finished
  }

  int place(StringBuilder line, boolean[] visited, String[] data) {
    if (line.length() == PEOPLE.length()) {
      if (!meetsAll(line.toString(), data)) return 0;
      return 1; //@ Counted
    }
    int count = 0;
    for (int i = 0; i < PEOPLE.length(); i++) {
      if (visited[i]) continue;
      visited[i] = true;
      line.append(PEOPLE.charAt(i)); //@ Placed Opened
      count += place(line, visited, data);
      line.setLength(line.length() - 1); //@ Left
      visited[i] = false;
    }
    return count;
  }

  boolean meetsAll(String line, String[] data) {
    for (String condition : data) {
      if (holds(line, condition)) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }

  boolean holds(String line, String condition) {
    int a = line.indexOf(condition.charAt(0));
    int b = line.indexOf(condition.charAt(2));
    int between = Math.abs(a - b) - 1;
    char op = condition.charAt(3);
    int gap = condition.charAt(4) - '0';
    if (op == '=') return between == gap;
    return op == '<' ? between < gap : between > gap;
  }
}
