#include <cctype>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Way { int down, right; };
const Way RIGHT{0, 1}, DOWN{1, 0}, LEFT{0, -1};
// No ray goes up: the upper twin is scanned first.
const Way RAYS[4][2] = {
  {RIGHT, DOWN}, {DOWN, RIGHT}, {DOWN, LEFT}, {LEFT, DOWN}};

char* cast(vector<string>& board, char letter, int r, int c,
           Way way, const Way* turn) {
  int m = board.size(), n = board[0].size();
  while (true) {
    r += way.down;
    c += way.right;
    if (r >= m || c < 0 || c >= n) break;
    if (board[r][c] == letter) return &board[r][c];
    if (board[r][c] != '.') break; //@ RayBlocked
    if (!turn) continue;
    char* twin = cast(board, letter, r, c, *turn, nullptr);
    if (twin) return twin;
  }
  return nullptr;
}

string solution(int m, int n, vector<string> board) {
  size_t tiles = 0;
  for (string& row : board)
    for (char cell : row) if (isupper(cell)) tiles++;
  string order;
  while (order.size() < tiles / 2) { //@ Round
    map<char, vector<char*>> found;
    for (int r = 0; r < m; r++) {
      for (int c = 0; c < n; c++) {
        if (!isupper(board[r][c])) continue;
        char letter = board[r][c]; //@ Scan
        for (auto& ray : RAYS) {
          char* twin = cast(board, letter, r, c, ray[0], &ray[1]);
          if (!twin) continue;
          found[letter] = {&board[r][c], twin}; //@ PairFound
          break;
        }
      }
    }
    if (found.empty()) return "IMPOSSIBLE"; //@ Stuck
    char letter = found.begin()->first;
    for (char* tile : found[letter]) *tile = '.'; //@ Removed
    order += letter;
  }
  return order; //@ Cleared
}
