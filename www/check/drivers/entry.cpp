// Finds the functions of a C++ file that could be the solution, by their signatures. C++ has no
// reflection, so this reads the file's words; the compiler has the last word on what it finds.

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace entry {
using std::string;
using Words = std::vector<string>;

enum Part { rows, cols, number, lines, matrix };
const std::vector<Part> JUDGES = {@ARGUMENTS@};

struct Function {
  // `path` has the classes and namespaces around it, and `callee` goes before a call's arguments.
  string name, path, callee;
  bool fits;
  Words body;
};

bool isLetter(char c) { return c == '_' || (unsigned char)c > 127 || std::isalnum(c); }
long count(const Words& words, const string& word) { return std::count(words.begin(), words.end(), word); }

// Names, and signs one by one. Comments, literals and preprocessor lines are left out.
Words wordsOf(const string& text) {
  Words words;
  size_t byteOrderMark = text.rfind("\xef\xbb\xbf", 0) == 0 ? 3 : 0;
  for (size_t at = byteOrderMark, end; at < text.size(); at = std::min(end, text.size())) {
    char c = text[at];
    end = at + 1;
    if (c == '#' || text.compare(at, 2, "//") == 0) {
      while (end < text.size() && (text[end] != '\n' || text[text.find_last_not_of('\r', end - 1)] == '\\')) end++;
    } else if (text.compare(at, 2, "/*") == 0) {
      end = std::min(text.find("*/", at + 2), text.size()) + 2;
    } else if (c == '"' || c == '\'') {
      while (end < text.size() && text[end] != c && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
      end++;
    } else if (isLetter(c)) {
      while (end < text.size() && (isLetter(text[end]) || (text[end] == '\'' && c >= '0' && c <= '9'))) end++;
      words.push_back(text.substr(at, end - at));
    } else if (c > ' ') {
      words.emplace_back(1, c);
    }
  }
  return words;
}

// The place after the bracket that closes the one at `at`.
size_t past(const Words& words, size_t at, const string& closing) {
  const string opening = words[at];
  for (int depth = 0; at < words.size(); at++) {
    depth += (words[at] == opening) - (words[at] == closing);
    if (depth == 0) return at + 1;
  }
  return at;
}

// A word that is not among these is taken for an alias, which might be anything.
bool couldBe(Words parameter, Part part) {
  const Words PLAIN = {"const", "std", "vector", "string", "int", "long", "unsigned", "char", "bool", "double", "pair"};
  if (parameter.size() > 1 && isLetter(parameter.back()[0]) && !count(PLAIN, parameter.back())) parameter.pop_back();
  for (const string& word : parameter) if (isLetter(word[0]) && !count(PLAIN, word)) return true;
  bool isText = count(parameter, "string"), isNumber = count(parameter, "int") || count(parameter, "long");
  return count(parameter, "vector") == (part == matrix ? 2 : part == lines) && (part == lines ? isText : isNumber);
}

bool takesJudges(const Words& list) {
  std::vector<Words> parameters(1);
  int depth = 0;
  for (const string& word : list) {
    depth += (word == "<") - (word == ">");
    if (word == "," && depth == 0) parameters.emplace_back();
    else parameters.back().push_back(word);
  }
  return std::equal(parameters.begin(), parameters.end(), JUDGES.begin(), JUDGES.end(), couldBe);
}

// Adds the functions that are defined from `at` up to `end`, inside the scope `owner`.
void collect(const Words& words, size_t at, size_t end, const string& owner, bool isClass, std::vector<Function>& all) {
  auto between = [&](size_t from, size_t to) { return Words(words.begin() + from, words.begin() + std::max(from, to)); };
  // `start` is where the present declaration began, and `open` is its first parenthesis.
  for (size_t start = at, open = 0; at < end;) {
    const string& word = words[at];
    size_t next = word == "(" ? past(words, at, ")") : word == "{" ? past(words, at, "}") : at + 1;
    if (word == "(" && !open && at > start) open = at;
    Words head = between(start, open ? open : at);
    auto keyword = std::find_if(head.begin(), head.end(), [](auto& it) { return count({"class", "struct", "namespace"}, it); });
    bool isOwn = open && !count(head, "=") && (head.size() < 3 || head.end()[-2] != ":");
    if (isOwn && (word == "{" || (word == ";" && isClass))) {
      const string& name = head.back();
      bool answers = head.size() > 1 && !count(head, "void") && !count(head, "bool") && !count(head, "vector");
      // On the heap, because its arrays may be larger than the stack.
      string callee = isClass ? "(new " + owner + "())->" + name : owner + "::" + name;
      bool fits = answers && takesJudges(between(open + 1, past(words, open, ")") - 1));
      all.push_back({name, (owner + "::" + name).substr(2), callee, fits, between(at, next)});
    } else if (word == "{" && !open && keyword != head.end()) {
      string inner = keyword + 1 == head.end() ? owner : owner + "::" + keyword[1];
      collect(words, at + 1, next - 1, inner, *keyword != "namespace", all);
    }
    if (word == "{" || word == ";") start = next, open = 0;
    at = next;
  }
}

bool leadsTo(const Function& from, const string& name, const std::vector<Function>& all) {
  Words reached = {from.name};
  for (size_t at = 0; at < reached.size(); at++) {
    for (const Function& caller : all) {
      if (caller.name != reached[at]) continue;
      for (const Function& it : all) if (count(caller.body, it.name) && !count(reached, it.name)) reached.push_back(it.name);
    }
  }
  return from.name != name && count(reached, name);
}

// One that is called `solution`, or else those that are not the helper of another.
std::vector<Function> find(const string& source, const string& wanted) {
  Words words = wordsOf(source);
  std::vector<Function> all, fitting, named, outermost;
  collect(words, 0, words.size(), "", false, all);
  for (const Function& it : all) if (it.fits && count({"", it.name, it.path}, wanted)) fitting.push_back(it);
  for (const Function& it : fitting) {
    if (it.name == "solution") named.push_back(it);
    auto calls = [&](const Function& other) { return leadsTo(other, it.name, all); };
    if (std::none_of(fitting.begin(), fitting.end(), calls)) outermost.push_back(it);
  }
  string usual = wanted.empty() ? "solution" : wanted;
  if (fitting.empty()) return {{usual, usual, "::" + usual, true, {}}};
  return !named.empty() ? named : !outermost.empty() ? outermost : fitting;
}
}  // namespace entry
