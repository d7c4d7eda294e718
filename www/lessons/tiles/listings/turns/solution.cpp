#include <cctype>
#include <deque>
#include <map>
#include <string>
#include <vector>
using namespace std;

// Right, down, left, up.
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

struct Cell { int r, c; };
struct State { int r, c, d, turns; };

struct Game {
  int m, n;
  vector<string> grid;
  map<char, Cell> first, second;
  string order;

  string play() {
    for (int r = 0; r < m; r++) {
      for (int c = 0; c < n; c++) {
        char letter = grid[r][c];
        if (first.count(letter)) {
          second[letter] = {r, c}; //@ Located
        } else if (isupper(letter)) {
          first[letter] = {r, c};
        }
      }
    }

    while (!first.empty()) { //@ Round
      bool removed = false;
      for (char letter = 'A'; letter <= 'Z'; letter++) {
        if (!first.count(letter) || !bfs(letter)) continue;
        order += letter;
        erase(letter); //@ Removed
        removed = true;
        break; // Start again from the smallest.
      }
      if (!removed) return "IMPOSSIBLE"; //@ Stuck
    }
    return order; //@ Cleared
  }

  bool bfs(char letter) {
    bool visited[100][100][4] = {}; // The judge's limits.
    deque<State> queue;
    Cell start = first[letter];
    // It has no direction yet.
    queue.push_back({start.r, start.c, -1, 0}); //@ Searching
    while (!queue.empty()) {
      auto [r, c, d, turns] = queue.front();
      queue.pop_front(); //@ Dequeued
      for (int nd = 0; nd < 4; nd++) {
        if (d == (nd + 2) % 4) continue; // Straight back.
        int nt = d == nd || d == -1 ? turns : turns + 1;
        if (nt > 1) continue;
        int nr = r + DR[nd], nc = c + DC[nd];
        char cell = inside(nr, nc) ? grid[nr][nc] : '*';
        if (cell == letter) return true; //@ PairFound
        if (cell != '.') continue; //@ Bumped
        if (visited[nr][nc][nd]) continue;
        visited[nr][nc][nd] = true;
        queue.push_back({nr, nc, nd, nt}); //@ Queued
      }
    }
    return false; //@ Exhausted
  }

  bool inside(int r, int c) {
    return r >= 0 && r < m && c >= 0 && c < n;
  }

  void erase(char letter) {
    for (Cell at : {first[letter], second[letter]})
      grid[at.r][at.c] = '.';
    first.erase(letter);
  }
};

string solution(int m, int n, vector<string> board) {
  return Game{m, n, board}.play();
}
