import java.util.*;

class Solution {
  static final int[]
    RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1};
  // Leg and turn. None goes up: the upper twin came first.
  static final int[][][] FANS = {
    {RIGHT, DOWN}, {DOWN, RIGHT}, {DOWN, LEFT}, {LEFT, DOWN}};

  String[] grid;
  String order;
  PriorityQueue<Character> heap;

  public String solution(int m, int n, String[] board) {
    grid = board.clone();
    order = "";
    heap = new PriorityQueue<>();
    // A free pair needs no second search.
    Set<Character> frozen = new HashSet<>();
    long pairs = String.join("", board).chars()
      .filter(Character::isLetter).count() / 2;
    while (order.length() < pairs) { //@ Round
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          char letter = grid[r].charAt(c);
          if (!Character.isLetter(letter)) continue;
          if (frozen.contains(letter)) continue; //@ Frozen
          if (!heap.isEmpty() && letter > heap.peek()) { //@ Skipped
            continue;
          }
          if (!search(letter, r, c)) continue;
          frozen.add(letter);
          heap.add(letter); //@ PairFound
        }
      }
      if (heap.isEmpty()) return "IMPOSSIBLE"; //@ Stuck
      char letter = heap.poll();
      order += letter;
      Arrays.setAll(grid, r -> grid[r].replace(letter, '.')); //@ Removed
    }
    return order; //@ Cleared
  }

  boolean search(char letter, int r, int c) { //@ Scan
    for (int[][] fan : FANS) {
      if (cast(letter, r, c, fan[0], fan[1])) return true;
    }
    return false;
  }

  boolean cast(char letter, int r, int c,
               int[] way, int[] turn) {
    while (true) {
      r += way[0];
      c += way[1];
      boolean isInside =
        r < grid.length && c >= 0 && c < grid[r].length();
      char cell = isInside ? grid[r].charAt(c) : '*';
      if (cell == letter) return true;
      if (cell != '.') return false; //@ RayBlocked
      if (turn == null) continue;
      if (cast(letter, r, c, turn, null)) return true;
    }
  }
}
