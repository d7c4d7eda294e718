import java.util.*;

class Solution {
  static final int[] DOWN = {0, 1}, RIGHT = {1, 0};

  int[] parent;
  int groups, total;

  public int solution(int[][] land, int height) {
    int rows = land.length, cols = land[0].length;

    List<int[]> edges = new ArrayList<>(); //@ Listing
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        for (int side = 0; side < 2; side++) {
          int nr = r + DOWN[side], nc = c + RIGHT[side];
          if (nr == rows || nc == cols) continue;
          int rise = Math.abs(land[nr][nc] - land[r][c]);
          int cost = rise > height ? rise : 0;
          int a = r * cols + c, b = nr * cols + nc;
          edges.add(new int[] {cost, a, b}); //@ EdgeListed
        }
      }
    }
    edges.sort(Comparator.comparingInt(edge -> edge[0])); //@ AllSorted

    groups = rows * cols;
    parent = new int[groups];
    Arrays.setAll(parent, node -> node);
    int[] size = new int[groups];
    Arrays.fill(size, 1);
    total = 0;
    int regions = 0; // Just to watch: nothing needs it.
    for (int[] edge : edges) {
      if (groups == 1) break;
      if (edge[0] > 0 && regions == 0) {
        regions = groups; //@ RegionsFormed
      }
      int cost = edge[0], a = edge[1], b = edge[2]; //@ Considered
      int x = find(a), y = find(b);
      int kept = Math.min(x, y), merged = Math.max(x, y);
      if (kept == merged) continue; //@ FreeSkipped LadderRejected
      // The larger tree keeps its root; in a tie, the first.
      if (size[kept] < size[merged]) {
        kept = Math.max(x, y);
        merged = Math.min(x, y);
      }
      total += cost;
      groups--;
      size[kept] += size[merged];
      parent[merged] = kept; //@ FreeTaken LadderAccepted
    }
    return total; //@ Connected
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
