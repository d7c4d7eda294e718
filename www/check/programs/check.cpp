// Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution and run:
//
//     @COMMAND@
//
// Add your file's name if the folder holds others, and then the function's if two could be the one.
// It stops at the first case that goes wrong, and writes @REPORT_FILE@ for the page to open.

#include <cctype>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

@ENTRY@
namespace fs = std::filesystem;
using std::string;
using std::to_string;
using std::vector;

const string LINK = "@LINK@";
const string MARK = "\036chalkstep ";
const string UNUSABLE = R"("verdict": "unusable", "outcome": {"kind": )";
const size_t LONGEST_PRINTED = @LONGEST_PRINTED@;
extern const vector<string> CASES;
extern const char *DRIVER, *CALL, *HEADERS;

fs::path home, workshop;
string source;
double slowest;

string show(const string& text) { return '"' + text + '"'; }
string show(int number) { return to_string(number); }
template <class T> string show(const vector<T>& items) {
  string text;
  for (const T& item : items) text += (text.empty() ? "" : ", ") + show(item);
  return '[' + text + ']';
}
template <class... T> string showEach(const T&... values) {
  string text;
  for (const string& shown : {show(values)...}) text += (text.empty() ? "" : ", ") + shown;
  return text;
}

string expectedOf(size_t index) { return CASES[index].substr(0, CASES[index].find(' ')); }

// Rows, columns, one more number, and the cells.
vector<int> tableOf(size_t index) {
  std::istringstream recipe(CASES[index].substr(expectedOf(index).size()));
  vector<int> given;
  for (int word; recipe >> word;) {
    if (word >= 0) given.push_back(word);
    for (; word < 0; word++) given.push_back(2 * given.end()[-2] - given.end()[-4]);
  }
  int cols = given[1], size = given[0] * cols;
  if (int(given.size()) == 3 + size) return given;
  vector<int> table(given.begin(), given.begin() + 3);
  long long seed = given[3];
  int low = given[4], high = given[5], scale = given[6], period = given[7], spread = given[8];
  for (int at = 0; at < size; at++) {
    seed = seed * 48271 % 2147483647;
    int cell = low + scale * ((at / cols + at % cols) % period + int(seed % spread));
    table.push_back(cell < high ? cell : high);
  }
  for (size_t at = 9; at < given.size(); at += 2) table[3 + given[at]] = given[at + 1];
  return table;
}

string argumentsOf(size_t index) {
  vector<int> table = tableOf(index);
  [[maybe_unused]] int rows = table[0], cols = table[1], number = table[2];
  vector<vector<int>> matrix;
  vector<string> lines;
  for (auto row = table.begin() + 3; row != table.end(); row += cols) {
    matrix.emplace_back(row, row + cols);
    lines.emplace_back(row, row + cols);
  }
  return showEach(@ARGUMENTS@);
}

// Each byte for which `isPlain` does not hold is written in `format`.
string escaped(const string& text, const char* format, bool isPlain(int)) {
  string result;
  for (unsigned char c : text) {
    char piece[8];
    std::snprintf(piece, sizeof piece, isPlain(c) ? "%c" : format, c);
    result += piece;
  }
  return result;
}

// Bytes past ASCII go in as they are, for the page to decode.
string json(const string& text) {
  return show(escaped(text, "\\u%04x", [](int c) { return c >= ' ' && c != '"' && c != '\\'; }));
}

// The value of a field in a reply, with no quotes or escapes.
string field(const string& reply, const string& name) {
  size_t at = reply.find(show(name) + ": ");
  if (at == string::npos) return "";
  at += name.size() + 4;
  bool isText = reply[at] == '"';
  string value = reply.substr(at + isText, reply.find_first_of(isText ? "\"" : ",}", at + isText) - at - isText);
  for (at = 0; (at = value.find("\\u", at)) != string::npos; at++) {
    value.replace(at, 6, 1, char(std::stoi(value.substr(at + 2, 4), nullptr, 16)));
  }
  return value;
}

string answerIn(const string& reply) {
  return field(reply, "type") == "string" ? show(field(reply, "text")) : field(reply, "text");
}

void say(string text) {
  for (char& c : text) if (std::iscntrl((unsigned char)c)) c = ' ';
  std::printf("# %s\n", text.c_str());
  std::fflush(stdout);
}

string contentOf(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

[[noreturn]] void finish(int status, const string& result) {
  std::error_code ignored;
  fs::current_path(home);
  fs::remove_all(workshop, ignored);
  std::ofstream report("@REPORT_FILE@", std::ios::binary);
  report << "{" @REPORT_HEAD@ ", \"result\": {" << result << "}, \"code\": " << json(source) << "}" << std::endl;
  say(report ? "Open @REPORT_FILE@ in Chalkstep to see this beside your code: " + LINK + "?mode=check"
             : "@REPORT_FILE@ cannot be written.");
  std::exit(status);
}

// Reports the compiler's first error, at the solution's line that led to it.
[[noreturn]] void refuse(const string& said) {
  size_t error = said.find("error: "), link = said.find("undefined reference");
  size_t from = link < error ? link : error == string::npos ? 0 : error + 7;
  string message = said.substr(from, said.find('\n', from) - from), line = "0";
  // GCC names the line before an error in a header, and Clang after it. An include has no column.
  std::istringstream rows(said.substr(0, said.find("error: ", from)));
  for (string row; (line == "0" || size_t(rows.tellg()) < from) && std::getline(rows, row);) {
    int number, column;
    size_t place = std::min(row.find("solution.cpp:"), row.size());
    if (std::sscanf(&row[place], "solution.cpp:%d:%d", &number, &column) == 2) line = to_string(number);
  }
  if (said.compare(said.rfind('\n', from) + 1, 15, "chalkstep-call:") == 0) {
    say("No function takes the judge's arguments.");
    finish(2, UNUSABLE + R"("no-solution"})");
  }
  say("Compile error" + (line == "0" ? "" : " at line " + line) + ": " + message);
  finish(2, UNUSABLE + R"("syntax-error", "line": )" + line + R"(, "message": )" + json(message.substr(0, 1000)) + "}");
}

string findCallee(const string& wanted) {
  vector<entry::Function> found = entry::find(source, wanted);
  if (found.size() == 1) return found[0].callee;
  string names;
  vector<string> paths;
  for (const entry::Function& it : found) {
    names += (names.empty() ? "" : ", ") + it.path;
    paths.push_back(it.path);
  }
  say("Several functions fit: " + names + ".");
  say("Name one after your file's name.");
  finish(2, UNUSABLE + R"("several-solutions", "entries": )" + show(paths) + "}");
}

void compile(const string& callee) {
  fs::create_directories(workshop / "bits");
  fs::current_path(workshop);
  std::ofstream("solution.cpp", std::ios::binary) << source;
  std::ofstream("bits/stdc++.h") << HEADERS;
  std::ofstream("driver.cpp") << DRIVER;
  string call = CALL, slot = "CHALKSTEP_ENTRY";
  std::ofstream("call.cpp") << call.replace(call.find(slot), slot.size(), callee);
  auto compiles = [](const string& flag) {
    return std::system(("g++ -O2 @FLAGS@ " + flag + " -o driver call.cpp driver.cpp > said.txt 2>&1").c_str()) == 0;
  };
  if (compiles("")) return;
  string said = contentOf("said.txt");
  // The judge's compiler is not known, so there is one more try, chosen by the errors.
  for (auto [sign, flag] : vector<std::pair<string, string>>{@SECOND_TRIES@}) {
    if (said.find(sign) == string::npos) continue;
    if (compiles(flag)) return;
    break;
  }
  refuse(said);
}

struct Failure {
  size_t index;
  string reply, printed;
};

// Tries these cases in one process. If all are right, the index that comes back is `end`.
Failure firstFailure(size_t index, size_t end) {
  std::ofstream cases("cases.txt");
  for (size_t at = index; at < end; at++) {
    for (int number : tableOf(at)) cases << number << ' ';
  }
  cases.close();
  string seconds = to_string(end > @FIRST_LARGEST@ ? @LARGEST_SECONDS@ : @SMALL_SECONDS@);
  string command = fs::path("./driver").make_preferred().string() + " " + seconds + " 0 < cases.txt";
  FILE* output = popen(command.c_str(), "r");
  Failure failure = {index, R"({"kind": "exception", "hint": "ended"})", ""};
  auto began = std::chrono::steady_clock::now();
  for (int c; failure.index < end && (c = std::fgetc(output)) != EOF;) {
    if (c != MARK[0]) {
      // A character's later bytes are kept with its first.
      bool isKept = failure.printed.size() < LONGEST_PRINTED + (c >> 6 == 2 ? 3 : 0);
      if (isKept) failure.printed += char(c);
      else failure.printed.resize(LONGEST_PRINTED + 3, ' ');
      continue;
    }
    char line[2000] = "";
    string reply = std::fgets(line, sizeof line, output) ? string(line).substr(MARK.size() - 1) : "";
    auto now = std::chrono::steady_clock::now();
    slowest = std::max(slowest, std::chrono::duration<double>(now - began).count());
    began = now;
    bool isReady = field(reply, "kind") == "ready";
    if (!isReady && answerIn(reply) != expectedOf(failure.index)) {
      failure.reply = reply;
      break;
    }
    failure.printed.clear();
    if (!isReady && ++failure.index % 50 == 0) say(to_string(failure.index) + " of " + to_string(CASES.size()) + "...");
  }
  pclose(output);
  return failure;
}

string troubleIn(const Failure& failure) {
  const string& reply = failure.reply;
  string kind = field(reply, "kind"), hint = field(reply, "hint");
  if (kind == "returned") return "Wrong answer: expected " + expectedOf(failure.index) + ", got " + answerIn(reply) + ".";
  if (kind == "time-out") return "Time-out: no answer after " + field(reply, "seconds") + " seconds.";
  if (kind == "stack-overflow") return "Stack overflow.";
  if (hint == "ended") return "Stopped before it gave an answer.";
  if (hint == "division") return "Crash: division by zero.";
  if (hint == "bad-access") return "Crash: bad memory access, such as an index out of range.";
  return hint == "aborted" ? "Crash: a failed assertion, or damaged memory." : "Exception: " + field(reply, "message");
}

[[noreturn]] void fail(const Failure& failure, bool isFresh) {
  size_t index = failure.index;
  string text = argumentsOf(index), kind = field(failure.reply, "kind");
  string result = R"("verdict": "failed", "outcome": )" + failure.reply + R"(, "input": )" + json(text) +
                  R"(, "expected": )" + expectedOf(index) + R"(, "printed": )" + json(failure.printed);
  say("Case " + to_string(index + 1) + " of " + to_string(CASES.size()) + " fails.");
  say(troubleIn(failure));
  if (!isFresh && kind != "time-out" && firstFailure(index, index + 1).index > index) {
    result += R"(, "leftOver": {})";
    say("Left-over state: it is right on a first call. Reset your global variables.");
  } else if (index >= @FIRST_LARGEST@ && (kind == "time-out" || kind == "stack-overflow")) {
    result += R"(, "mayFail": true)";
    say("It may fail on the judge, whose stack size and speed are not known.");
  }
  if (text.size() <= LONGEST_PRINTED) {
    say("The arguments, then a link that plays them:");
    std::puts(text.c_str());
    say(LINK + "?input=" + escaped(text, "%%%02X", [](int c) { return std::isalnum(c) != 0; }));
  }
  finish(1, result);
}

fs::path solutionFile() {
  vector<fs::path> others;
  for (const fs::path& path : fs::directory_iterator(".")) {
    if (path.extension() == ".cpp" && path.filename() != fs::path(__FILE__).filename()) others.push_back(path);
  }
  return others.size() == 1 ? others[0] : "solution.cpp";
}

int main(int argc, char** argv) {
  say("Chalkstep: @LESSON@");
  fs::path path = argc > 1 ? argv[1] : solutionFile();
  if (!fs::is_regular_file(path)) {
    say("The file " + path.string() + " was not found. Put your solution's file name after the command.");
    return 2;
  }
  source = contentOf(path);
  home = fs::current_path();
  workshop = fs::temp_directory_path() / ("chalkstep-" + to_string(std::chrono::steady_clock::now().time_since_epoch().count()));
  compile(findCallee(argc > 2 ? argv[2] : ""));
  for (size_t first = 0, end; first < CASES.size(); first = end) {
    // The largest cases have a longer time limit, and so a process of their own.
    end = !@REPEATS_CALLS@ ? first + 1 : first == 0 ? @FIRST_LARGEST@ : CASES.size();
    Failure failure = firstFailure(first, end);
    if (failure.index < end) fail(failure, failure.index == first);
  }
  say("All " + to_string(CASES.size()) + " cases pass. That is evidence, not proof.");
  if (slowest < @SLOW_SECONDS@) finish(0, @PASSED@);
  say("The slowest took " + to_string(int(slowest)) + " seconds of the judge's 10, so it may fail there.");
  finish(0, @PASSED@ ", \"slowSeconds\": " + to_string(int(slowest)));
}

const char* DRIVER = R"driver(@DRIVER@)driver";

const char* CALL = R"call(@CALL@)call";

// Stands in for bits/stdc++.h where the compiler has none.
const char* HEADERS = R"(@HEADERS@)";

// The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
// -n stands for n numbers that each go on from the second and the fourth before.
const vector<string> CASES = {
@CASES@
};
