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
      if (!meetsAll()) return;
      count++; //@ Counted
      return;
    }
    for (size_t i = 0; i < PEOPLE.size(); i++) {
      if (visited[i]) continue;
      char person = PEOPLE[i];
      visited[i] = true;
      line.push_back(person); //@ Placed Opened
      place();
      line.pop_back(); //@ Left
      visited[i] = false;
    }
  }

  bool meetsAll() {
    for (const string& condition : data) {
      int a = line.find(condition[0]);
      int b = line.find(condition[2]);
      int between = abs(a - b) - 1;
      if (holds(condition, between)) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }
};

int solution(int n, vector<string> data) {
  return Search{data}.run();
}
