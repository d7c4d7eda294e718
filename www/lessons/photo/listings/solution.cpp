#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

const string PEOPLE = "ACFJMNRT";

bool holds(const string& line, const string& condition) {
  int a = line.find(condition[0]), b = line.find(condition[2]);
  int between = abs(a - b) - 1, gap = condition[4] - '0';
  if (condition[3] == '=') return between == gap;
  return condition[3] == '<' ? between < gap : between > gap;
}

bool meetsAll(const string& line, const vector<string>& data) {
  for (const string& condition : data) {
    if (holds(line, condition)) continue; //@ Met
    return false; //@ Rejected
  }
  return true;
}

int place(string& line, vector<bool>& visited, vector<string>& data) {
  if (line.size() == PEOPLE.size()) {
    if (!meetsAll(line, data)) return 0;
    return 1; //@ Counted
  }
  int count = 0;
  for (size_t i = 0; i < PEOPLE.size(); i++) {
    if (visited[i]) continue;
    visited[i] = true;
    line.push_back(PEOPLE[i]); //@ Placed Opened
    count += place(line, visited, data);
    line.pop_back(); //@ Left
    visited[i] = false;
  }
  return count;
}

int solution(int n, vector<string> data) {
  string line;
  vector<bool> visited(PEOPLE.size(), false);
  int count = place(line, visited, data); //@ Began
  return count; //@ Finished
}
