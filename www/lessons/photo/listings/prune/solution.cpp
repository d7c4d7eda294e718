#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

const string PEOPLE = "ACFJMNRT";

bool holds(const string& condition, int between) {
  int gap = condition[4] - '0';
  if (condition[3] == '=') return between == gap;
  return condition[3] == '<' ? between < gap : between > gap;
}

struct Search {
  vector<string> data;
  vector<bool> visited;
  string line;
  int count;

  int run() {
    visited.assign(PEOPLE.size(), false);
    count = 0; //@ Began
    place();
    return count; //@ Finished
  }

  void place() {
    if (line.size() == PEOPLE.size()) {
      count++; //@ Counted
      return;
    }
    for (size_t i = 0; i < PEOPLE.size(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE[i];
      visited[i] = true;
      line.push_back(person); //@ Placed Opened
      if (isHopeful()) place();
      line.pop_back(); //@ Left
      visited[i] = false;
    }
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
