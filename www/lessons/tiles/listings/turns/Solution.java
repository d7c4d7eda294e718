import java.util.*;

class Solution {
  // Right, down, left, up.
  static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};

  int m, n;
  char[][] grid;
  Map<Character, int[]> first, second;
  String order;

  public String solution(int m, int n, String[] board) {
    this.m = m;
    this.n = n;
    grid = new char[m][];
    first = new TreeMap<>();
    second = new HashMap<>();
    order = "";
    for (int r = 0; r < m; r++) {
      grid[r] = board[r].toCharArray();
      for (int c = 0; c < n; c++) {
        char letter = grid[r][c];
        if (first.containsKey(letter)) {
          second.put(letter, new int[] {r, c}); //@ Located
        } else if (Character.isLetter(letter)) {
          first.put(letter, new int[] {r, c});
        }
      }
    }

    while (!first.isEmpty()) { //@ Round
      boolean removed = false;
      for (char letter : first.keySet()) {
        if (!bfs(letter)) continue;
        order += letter;
        erase(letter); //@ Removed
        removed = true;
        break; // Start again from the smallest.
      }
      if (!removed) return "IMPOSSIBLE"; //@ Stuck
    }
    return order; //@ Cleared
  }

  boolean bfs(char letter) {
    boolean[][][] visited = new boolean[m][n][4];
    Queue<int[]> queue = new ArrayDeque<>();
    int[] at = first.get(letter);
    // Row, column, direction (none yet), turns used.
    queue.add(new int[] {at[0], at[1], -1, 0}); //@ Searching
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      int r = now[0], c = now[1];
      int d = now[2], turns = now[3]; //@ Dequeued
      for (int nd = 0; nd < 4; nd++) {
        if (d == (nd + 2) % 4) continue; // Straight back.
        int nt = d == nd || d == -1 ? turns : turns + 1;
        if (nt > 1) continue;
        int nr = r + DR[nd], nc = c + DC[nd];
        char cell = inside(nr, nc) ? grid[nr][nc] : '*';
        if (cell == letter) return true; //@ PairFound
        if (cell != '.') continue; //@ Bumped
        if (visited[nr][nc][nd]) continue;
        visited[nr][nc][nd] = true;
        queue.add(new int[] {nr, nc, nd, nt}); //@ Queued
      }
    }
    return false; //@ Exhausted
  }

  boolean inside(int r, int c) {
    return r >= 0 && r < m && c >= 0 && c < n;
  }

  void erase(char letter) {
    int[] from = first.remove(letter);
    int[] to = second.get(letter);
    grid[from[0]][from[1]] = grid[to[0]][to[1]] = '.';
  }
}
