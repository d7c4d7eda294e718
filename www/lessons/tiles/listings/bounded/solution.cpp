#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Way { int down, right; };
const Way RIGHT{0, 1}, DOWN{1, 0}, LEFT{0, -1};
// A leg and a turn. None goes up: the upper twin came first.
const Way FANS[4][2] = {
  {RIGHT, DOWN}, {DOWN, RIGHT}, {DOWN, LEFT}, {LEFT, DOWN}};

struct Game {
  int m, n;
  vector<string> grid;
  string order;
  set<char> free; // A free pair stays free.
  char bound = 'Z'; // No letter past this one can go next.

  string play() {
    size_t tiles = 0;
    for (string& row : grid)
      for (char cell : row) tiles += isupper(cell) != 0;
    while (order.size() < tiles / 2) { //@ Round
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          char letter = grid[r][c];
          if (!isupper(letter)) continue;
          if (letter > bound) continue; //@ Skipped
          if (!search(letter, r, c)) continue;
          bound = letter;
          free.insert(letter); //@ PairFound
        }
      }
      if (free.empty()) return "IMPOSSIBLE"; //@ Stuck
      char letter = bound;
      free.erase(letter);
      bound = free.empty() ? 'Z' : *free.begin();
      order += letter;
      erase(letter); //@ Removed
    }
    return order; //@ Cleared
  }

  bool search(char letter, int r, int c) { //@ Scan
    for (auto& fan : FANS)
      if (cast(letter, r, c, fan[0], &fan[1])) return true;
    return false;
  }

  bool cast(char letter, int r, int c,
            Way way, const Way* turn) {
    while (true) {
      r += way.down;
      c += way.right;
      bool isInside = r < m && c >= 0 && c < n;
      char cell = isInside ? grid[r][c] : '*';
      if (cell == letter) return true;
      if (cell != '.') return false; //@ RayBlocked
      if (!turn) continue;
      if (cast(letter, r, c, *turn, nullptr)) return true;
    }
  }

  void erase(char letter) {
    for (string& row : grid)
      replace(row.begin(), row.end(), letter, '.');
  }
};

string solution(int m, int n, vector<string> board) {
  return Game{m, n, board}.play();
}
