// For each language, a program that calls an instrumented listing many times in one process. It
// prints a line for each probe, `MARK|VALUE|VALUE`, and then `=ANSWER`.

const braces = (value) => JSON.stringify(value).replaceAll("[", "{").replaceAll("]", "}");
const javaType = (array) => (Array.isArray(array[0]) ? "new int[][]" : "new String[]");
const javaValue = (value) => (Array.isArray(value) ? javaType(value) : "") + braces(value);

const python = (listing, calls) => `${listing}
def text(value):
    if isinstance(value, dict):
        return text([f"{key}:{text(value[key])}" for key in sorted(value)])
    if isinstance(value, set):
        return text(sorted(value))
    if isinstance(value, (str, int)):
        return str(value)
    return "[" + ",".join(map(text, value)) + "]"
def probe(*values):
    if tracing:
        print("|".join(map(text, values)))
${calls}
`;

const javascript = (listing, calls) => `${listing}
let tracing;
function text(value) {
  if (value instanceof Map)
    return text([...value].map(([key, own]) => key + ":" + text(own)).sort());
  if (value instanceof Set) return text([...value].sort());
  return typeof value === "object" ? "[" + Object.values(value).map(text) + "]" : value;
}
function probe(...values) {
  if (tracing) console.log(values.map(text).join("|"));
}
${calls}
`;

const java = (calls) => `import java.util.*;
import java.util.stream.*;
class Main {
  static boolean tracing;
  static String text(Object value) {
    if (value instanceof int[]) return Arrays.toString((int[]) value);
    if (value instanceof char[]) return new String((char[]) value);
    if (value instanceof Map) return value.toString().replace('=', ':');
    if (!(value instanceof Collection)) return value.toString();
    return ((Collection<?>) value).stream().map(Main::text).collect(Collectors.toList()).toString();
  }
  static void probe(Object... values) {
    if (tracing) System.out.println(Stream.of(values).map(Main::text).collect(Collectors.joining("|")));
  }
  public static void main(String[] args) {
    Solution one = new Solution();
    ${calls}
  }
}`;

// The listing comes first, so that it cannot lean on a header that only the driver includes.
const cpp = (listing, calls) => `template <class... Values> void probe(const Values&... values);
${listing}
#include <iostream>
#include <map>
#include <queue>
#include <type_traits>
bool tracing;
template <class Value> void put(const Value& value);
template <class A, class B> void put(const pair<A, B>& both) {
  cout << '[' << both.first << ',' << both.second << ']';
}
template <class Key, class Value> void put(const map<Key, Value>& entries) {
  const char* comma = "";
  cout << '[';
  for (auto& [key, value] : entries) cout << comma << key << ':', put(value), comma = ",";
  cout << ']';
}
template <class... Parts> void put(const priority_queue<Parts...>& heap) {
  struct Open : priority_queue<Parts...> { using priority_queue<Parts...>::c; };
  put(Open{heap}.c);
}
template <class Value> void put(const Value& value) {
  if constexpr (is_arithmetic_v<Value> || is_convertible_v<Value, string>) cout << value;
  else {
    const char* comma = "";
    cout << '[';
    for (auto& item : value) cout << comma, put(item), comma = ",";
    cout << ']';
  }
}
template <class... Values> void probe(const Values&... values) {
  const char* bar = "";
  if (tracing) ((cout << bar, put(values), bar = "|"), ...), cout << '\\n';
}
int main() { ${calls} }
`;

const DRIVERS = {
  python: {
    literal: JSON.stringify,
    call: (args, isTraced) => `tracing = ${+isTraced}; print("=" + str(solution(${args})))`,
    files: (listing, calls) => ({ "main.py": python(listing, calls) }),
    command: "python3 main.py",
  },
  java: {
    literal: javaValue,
    owner: "Solution.",
    call: (args, isTraced) =>
      `tracing = ${isTraced}; System.out.println("=" + one.solution(${args}));`,
    files: (listing, calls) => ({ "Solution.java": listing, "Main.java": java(calls) }),
    command: "javac Main.java Solution.java && java Main",
  },
  cpp: {
    literal: braces,
    call: (args, isTraced) =>
      `tracing = ${isTraced}; { auto answer = solution(${args}); cout << '=' << answer << '\\n'; }`,
    files: (listing, calls) => ({ "main.cpp": cpp(listing, calls) }),
    command: "g++ -std=c++17 -D_GLIBCXX_ASSERTIONS -o main main.cpp && ./main",
  },
  javascript: {
    literal: JSON.stringify,
    call: (args, isTraced) => `tracing = ${isTraced}; console.log("=" + solution(${args}));`,
    files: (listing, calls) => ({ "main.cjs": javascript(listing, calls) }),
    command: "node main.cjs",
  },
};

/** The judge's cast is a constant, and its runs are too long to compare: so let it be changed. */
const recastable = (listing) =>
  listing.replace("const PEOPLE", "let PEOPLE").replace(/(?:const|final) (?=string PEOPLE)/i, "");

/** The files and the command that run `listing` on each of the `cases`. */
export function program(language, listing, cases) {
  const { literal, owner = "", call, files, command } = DRIVERS[language];
  const calls = cases.map(({ input: { people, ...given }, isTraced }) => {
    const args = Object.values(given).map((value) => literal(value));
    return (people ? `${owner}PEOPLE = "${people}"; ` : "") + call(args, isTraced);
  });
  return { files: files(recastable(listing), calls.join("\n")), command };
}
