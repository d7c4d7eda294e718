// How a C++ solution is compiled, by the command and by the test program alike.

import type { Parameter } from "../suite.js";
import call from "./call.cpp?raw";
import { filled } from "./slots.js";

/** The file that holds the solution, and calls what `CHALKSTEP_ENTRY` is defined as. */
export function callSource(parameters: Parameter[]): string {
  const hasMatrix = parameters.some(({ part }) => part === "matrix");
  const local = ({ part }: Parameter) => (part === "lines" || part === "matrix" ? "table" : part);
  return filled(call, {
    ROW: hasMatrix ? "std::vector<int>" : "std::string",
    ARGUMENTS: parameters.map((it) => `chalkstep_${local(it)}`).join(", "),
  });
}

/** Tried in turn. The first one's error is the one shown. */
export const STANDARDS = ["-std=gnu++17", "-std=gnu++2a"];

export const FLAGS = [
  "-w",
  // So that a private method can be called.
  "-fno-access-control",
  // So that the standard library does not take a global `read` or `time` for the C function.
  "-fvisibility=hidden",
  "-idirafter",
  ".",
];

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map
  memory numeric optional queue random regex set sstream stack string tuple unordered_map
  unordered_set utility vector`;

/** Stands in for `bits/stdc++.h` where the compiler has none, as on macOS. */
export const ALL_HEADERS = HEADERS.split(/\s+/)
  .map((name) => `#include <${name}>\n`)
  .join("");
