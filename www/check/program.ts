// Test programs to download: a driver, the suite, and a loop over it, in one file.

import { ALL_HEADERS, callSource, FLAGS, SECOND_TRIES, STANDARD } from "./drivers/cpp.js";
import javaDriver from "./drivers/Driver.java?raw";
import cppDriver from "./drivers/driver.cpp?raw";
import pythonDriver from "./drivers/driver.py?raw";
import cppEntry from "./drivers/entry.cpp?raw";
import { argumentSlot, filled } from "./drivers/slots.js";
import java from "./programs/Check.java?raw";
import cpp from "./programs/check.cpp?raw";
import python from "./programs/check.py?raw";
import { PROGRAMS, type ProgramLanguage } from "./programs/commands.js";
import { JAVA_RECORDER, javaRecorderFiles } from "./recorders/java/index.js";
import { RECORDING_HEAD } from "./recorders/record.js";
import { REPORT_FILE, REPORT_HEAD } from "./report.js";
import { LONGEST_PRINTED } from "./runner.js";
import { SECONDS } from "./session.js";
import { Checker, type Parameter } from "./suite.js";

const list = (items: string[]) => items.map((item) => JSON.stringify(item)).join(", ");
const isImport = (line: string) => line.startsWith("import ");

const SOURCES: Record<ProgramLanguage, (parameters: Parameter[]) => string> = {
  python: (parameters) =>
    filled(python, {
      DRIVER: pythonDriver,
      PARAMETERS: list(parameters.map(({ name }) => name)),
    }),
  java(parameters) {
    // The first class in the file is the one that is run, and imports must come before it.
    const lines = javaDriver.split("\n");
    const DRIVER = lines.filter((line) => !isImport(line)).join("\n");
    const files = javaRecorderFiles(parameters).map(([name, text]) => {
      const literals = text.split(/(?<=\n)/).map((line) => JSON.stringify(line));
      return `    {"${name}",\n      ${literals.join(" +\n      ")}},`;
    });
    return filled(java, {
      IMPORTS: lines.filter(isImport).join("\n"),
      DRIVER,
      RECORDER: files.join("\n"),
      RECORDER_ARGS: list(JAVA_RECORDER.args),
      STACK_BYTES: String(JAVA_RECORDER.stackBytes),
      STUCK_SECONDS: String(JAVA_RECORDER.stuckSeconds),
    });
  },
  cpp: (parameters) =>
    filled(cpp, {
      ENTRY: cppEntry,
      DRIVER: cppDriver,
      CALL: callSource(parameters),
      HEADERS: ALL_HEADERS,
      SECOND_TRIES: SECOND_TRIES.map((pair) => `{${list(pair)}}`).join(", "),
      FLAGS: [STANDARD, ...FLAGS].join(" "),
    }),
};

/** The lesson's address with nothing in it that means something inside a string literal. */
function linkTo(lesson: string, base: string): string {
  const url = new URL(base);
  url.hash = `/${lesson}`;
  return url.href.replace(/[^!-~]|["\\]/g, encodeURIComponent);
}

/** A recipe in which −n stands for n numbers that each go on from the second and fourth before. */
function packed(recipe: Int32Array): number[] {
  const numbers: number[] = [];
  recipe.forEach((number, at) => {
    const goesOn = at >= 4 && number === 2 * Number(recipe[at - 2]) - Number(recipe[at - 4]);
    if (!goesOn) numbers.push(number);
    else if (Number(numbers.at(-1)) < 0) numbers.push(Number(numbers.pop()) - 1);
    else numbers.push(-1);
  });
  return numbers;
}

/** `base` is the page's address, for the links that the program prints. */
export function testProgram(lesson: string, language: ProgramLanguage, base: string): string {
  const checker = new Checker(lesson);
  try {
    const tried = { example: 0, edge: 0, seeded: 0, largest: 0 };
    const cases = Array.from({ length: checker.count }, (_, index) => {
      const { expected, tier } = checker.case(index);
      tried[tier]++;
      const words = [JSON.stringify(expected), ...packed(checker.recipe(index))];
      return `    ${JSON.stringify(words.join(" "))},`;
    });
    const fieldsOf = (object: object) => JSON.stringify(JSON.stringify(object).slice(1, -1));
    return filled(SOURCES[language](checker.parameters), {
      ...argumentSlot(checker.parameters),
      LESSON: lesson,
      COMMAND: PROGRAMS[language].command,
      LINK: linkTo(lesson, base),
      REPORT_FILE,
      REPORT_HEAD: fieldsOf({ ...REPORT_HEAD, lesson, language }),
      RECORDING_HEAD: fieldsOf({ ...RECORDING_HEAD, lesson, language }),
      PASSED: fieldsOf({ verdict: "passed", tried }),
      REPEATS_CALLS: String(Number(checker.judge.repeatsCalls)),
      FIRST_LARGEST: String(checker.count - tried.largest),
      SMALL_SECONDS: String(checker.judge.smallSeconds),
      LARGEST_SECONDS: String(SECONDS.largest),
      SLOW_SECONDS: String(SECONDS.slow),
      LONGEST_PRINTED: String(LONGEST_PRINTED),
      CASES: cases.join("\n"),
    });
  } finally {
    checker.free();
  }
}
