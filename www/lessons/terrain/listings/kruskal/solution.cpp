#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
using Edge = array<int, 3>;
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

bool isCheaper(const Edge& x, const Edge& y) {
  return x[0] < y[0];
}

struct Kruskal {
  Grid land;
  int height;
  int rows = land.size(), cols = land[0].size();
  int regions = 0, total = 0, ladders = 0;
  Grid region;
  vector<int> parent;

  int run() {
    region.assign(rows, vector<int>(cols, -1)); //@ Flooding
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (region[r][c] >= 0) continue;
        region[r][c] = regions++; //@ RegionStarted
        flood({r, c});
      }
    }

    vector<Edge> edges; //@ Bordering
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        for (int side = 0; side < 2; side++) {
          int nr = r + DOWN[side], nc = c + RIGHT[side];
          if (nr == rows || nc == cols) continue;
          int a = region[r][c], b = region[nr][nc];
          if (a == b) continue;
          int cost = abs(land[nr][nc] - land[r][c]);
          edges.push_back({cost, a, b}); //@ EdgeFound
        }
      }
    }
    stable_sort(edges.begin(), edges.end(), isCheaper); //@ Sorted

    parent.resize(regions);
    iota(parent.begin(), parent.end(), 0);
    vector<int> size(regions, 1);
    for (int i = 0; ladders < regions - 1; i++) {
      auto [cost, a, b] = edges[i]; //@ Considered
      int x = find(a), y = find(b);
      int kept = min(x, y), merged = max(x, y);
      if (kept == merged) continue; //@ LadderRejected
      // The larger tree keeps its root; in a tie, the first.
      if (size[kept] < size[merged]) swap(kept, merged);
      total += cost;
      ladders++;
      size[kept] += size[merged];
      parent[merged] = kept; //@ LadderAccepted
    }
    return total; //@ Connected
  }

  void flood(pair<int, int> start) {
    deque<pair<int, int>> queue{start};
    while (!queue.empty()) {
      auto [r, c] = queue.front();
      queue.pop_front(); //@ Visited
      for (int side = 0; side < 4; side++) {
        int nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr < 0 || nr == rows) continue;
        if (nc < 0 || nc == cols) continue;
        if (region[nr][nc] >= 0) continue;
        int cost = abs(land[nr][nc] - land[r][c]);
        if (cost > height) continue; //@ TooSteep
        region[nr][nc] = region[r][c];
        queue.push_back({nr, nc}); //@ Joined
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
    while (node != root) node = exchange(parent[node], root);
  }
};

int solution(vector<vector<int>> land, int height) {
  return Kruskal{land, height}.run();
}
