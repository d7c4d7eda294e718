import java.util.*;

class Solution {
  static final int[] DOWN = {0, 1, 0, -1};
  static final int[] RIGHT = {1, 0, -1, 0};

  int[][] land, region;
  int[] parent;
  int height, rows, cols, regions, total, ladders;

  public int solution(int[][] land, int height) {
    this.land = land;
    this.height = height;
    rows = land.length;
    cols = land[0].length;
    regions = total = ladders = 0;
    region = new int[rows][cols]; //@ Flooding
    for (int[] row : region) Arrays.fill(row, -1);
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (region[r][c] >= 0) continue;
        region[r][c] = regions++; //@ RegionStarted
        flood(new int[] {r, c});
      }
    }

    List<int[]> edges = new ArrayList<>(); //@ Bordering
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        for (int side = 0; side < 2; side++) {
          int nr = r + DOWN[side], nc = c + RIGHT[side];
          if (nr == rows || nc == cols) continue;
          int a = region[r][c], b = region[nr][nc];
          if (a == b) continue;
          int cost = Math.abs(land[nr][nc] - land[r][c]);
          edges.add(new int[] {cost, a, b}); //@ EdgeFound
        }
      }
    }
    edges.sort(Comparator.comparingInt(edge -> edge[0])); //@ Sorted

    parent = new int[regions];
    Arrays.setAll(parent, node -> node);
    int[] size = new int[regions];
    Arrays.fill(size, 1);
    for (int i = 0; ladders < regions - 1; i++) {
      int[] edge = edges.get(i);
      int cost = edge[0], a = edge[1], b = edge[2]; //@ Considered
      int x = find(a), y = find(b);
      int kept = Math.min(x, y), merged = Math.max(x, y);
      if (kept == merged) continue; //@ LadderRejected
      // The larger tree keeps its root; in a tie, the first.
      if (size[kept] < size[merged]) {
        kept = Math.max(x, y);
        merged = Math.min(x, y);
      }
      total += cost;
      ladders++;
      size[kept] += size[merged];
      parent[merged] = kept; //@ LadderAccepted
    }
    return total; //@ Connected
  }

  void flood(int[] start) {
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int r = cell[0], c = cell[1]; //@ Visited
      for (int side = 0; side < 4; side++) {
        int nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr < 0 || nr == rows) continue;
        if (nc < 0 || nc == cols) continue;
        if (region[nr][nc] >= 0) continue;
        int cost = Math.abs(land[nr][nc] - land[r][c]);
        if (cost > height) continue; //@ TooSteep
        region[nr][nc] = region[r][c];
        queue.add(new int[] {nr, nc}); //@ Joined
      }
    }
  }

  int find(int node) {
    int root = climb(node); //@ RootFound
    if (parent[node] != root) {
      compress(node, root); //@ Compressed
    }
    return root;
  }

  int climb(int node) {
    while (parent[node] != node) node = parent[node];
    return node;
  }

  void compress(int node, int root) {
    while (node != root) {
      int above = parent[node];
      parent[node] = root;
      node = above;
    }
  }
}
