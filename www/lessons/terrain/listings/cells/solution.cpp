#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

const int DOWN[] = {0, 1}, RIGHT[] = {1, 0};

vector<int> parent;
int groups, total;

int climb(int node) {
  while (parent[node] != node) node = parent[node];
  return node;
}

void compress(int node, int root) {
  while (node != root) node = exchange(parent[node], root);
}

int find(int node) {
  int root = climb(node); //@ RootFound
  if (parent[node] != root) {
    compress(node, root); //@ Compressed
  }
  return root;
}

int solution(vector<vector<int>> land, int height) {
  int rows = land.size(), cols = land[0].size();

  vector<array<int, 3>> edges; //@ Listing
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      for (int side = 0; side < 2; side++) {
        int nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr == rows || nc == cols) continue;
        int rise = abs(land[nr][nc] - land[r][c]);
        int cost = rise > height ? rise : 0;
        int a = r * cols + c, b = nr * cols + nc;
        edges.push_back({cost, a, b}); //@ EdgeListed
      }
    }
  }
  sort(edges.begin(), edges.end()); //@ AllSorted

  groups = rows * cols;
  parent.resize(groups);
  iota(parent.begin(), parent.end(), 0);
  vector<int> size(groups, 1);
  total = 0;
  int regions = 0; // Just to watch: nothing needs it.
  for (auto& edge : edges) {
    if (groups == 1) break;
    if (edge[0] > 0 && regions == 0) {
      regions = groups; //@ RegionsFormed
    }
    auto [cost, a, b] = edge; //@ Considered
    int x = find(a), y = find(b);
    int kept = min(x, y), merged = max(x, y);
    if (kept == merged) continue; //@ FreeSkipped LadderRejected
    // The larger tree keeps its root; in a tie, the first.
    if (size[kept] < size[merged]) swap(kept, merged);
    total += cost;
    groups--;
    size[kept] += size[merged];
    parent[merged] = kept; //@ FreeTaken LadderAccepted
  }
  return total; //@ Connected
}
