#include <array>
#include <cstdlib>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

// Steps are ordered by cost, then cell, then side.
using Step = array<int, 4>;
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

int solution(vector<vector<int>> land, int height) {
  int rows = land.size(), cols = land[0].size();
  vector<vector<bool>> visited(rows, vector<bool>(cols));
  priority_queue<Step, vector<Step>, greater<Step>> heap;
  int total = 0, reached = 1;

  auto offer = [&](int r, int c) {
    for (int side = 0; side < 4; side++) {
      int nr = r + DOWN[side], nc = c + RIGHT[side];
      if (nr < 0 || nr == rows) continue;
      if (nc < 0 || nc == cols) continue;
      if (visited[nr][nc]) continue;
      int rise = abs(land[nr][nc] - land[r][c]);
      int cost = rise > height ? rise : 0;
      heap.push({cost, r, c, side}); //@ Offered
    }
  };

  visited[0][0] = true; //@ Seeded
  offer(0, 0);
  while (reached < rows * cols) {
    auto [cost, r, c, side] = heap.top();
    heap.pop();
    int nr = r + DOWN[side], nc = c + RIGHT[side];
    if (visited[nr][nc]) continue; //@ Stale Needless
    total += cost;
    reached++;
    visited[nr][nc] = true; //@ Walked Climbed
    offer(nr, nc);
  }
  return total; //@ Connected
}
