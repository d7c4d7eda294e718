#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <queue>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
struct Edge { int from, to, cost; };
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

void flood(Grid& land, int height, Grid& region, int row, int col) {
  int rows = land.size(), cols = land[0].size();
  queue<pair<int, int>> waiting;
  waiting.push({row, col});
  while (!waiting.empty()) {
    int r = waiting.front().first, c = waiting.front().second;
    waiting.pop(); //@ Visited
    for (int side = 0; side < 4; side++) {
      int nr = r + DOWN[side], nc = c + RIGHT[side];
      if (nr < 0 || nr == rows || nc < 0 || nc == cols) continue;
      if (region[nr][nc] >= 0) continue;
      if (abs(land[nr][nc] - land[r][c]) > height) continue; //@ TooSteep
      region[nr][nc] = region[r][c];
      waiting.push({nr, nc}); //@ Joined
    }
  }
}

int findRoot(vector<int>& parent, int node) {
  int root = node;
  while (parent[root] != root) root = parent[root]; //@ RootFound
  while (parent[node] != root) {
    int next = parent[node];
    parent[node] = root; //@ Compressed
    node = next;
  }
  return root;
}

int solution(vector<vector<int>> land, int height) {
  int rows = land.size(), cols = land[0].size(), regions = 0;
  Grid region(rows, vector<int>(cols, -1)); //@ Flooding
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      if (region[r][c] >= 0) continue;
      region[r][c] = regions++; //@ RegionStarted
      flood(land, height, region, r, c);
    }
  }

  vector<Edge> edges; //@ Bordering
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      for (int side = 0; side < 2; side++) {
        int nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr == rows || nc == cols) continue;
        int a = region[r][c], b = region[nr][nc];
        int cost = abs(land[nr][nc] - land[r][c]);
        if (a != b) edges.push_back({a, b, cost}); //@ EdgeFound
      }
    }
  }
  auto cheaper = [](Edge a, Edge b) { return a.cost < b.cost; };
  stable_sort(edges.begin(), edges.end(), cheaper); //@ Sorted

  vector<int> parent(regions);
  iota(parent.begin(), parent.end(), 0);
  int total = 0;
  for (int i = 0, ladders = 0; ladders < regions - 1; i++) {
    Edge edge = edges[i]; //@ Considered
    int a = findRoot(parent, edge.from);
    int b = findRoot(parent, edge.to);
    if (a == b) continue; //@ LadderRejected
    parent[max(a, b)] = min(a, b); //@ LadderAccepted
    total += edge.cost;
    ladders++;
  }
  return total; //@ Connected
}
