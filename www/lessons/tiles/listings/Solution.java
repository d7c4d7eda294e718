import java.util.*;

class Solution {
  static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1};
  // No ray goes up: the upper twin is scanned first.
  static final int[][][] RAYS = {
    {RIGHT, DOWN}, {DOWN, RIGHT}, {DOWN, LEFT}, {LEFT, DOWN}};

  char[][] grid;

  public String solution(int m, int n, String[] board) {
    grid = new char[m][];
    int tiles = 0;
    for (int r = 0; r < m; r++) {
      grid[r] = board[r].toCharArray();
      for (char cell : grid[r]) if (Character.isLetter(cell)) tiles++;
    }
    String order = "";
    while (order.length() < tiles / 2) { //@ Round
      TreeMap<Character, int[][]> free = new TreeMap<>();
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          if (!Character.isLetter(grid[r][c])) continue;
          char letter = grid[r][c]; //@ Scan
          for (int[][] ray : RAYS) {
            int[] twin = cast(letter, r, c, ray[0], ray[1]);
            if (twin == null) continue;
            free.put(letter, new int[][] {{r, c}, twin}); //@ PairFound
            break;
          }
        }
      }
      if (free.isEmpty()) return "IMPOSSIBLE"; //@ Stuck
      char letter = free.firstKey();
      for (int[] at : free.get(letter)) grid[at[0]][at[1]] = '.'; //@ Removed
      order += letter;
    }
    return order; //@ Cleared
  }

  int[] cast(char letter, int r, int c, int[] way, int[] turn) {
    while (true) {
      r += way[0];
      c += way[1];
      if (r >= grid.length || c < 0 || c >= grid[r].length) break;
      if (grid[r][c] == letter) return new int[] {r, c};
      if (grid[r][c] != '.') break; //@ RayBlocked
      if (turn == null) continue;
      int[] twin = cast(letter, r, c, turn, null);
      if (twin != null) return twin;
    }
    return null;
  }
}
