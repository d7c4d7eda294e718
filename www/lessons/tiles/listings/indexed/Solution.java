import java.util.*;

class Solution {
  char[][] grid;
  Map<Character, int[]> first, second;
  String order;
  TreeSet<Character> due, free;
  // For a blocked pair, the letters in its way.
  Map<Character, Set<Character>> waits;

  public String solution(int m, int n, String[] board) {
    grid = new char[m][];
    first = new HashMap<>();
    second = new HashMap<>();
    order = "";
    due = new TreeSet<>();
    free = new TreeSet<>();
    waits = new TreeMap<>();
    for (int r = 0; r < m; r++) {
      grid[r] = board[r].toCharArray();
      for (int c = 0; c < n; c++) {
        char letter = grid[r][c];
        if (first.containsKey(letter)) {
          second.put(letter, new int[] {r, c});
          due.add(letter); //@ Located
        } else if (Character.isLetter(letter)) {
          first.put(letter, new int[] {r, c});
        }
      }
    }

    while (order.length() < first.size()) { //@ Round
      while (!due.isEmpty()) test(due.pollFirst());
      if (free.isEmpty()) return "IMPOSSIBLE"; //@ Stuck
      char gone = free.pollFirst();
      order += gone;
      erase(gone); //@ Removed
      for (char letter : new ArrayList<>(waits.keySet())) {
        if (!waits.get(letter).contains(gone)) continue;
        waits.remove(letter);
        due.add(letter); //@ Woken
      }
    }
    return order; //@ Cleared
  }

  void test(char letter) {
    int[] from = first.get(letter), to = second.get(letter);
    int paths = from[0] == to[0] || from[1] == to[1] ? 1 : 2;
    Set<Character> blockers = new TreeSet<>();
    for (int path = 0; path < paths; path++) {
      char met = follow(from, to, path == 0);
      if (met == letter) {
        free.add(letter); //@ PairFound
        return;
      }
      blockers.add(met); //@ RayBlocked
    }
    blockers.remove('*'); // A wall never goes.
    waits.put(letter, blockers); //@ Waiting
  }

  // Returns the first thing that the path meets.
  char follow(int[] from, int[] to, boolean acrossFirst) {
    int r = from[0], c = from[1];
    while (true) {
      if (c != to[1] && (acrossFirst || r == to[0])) {
        c += Integer.signum(to[1] - c);
      } else {
        r++;
      }
      if (grid[r][c] != '.') return grid[r][c];
    }
  }

  void erase(char letter) {
    int[] from = first.get(letter), to = second.get(letter);
    grid[from[0]][from[1]] = grid[to[0]][to[1]] = '.';
  }
}
