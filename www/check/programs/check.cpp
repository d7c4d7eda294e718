// Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution.cpp and run:
//
//     @COMMAND@
//
// (In the Windows command prompt, write `check` for `./check`.)
// It stops at the first case that goes wrong. Paste all that it prints into Chalkstep.

#include <atomic>
#include <cctype>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <sstream>
#include <string>
#include <thread>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace chalkstep {
using std::string;
using std::to_string;
using std::vector;

const string LINK = "@LINK@";
const int SECONDS = @SECONDS@;
const size_t LONGEST_PRINTED = 2000;

// The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
const char* const CASES[] = {
@CASES@
};
const int COUNT = sizeof CASES / sizeof *CASES;

string show(const string& text) { return '"' + text + '"'; }
string show(long long number) { return to_string(number); }
template <class T> string show(const vector<T>& items) {
  string text;
  for (const T& item : items) text += (text.empty() ? "" : ", ") + show(item);
  return '[' + text + ']';
}
template <class... T> string showEach(const T&... values) {
  string text;
  for (const string& shown : {show(values)...}) text += shown + ", ";
  return text;
}

struct Case {
  string expected;
  int rows, cols, number;
  vector<vector<int>> matrix;
  vector<string> lines;

  explicit Case(int index) {
    std::istringstream recipe(CASES[index]);
    recipe >> expected >> rows >> cols >> number;
    vector<int> cells;
    for (int value; recipe >> value;) cells.push_back(value);
    if (int(cells.size()) != rows * cols) cells = draw(cells);
    for (auto row = cells.begin(); row != cells.end(); row += cols) {
      matrix.emplace_back(row, row + cols);
      lines.emplace_back(row, row + cols);
    }
  }

  vector<int> draw(const vector<int>& rest) const {
    long long seed = rest[0];
    int low = rest[1], high = rest[2], scale = rest[3], period = rest[4], spread = rest[5];
    vector<int> cells;
    for (int at = 0; at < rows * cols; at++) {
      seed = seed * 48271 % 2147483647;
      int cell = low + scale * ((at / cols + at % cols) % period + int(seed % spread));
      cells.push_back(cell < high ? cell : high);
    }
    for (size_t i = 6; i < rest.size(); i += 2) cells[rest[i]] = rest[i + 1];
    return cells;
  }

  string text() const { return showEach(@ARGUMENTS@) + expected; }
  string answer();
};

FILE* out;
const char* program;
// Run with a case's index, the program tries that case alone and only sets its exit status.
bool isAlone;
std::atomic<int> current;
std::atomic<const char*> crash;
char* stackTop;

void say(string text) {
  for (char& c : text) if (std::iscntrl((unsigned char)c)) c = ' ';
  if (!isAlone) std::fprintf(out, "# %s\n", text.c_str());
  std::fflush(out);
}

string percentEncoded(const string& text) {
  string encoded;
  for (unsigned char c : text) {
    char piece[4];
    std::snprintf(piece, sizeof piece, std::isalnum(c) ? "%c" : "%%%02X", c);
    encoded += piece;
  }
  return encoded;
}

bool passesAlone(int index) {
  return std::system((show(program) + " " + to_string(index)).c_str()) == 0;
}

[[noreturn]] void fail(const string& trouble, bool isStuck = false) {
  // Both threads may get here; the first one reports.
  static std::atomic<bool> isReported;
  while (isReported.exchange(true)) std::this_thread::sleep_for(std::chrono::seconds(1));
  if (isAlone) std::_Exit(1);
  int index = current;
  say("Case " + to_string(index + 1) + " of " + to_string(COUNT) + " fails.");
  say(trouble);
  if (index > 0 && !isStuck && passesAlone(index)) {
    say("Left-over state: it is right on a first call. Reset your global variables.");
  }
  string text = Case(index).text();
  if (text.size() <= LONGEST_PRINTED) {
    say("The arguments and the expected answer, then a link that plays them:");
    std::fprintf(out, "%s\n", text.c_str());
    say(LINK + "?input=" + percentEncoded(text));
  } else if (FILE* file = std::fopen("failing-case.txt", "w")) {
    std::fprintf(file, "%s\n", text.c_str());
    std::fclose(file);
    say("The case is too long to print, so it is in failing-case.txt. Open that file at");
    say(LINK);
  } else {
    say("The case is too long to print, and failing-case.txt cannot be written.");
  }
  std::_Exit(1);
}

// A crashed thread can do little safely, so it leaves the report to the watchdog.
void crashed(int signal) {
  if (!crash) {
    crash = signal == SIGFPE    ? "Crash: division by zero."
            : signal == SIGABRT ? "Crash: aborted, by an assertion or by damaged memory."
                                : "Crash: bad memory access, such as an index out of range.";
  }
  while (true) std::this_thread::sleep_for(std::chrono::seconds(1));
}

void watchdog() {
  const int TICKS_A_SECOND = 50;
  for (int watched = -1, ticks = 0;; ticks++) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1000 / TICKS_A_SECOND));
    if (crash) fail(crash.load());
    if (watched != current) watched = current, ticks = 0;
    if (ticks > SECONDS * TICKS_A_SECOND) {
      fail("Time-out: no answer after " + to_string(SECONDS) + " seconds.", true);
    }
  }
}

#ifdef _WIN32
const char* const NOWHERE = "NUL";
void catchCrashes() {
  for (int signal : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(signal, crashed);
}
#else
const char* const NOWHERE = "/dev/null";
void catchCrashes() {
  static char spareStack[1 << 17];
  stack_t stack = {};
  stack.ss_sp = spareStack;
  stack.ss_size = sizeof spareStack;
  sigaltstack(&stack, nullptr);
  static rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  struct sigaction action = {};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
    long long depth = stackTop - (char*)info->si_addr;
    bool isAtStackEnd = std::llabs(depth - (long long)limit.rlim_cur) < 1 << 20;
    if ((signal == SIGSEGV || signal == SIGBUS) && isAtStackEnd) crash = "Stack overflow.";
    crashed(signal);
  };
  for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    sigaction(signal, &action, nullptr);
  }
}
#endif

void tryCurrent() {
  Case given(current);
  try {
    string answer = given.answer();
    if (answer == given.expected) return;
    fail("Wrong answer: expected " + given.expected + ", got " + answer.substr(0, 200) + ".");
  } catch (const std::exception& error) {
    fail(string("Exception: ") + error.what());
  } catch (...) {
    fail("Exception: of an unknown type.");
  }
}

void run(int argc, char** argv) {
  char top;
  stackTop = &top;
  program = argv[0];
  isAlone = argc > 1;
  out = fdopen(dup(fileno(stdout)), "w");
  if (!std::freopen(NOWHERE, "w", stdout) || !std::freopen(NOWHERE, "w", stderr)) std::_Exit(2);
  catchCrashes();
  std::atexit([] { fail("Stopped before it gave an answer."); });
  std::thread(watchdog).detach();
  for (current = isAlone ? std::atoi(argv[1]) : 0; current < COUNT; current++) {
    tryCurrent();
    if (isAlone) break;
    if (current % 50 == 49) say(to_string(current + 1) + " of " + to_string(COUNT) + "...");
  }
  say("All " + to_string(COUNT) + " cases pass. That is evidence, not proof.");
  std::_Exit(0);
}
}  // namespace chalkstep

int main(int argc, char** argv) { chalkstep::run(argc, argv); }

// The solution comes last, so that its macros cannot reach the code above. It may have a main of
// its own, and globals named like the system calls that this file's headers declare.
#define main solution_main
#define link solution_link
#define pause solution_pause
#include "solution.cpp"

std::string chalkstep::Case::answer() { return show(::solution(@ARGUMENTS@)); }
