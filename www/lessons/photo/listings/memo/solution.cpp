#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>
using namespace std;

const string PEOPLE = "ACFJMNRT";

bool holds(const string& condition, int between) {
  int gap = condition[4] - '0';
  if (condition[3] == '=') return between == gap;
  return condition[3] == '<' ? between < gap : between > gap;
}

// Bit k of seats[i]: i may stand k seats further on.
using Seats = vector<int>;

Seats anySeats() {
  return Seats(PEOPLE.size(), (1 << PEOPLE.size()) - 1);
}

// Bit k of rules[a][b]: k people may stand between them.
vector<Seats> rulesOf(const vector<string>& data) {
  int size = PEOPLE.size();
  vector<Seats> rules(size, anySeats());
  for (int i = 0; i < size; i++) rules[i][i] = 0;
  for (const string& condition : data) {
    int a = PEOPLE.find(condition[0]);
    int b = PEOPLE.find(condition[2]);
    for (int k = 0; k < size; k++)
      if (!holds(condition, k)) rules[a][b] &= ~(1 << k);
    rules[b][a] = rules[a][b];
  }
  return rules;
}

Seats after(Seats seats, const Seats& rule) {
  for (size_t i = 0; i < seats.size(); i++)
    seats[i] = (seats[i] >> 1) & rule[i];
  return seats;
}

struct Search {
  vector<string> data;
  vector<bool> visited;
  string line;
  int count;
  vector<Seats> rules;
  map<Seats, int> memo;

  int run() {
    visited.assign(PEOPLE.size(), false);
    rules = rulesOf(data);
    count = 0; //@ Began
    place(anySeats());
    return count; //@ Finished
  }

  void place(const Seats& seats) {
    if (line.size() == PEOPLE.size()) {
      count++; //@ Counted
      return;
    }
    for (size_t i = 0; i < PEOPLE.size(); i++) {
      if (!visited[i] && seats[i] == 0) return; //@ Cornered
    }
    if (memo.count(seats)) {
      int ways = memo[seats];
      count += ways; //@ Recalled
      return;
    }
    int before = count;
    for (size_t i = 0; i < PEOPLE.size(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE[i];
      visited[i] = true;
      line.push_back(person); //@ Placed Opened
      if (isHopeful()) place(after(seats, rules[i]));
      line.pop_back(); //@ Left
      visited[i] = false;
    }
    if (line.empty()) return;
    int ways = count - before;
    memo[seats] = ways; //@ Stored
  }

  bool isHopeful() {
    for (const string& condition : data) {
      int a = line.find(condition[0]);
      int b = line.find(condition[2]);
      int seat = max(a, b), standing = line.size();
      if (a < 0 || b < 0) {
        if (!couldMeet(condition, seat)) return false; //@ Doomed
      } else if (seat == standing - 1) {
        int between = abs(a - b) - 1;
        if (holds(condition, between)) continue; //@ Met
        return false; //@ Cut
      }
    }
    return true;
  }

  // One of its two has this seat; -1 if both wait.
  bool couldMeet(const string& condition, int seat) {
    int size = PEOPLE.size(), standing = line.size();
    int least = seat < 0 ? 0 : standing - seat - 1;
    int most = size - (seat < 0 ? standing : seat) - 2;
    for (int between = least; between <= most; between++)
      if (holds(condition, between)) return true;
    return false;
  }
};

int solution(int n, vector<string> data) {
  return Search{data}.run();
}
