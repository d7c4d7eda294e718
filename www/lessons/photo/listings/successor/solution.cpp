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

struct Walk {
  vector<string> data;
  string line;
  int count;

  int run() {
    count = 0;
    line = PEOPLE;
    sort(line.begin(), line.end()); //@ Sorted
    do {
      if (!meetsAll()) continue;
      count++; //@ Counted
    } while (nextPermutation());
    return count; //@ Finished
  }

  // std::next_permutation(line.begin(), line.end())
  // does this, and sorts the line again after the last.
  bool nextPermutation() {
    int i = line.size() - 2;
    while (i >= 0 && line[i] > line[i + 1]) i--;
    if (i < 0) return false; //@ Exhausted
    char pivot = line[i]; //@ Pivot
    int j = line.size() - 1;
    while (line[j] < pivot) j--;
    swap(line[i], line[j]); //@ Swapped SwappedFirst
    reverse(line.begin() + i + 1, line.end()); //@ Reversed Stayed
    return true;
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
  return Walk{data}.run();
}
