import java.util.*;

class Solution {
  static final int[] DOWN = {0, 1, 0, -1}, RIGHT = {1, 0, -1, 0};

  public int solution(int[][] land, int height) {
    int rows = land.length, cols = land[0].length, regions = 0;
    int[][] region = new int[rows][cols];
    for (int[] row : region) Arrays.fill(row, -1); //@ Flooding
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (region[r][c] >= 0) continue;
        region[r][c] = regions++; //@ RegionStarted
        flood(land, height, region, new int[] {r, c});
      }
    }

    List<int[]> edges = new ArrayList<>(); //@ Bordering
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        for (int side = 0; side < 2; side++) {
          int nr = r + DOWN[side], nc = c + RIGHT[side];
          if (nr == rows || nc == cols) continue;
          int a = region[r][c], b = region[nr][nc];
          int cost = Math.abs(land[nr][nc] - land[r][c]);
          if (a != b) edges.add(new int[] {a, b, cost}); //@ EdgeFound
        }
      }
    }
    edges.sort(Comparator.comparingInt(edge -> edge[2])); //@ Sorted

    int[] parent = new int[regions];
    Arrays.setAll(parent, i -> i);
    int total = 0;
    for (int i = 0, ladders = 0; ladders < regions - 1; i++) {
      int[] edge = edges.get(i); //@ Considered
      int a = find(parent, edge[0]), b = find(parent, edge[1]);
      if (a == b) continue; //@ LadderRejected
      parent[Math.max(a, b)] = Math.min(a, b); //@ LadderAccepted
      total += edge[2];
      ladders++;
    }
    return total; //@ Connected
  }

  void flood(int[][] land, int height, int[][] region, int[] start) {
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); //@ Visited
      int r = cell[0], c = cell[1];
      for (int side = 0; side < 4; side++) {
        int nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr < 0 || nr == land.length) continue;
        if (nc < 0 || nc == land[0].length) continue;
        if (region[nr][nc] >= 0) continue;
        if (Math.abs(land[nr][nc] - land[r][c]) > height) continue; //@ TooSteep
        region[nr][nc] = region[r][c];
        queue.add(new int[] {nr, nc}); //@ Joined
      }
    }
  }

  int find(int[] parent, int node) {
    int root = node;
    while (parent[root] != root) root = parent[root]; //@ RootFound
    while (parent[node] != root) {
      int next = parent[node];
      parent[node] = root; //@ Compressed
      node = next;
    }
    return root;
  }
}
