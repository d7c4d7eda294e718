// How a C++ solution is compiled, by the command and by the test program alike.

import type { Parameter } from "../suite.js";
import call from "./call.cpp?raw";
import { filled } from "./slots.js";

/** C functions whose names people give to their own globals. */
const C_NAMES = "dup read write time link pause pipe sync index signal y0 y1 j0 j1".split(" ");

/** The file that holds the solution, and calls what is put in place of `CHALKSTEP_ENTRY`. */
export function callSource(parameters: Parameter[]): string {
  const hasMatrix = parameters.some(({ part }) => part === "matrix");
  const local = ({ part }: Parameter) => (part === "lines" || part === "matrix" ? "table" : part);
  return filled(call, {
    RENAMES: C_NAMES.map((name) => `#define ${name} ${name}_`).join("\n"),
    ROW: hasMatrix ? "std::vector<int>" : "std::string",
    ARGUMENTS: parameters.map((it) => `chalkstep_${local(it)}`).join(", "),
  });
}

export const STANDARD = "-std=gnu++17";

/** The judge's compiler is not known. So a file that fails gets one more try, with the first flag
 * whose sign is in the errors. If that fails too, the first try's error is the one shown. */
export const SECOND_TRIES: [sign: string, flag: string][] = [
  ["different kind of", "-DCHALKSTEP_RENAME"],
  ["is ambiguous", "-std=gnu++14"],
  ["chalkstep-call:", "-DCHALKSTEP_PLAIN_INT"],
  ["", "-std=gnu++2a"],
];

export const FLAGS = [
  "-w",
  // So that a private method can be called.
  "-fno-access-control",
  // So that the standard library does not take a global `read` or `time` for the C function.
  "-fvisibility=hidden",
  "-idirafter",
  ".",
];

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex csignal cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map
  memory numeric optional queue random regex set sstream stack string tuple unordered_map
  unordered_set utility vector`;

/** Stands in for `bits/stdc++.h` where the compiler has none, as on macOS. */
export const ALL_HEADERS = HEADERS.split(/\s+/)
  .map((name) => `#include <${name}>\n`)
  .join("");
