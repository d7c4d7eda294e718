#include <cctype>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Cell { int r, c; };

char takeSmallest(set<char>& letters) {
  char letter = *letters.begin();
  letters.erase(letter);
  return letter;
}

struct Game {
  int m, n;
  vector<string> grid;
  map<char, Cell> first, second;
  string order;
  set<char> due, free;
  // For a blocked pair, the letters in its way.
  map<char, set<char>> waits;

  string play() {
    for (int r = 0; r < m; r++) {
      for (int c = 0; c < n; c++) {
        char letter = grid[r][c];
        if (first.count(letter)) {
          second[letter] = {r, c};
          due.insert(letter); //@ Located
        } else if (isupper(letter)) {
          first[letter] = {r, c};
        }
      }
    }

    while (order.size() < first.size()) { //@ Round
      while (!due.empty()) test(takeSmallest(due));
      if (free.empty()) return "IMPOSSIBLE"; //@ Stuck
      char gone = takeSmallest(free);
      order += gone;
      erase(gone); //@ Removed
      for (char letter = 'A'; letter <= 'Z'; letter++) {
        if (!waits.count(letter)) continue;
        if (!waits[letter].count(gone)) continue;
        waits.erase(letter);
        due.insert(letter); //@ Woken
      }
    }
    return order; //@ Cleared
  }

  void test(char letter) {
    Cell from = first[letter], to = second[letter];
    int paths = from.r == to.r || from.c == to.c ? 1 : 2;
    set<char> blockers;
    for (int path = 0; path < paths; path++) {
      char met = follow(from, to, path == 0);
      if (met == letter) {
        free.insert(letter); //@ PairFound
        return;
      }
      blockers.insert(met); //@ RayBlocked
    }
    blockers.erase('*'); // A wall never goes.
    waits[letter] = blockers; //@ Waiting
  }

  // Returns the first thing that the path meets.
  char follow(Cell at, Cell to, bool acrossFirst) {
    while (true) {
      if (at.c != to.c && (acrossFirst || at.r == to.r)) {
        at.c += at.c < to.c ? 1 : -1;
      } else {
        at.r++;
      }
      if (grid[at.r][at.c] != '.') return grid[at.r][at.c];
    }
  }

  void erase(char letter) {
    for (Cell at : {first[letter], second[letter]})
      grid[at.r][at.c] = '.';
  }
};

string solution(int m, int n, vector<string> board) {
  return Game{m, n, board}.play();
}
