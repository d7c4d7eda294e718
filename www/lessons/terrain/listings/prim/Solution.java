import java.util.*;

class Solution {
  static final int[] DOWN = {0, 1, 0, -1};
  static final int[] RIGHT = {1, 0, -1, 0};

  int[][] land;
  boolean[][] visited;
  // Steps, ordered by cost, then cell, then side.
  PriorityQueue<int[]> heap;
  int height, rows, cols, total, reached;

  public int solution(int[][] land, int height) {
    this.land = land;
    this.height = height;
    rows = land.length;
    cols = land[0].length;
    visited = new boolean[rows][cols];
    heap = new PriorityQueue<>(Arrays::compare);
    total = 0;
    reached = 1;
    visited[0][0] = true; //@ Seeded
    offer(0, 0);
    while (reached < rows * cols) {
      int[] step = heap.poll();
      int cost = step[0], r = step[1], c = step[2];
      int nr = r + DOWN[step[3]], nc = c + RIGHT[step[3]];
      if (visited[nr][nc]) continue; //@ Stale Needless
      total += cost;
      reached++;
      visited[nr][nc] = true; //@ Walked Climbed
      offer(nr, nc);
    }
    return total; //@ Connected
  }

  void offer(int r, int c) {
    for (int side = 0; side < 4; side++) {
      int nr = r + DOWN[side], nc = c + RIGHT[side];
      if (nr < 0 || nr == rows) continue;
      if (nc < 0 || nc == cols) continue;
      if (visited[nr][nc]) continue;
      int rise = Math.abs(land[nr][nc] - land[r][c]);
      int cost = rise > height ? rise : 0;
      heap.add(new int[] {cost, r, c, side}); //@ Offered
    }
  }
}
