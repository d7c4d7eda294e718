// Terrain's signature around much of C++. The test prints the variables named after each `//?` in a
// plain run, just before that line.
#include <array>
#include <algorithm>
#include <bitset>
#include <cstring>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#define REPEAT(i, n) \
  for (int i = 0; i < (n); i++)
using namespace std;

namespace store { int big[301][301]; vector<int> lists[5000]; }
using namespace store;
vector<int> sizes(3 * 2), later(sizes.size());
int find(int);
typedef struct { int r, c; } Cell;
enum Colour { RED, BLUE };
struct Base { int shared = 7; void bump() { shared++; } };
struct Link : Base {
  int value;
  Link* next = nullptr;
  unsigned flag : 1;
  static int made;
  explicit Link(int value) : value(value) { made++; }
  Link(const Link& other) : Base(other), value(other.value) {}
  ~Link() { value = -1; }
  operator int() const { return value; }
  int& slot() { return value; }
};
int Link::made = 0;
class Halves {
  int first = twice(1);
  vector<int> rest{1, 2};
  int twice(int n) { return 2 * n; }
 public:
  int sum() const { return first + rest[0]; }
};
template <class T> struct Box { T held; };

int find(int n) { static int calls; return calls += n; }
pair<int, int> both(int n) { return {n, n + 1}; }
unique_ptr<int> boxed() { auto it = make_unique<int>(1); return it; }
void fail(int n) { if (n == 0) throw runtime_error("no"); fail(n - 1); }
void mark(int rows[][3], int* cells, int& count) { rows[1][2] = cells[0] = ++count; }
void sink(int depth, int& total) {
  int own = 0;
  if (depth < 90) sink(depth + 1, depth == 30 ? own : total);
  total++; //? total
}

void containers() {
  vector<int> v;
  deque<pair<int, int>> d;
  map<char, vector<int>> m;
  unordered_map<int, string> u;
  set<pair<int, int>> s;
  multiset<int> ms;
  list<string> l;
  stack<int> st;
  queue<vector<int>> q;
  priority_queue<tuple<int, string>> h;
  vector<vector<int>> g;
  vector<bool> bits(70);
  bitset<70> flags;
  array<vector<int>, 2> two;
  unsigned seed = 1;
  auto below = [&](int n) { return (seed = seed * 1103515245 + 12345) / 65536 % n; };
  REPEAT(turn, 300) {
    int a = below(40), b = below(3);
    switch (below(4)) { //? v d m u s ms l st q h g bits flags two
      case 0:
        v.insert(v.begin() + below(v.size() + 1), a), d.push_front({b, b}), m['a' + a % 9].push_back(b);
        g.insert(g.begin(), v), q.push(v), h.emplace(a, string(a, 'x')), bits.push_back(b);
        break;
      case 1 ... 2:
        u[a] += 'k', s.insert({a, b}), ms.insert(b), l.push_back(to_string(a)), st.push(a), d.push_back({b, a});
        flags.flip(a + 30), bits[a] = !bits[a], two[b % 2].push_back(a), h.emplace(b, ""), g.emplace_back();
        if (b) break;
        [[fallthrough]];
      default:
        if (h.empty() || g.empty() || d.empty() || st.empty()) continue;
        h.pop(), d.pop_front(), st.pop(), m.erase('a' + a % 9), u.erase(a), ms.erase(b), l.reverse();
        g.back().push_back(a), sort(g.begin(), g.end()), g.erase(g.begin() + below(g.size()));
        if (!q.empty()) q.front().clear(), b ? q.pop() : void();
        v.resize(v.size() / 2), two[0].swap(two[1]);
    }
  }
}

int solution(vector<vector<int>> land, int height) {
  int n = land.size(), unset;
  double half = 0.1 * n;
  long long huge = 1LL << 60, negative = -5;
  string 이름 = "한글 \"글\"\n";
  Colour colour = BLUE;
  unset = 0;
  REPEAT(i, 600) big[i / 2][i % 7] = i, lists[i * 8].push_back(i);
  lists[8][0] = 5;
  vector<int>& few = lists[8];
  auto& row = big[299];
  memset(big, -1, sizeof big);
  few.push_back(6); //? few row n half negative 이름 unset
  {
    int n = 9;
    n++; //? n
  }
  int grid[2][3] = {}, cells[n], count = 0; //? n
  fill(cells, cells + n, 4);
  mark(grid, cells, count);
  for (auto& line : land) for (int& cell : line) { if (cell == 5) continue; if (cell > 10) break; cell++; }
  map<int, vector<int>> named{{1, {2}}}; //? grid count land
  for (auto& entry : named) entry.second.push_back(3);
  if (auto [a, b] = both(n); a > b) count = 0; else count = b;
  while (int left = 7 - count) count += left > 0;
  bool** seen = new bool*[n]; //? named count
  for (int i = 0; i < n; ++i) seen[i] = new bool[n]();
  seen[1][2] = true;
  Link* ring = new Link(1);
  ring->next = new Link(2);
  ring->next->next = ring;
  ring->next->bump();
  ring->slot() = 3;
  Link* gone = new Link(4);
  int& dangling = gone->value;
  delete gone;
  vector<Link> links(2, *ring);
  links.emplace_back(5);
  Box<Cell> box{{1, 2}};
  auto next = [count, step = 2]() mutable { return count += step; };
  next();
  try { fail(2); } catch (const exception& error) { count = Halves().sum() + *boxed() + find(2); }
  switch (n) { case 1: int skipped; skipped = 1; break; default: skipped = 2; }
  if (n > 0) goto done;
  int passed;
done:
  sink(0, count);
  containers();
  return count; //? count
}

int main() {}
