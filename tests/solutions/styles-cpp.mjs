// Right solutions in C++, in the styles that public ones are written in.

const tilesByLetter = `#include <bits/stdc++.h>
#define pii pair<int, int>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define Y first
#define X second
using namespace std;

char grid[101][101];
map<char, vector<pii>> places;

bool isClear(pii from, pii to, char letter) {
  for (int y = min(from.Y, to.Y); y <= max(from.Y, to.Y); y++)
    for (int x = min(from.X, to.X); x <= max(from.X, to.X); x++)
      if (grid[y][x] != '.' && grid[y][x] != letter) return false;
  return true;
}

string solution(int m, int n, vector<string> board) {
  string answer = "";
  places.clear();
  memset(grid, 0, sizeof(grid));
  FOR(i, m) FOR(j, n) {
    grid[i][j] = board[i][j];
    if (isupper(grid[i][j])) places[grid[i][j]].push_back({i, j});
  }
  while (!places.empty()) {
    char found = 0;
    for (auto& [letter, at] : places) {
      for (pii corner : {pii(at[0].Y, at[1].X), pii(at[1].Y, at[0].X)})
        if (isClear(at[0], corner, letter) && isClear(corner, at[1], letter)) found = letter;
      if (found) break;
    }
    if (!found) return "IMPOSSIBLE";
    for (auto& cell : places[found]) grid[cell.Y][cell.X] = '.';
    places.erase(found);
    answer += found;
  }
  return answer;
}
`;

const tilesBySearch = `#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

namespace game {
struct Node {
  int y, x, way, turns;
  Node(int y, int x, int way, int turns) : y(y), x(x), way(way), turns(turns) {}
};
const int dy[4] = {-1, 1, 0, 0};
const int dx[4] = {0, 0, -1, 1};

class Board {
  vector<string>& rows;

 public:
  explicit Board(vector<string>& rows) : rows(rows) {}
  bool take(int y, int x);
};

bool Board::take(int y, int x) {
  queue<Node> q;
  for (int d = 0; d < 4; d++) q.emplace(y, x, d, 0);
  while (!q.empty()) {
    Node now = q.front();
    q.pop();
    int ny, nx;
    ny = now.y + dy[now.way];
    nx = now.x + dx[now.way];
    if (ny < 0 || nx < 0 || ny >= rows.size() || nx >= rows[0].size()) continue;
    if (rows[ny][nx] == rows[y][x]) {
      rows[ny][nx] = rows[y][x] = '.';
      return true;
    } else if (rows[ny][nx] == '.') {
      for (int d = 0; d < 4; d++) {
        if (d == now.way) q.push(Node(ny, nx, d, now.turns));
        else if (now.turns == 0 && d / 2 != now.way / 2) q.push(Node(ny, nx, d, 1));
      }
    }
  }
  return false;
}
}

string solution(int m, int n, vector<string> board) {
  unordered_map<char, pair<int, int>> start;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      if (board[i][j] >= 'A') start[board[i][j]] = make_pair(i, j);
  game::Board tiles(board);
  string answer;
again:
  for (char c = 'A'; c <= 'Z'; c++) {
    auto it = start.find(c);
    if (it == start.end() || !tiles.take(it->second.first, it->second.second)) continue;
    answer.push_back(c);
    start.erase(it);
    goto again;
  }
  return start.empty() ? answer : "IMPOSSIBLE";
}
`;

const terrainOnGlobals = `#include <algorithm>
#include <cstring>
#include <vector>
using namespace std;

struct Edge {
  int from, to, cost;
  bool operator<(const Edge& other) const { return cost < other.cost; }
};
int N, H;
int group[301][301];
int parent[90001];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
vector<Edge> edges;

void flood(vector<vector<int>>& land, int r, int c, int id) {
  group[r][c] = id;
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nc < 0 || nr >= N || nc >= N || group[nr][nc]) continue;
    if (abs(land[r][c] - land[nr][nc]) <= H) flood(land, nr, nc, id);
  }
}

int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

int solution(vector<vector<int>> land, int height) {
  int answer = 0, groups = 0;
  N = land.size(), H = height;
  memset(group, 0, sizeof group);
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++)
      if (!group[r][c]) flood(land, r, c, ++groups);
  for (int r = 0; r < N; r++)
    for (int c = 0; c < N; c++)
      for (int d = 0; d < 4; d += 2) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < N && nc < N && group[r][c] != group[nr][nc])
          edges.push_back({group[r][c], group[nr][nc], abs(land[r][c] - land[nr][nc])});
      }
  sort(edges.begin(), edges.end());
  for (int i = 1; i <= groups; i++) parent[i] = i;
  for (Edge& edge : edges) {
    int a = find(edge.from), b = find(edge.to);
    if (a == b) continue;
    parent[b] = a;
    answer += edge.cost;
  }
  return answer;
}
`;

const terrainByLists = `#include <cstdlib>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

vector<pii> adj[90001];
bool visited[90001];
struct Dearer {
  bool operator()(pii a, pii b) { return a.first > b.first; }
};

int solution(vector<vector<int>> land, int height) {
  int n = land.size();
  auto join = [&](int a, int b) {
    int gap = abs(land[a / n][a % n] - land[b / n][b % n]);
    adj[a].emplace_back(gap > height ? gap : 0, b);
    adj[b].emplace_back(gap > height ? gap : 0, a);
  };
  for (int i = 0; i < n * n; i++) {
    if (i % n) join(i, i - 1);
    if (i >= n) join(i, i - n);
  }
  priority_queue<pii, vector<pii>, Dearer> pq;
  pq.push({0, 0});
  long long answer = 0;
  while (pq.size()) {
    int cost, now;
    tie(cost, now) = pq.top();
    pq.pop();
    if (visited[now]) continue;
    visited[now] = true;
    answer += cost;
    for (auto& next : adj[now])
      if (!visited[next.second]) pq.push(next);
  }
  return answer;
}
`;

const terrainByTuples = `#include <cstdlib>
#include <cstring>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int solution(vector<vector<int>> land, int height) {
  int n = land.size(), answer = 0;
  bool visited[n][n];
  memset(visited, false, sizeof(visited));
  priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
  heap.emplace(0, 0, 0);
  do {
    auto [cost, r, c] = heap.top();
    heap.pop();
    if (visited[r][c]) continue;
    visited[r][c] = true;
    answer += cost;
    for (int d = 0; d < 4; d++) {
      int nr = r + "2011"[d] - '1', nc = c + "1120"[d] - '1';
      if (nr < 0 or nc < 0 or nr == n or nc == n or visited[nr][nc]) continue;
      int gap = abs(land[nr][nc] - land[r][c]);
      heap.emplace(gap > height ? gap : 0, nr, nc);
    }
  } while (!heap.empty());
  return answer;
}
`;

const photoByPermutations = `#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int solution(int n, vector<string> data) {
  int answer = 0;
  string friends = "ACFJMNRT";
  do {
    bool ok = true;
    for (string& rule : data) {
      int gap = abs((int)friends.find(rule[0]) - (int)friends.find(rule[2])) - 1;
      switch (rule[3]) {
        case '=': ok = gap == rule[4] - '0'; break;
        case '<': ok = gap < rule[4] - '0'; break;
        default: ok = gap > rule[4] - '0';
      }
      if (!ok) break;
    }
    if (ok) answer++;
  } while (next_permutation(friends.begin(), friends.end()));
  return answer;
}
`;

const photoByClosure = `#include <functional>
#include <map>
#include <string>
#include <vector>
using namespace std;

const char NAMES[8] = {'A', 'C', 'F', 'J', 'M', 'N', 'R', 'T'};
constexpr int digit(char c) { return c - '0'; }
template <class T> T distanceOf(T a, T b) { return a > b ? a - b : b - a; }

int solution(int n, vector<string> data) {
  int answer = 0;
  bool visited[8] = {};
  vector<char> line;
  map<char, int> seat;
  function<void(int)> dfs = [&](int depth) {
    if (depth == 8) {
      for (int i = 0; i < n; i++) {
        int gap = distanceOf(seat[data[i][0]], seat[data[i][2]]) - 1 - digit(data[i][4]);
        if (data[i][3] != (gap < 0 ? '<' : gap > 0 ? '>' : '=')) return;
      }
      answer++;
      return;
    }
    for (int i = 0; i < 8; i++) {
      if (visited[i]) continue;
      visited[i] = true;
      line.push_back(NAMES[i]);
      seat[NAMES[i]] = depth;
      dfs(depth + 1);
      line.pop_back();
      visited[i] = false;
    }
  };
  dfs(0);
  return answer;
}
`;

export const STYLES = [
  { lesson: "tiles", name: "macros and a map of places", code: tilesByLetter },
  { lesson: "tiles", name: "a class and a queue", code: tilesBySearch },
  { lesson: "terrain", name: "a recursive flood on global arrays", code: terrainOnGlobals },
  { lesson: "terrain", name: "adjacency lists and a comparator", code: terrainByLists },
  { lesson: "terrain", name: "a heap of tuples", code: terrainByTuples },
  { lesson: "photo", name: "next_permutation", code: photoByPermutations },
  { lesson: "photo", name: "a recursive closure", code: photoByClosure },
];
