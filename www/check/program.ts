// Test programs to download: the suite as one Java, C++ or Python file.

import { openChecker } from "./suite.js";

export type ProgramLanguage = "java" | "cpp" | "python";

export interface TestProgram {
  fileName: string;
  /** What the student's own file, in the same folder, must be called. */
  solutionFileName: string;
  command: string;
  source: string;
}

export interface ProgramOptions {
  /** The page's address, for the link that a failure prints. Its fragment is dropped. */
  base: string;
  /** The time limit for each case, in whole seconds. */
  seconds?: number;
}

const PROGRAMS = {
  java: {
    fileName: "Check.java",
    solutionFileName: "Solution.java",
    command: "java Check.java",
    seconds: 10,
    template: () => import("./programs/Check.java?raw"),
  },
  cpp: {
    fileName: "check.cpp",
    solutionFileName: "solution.cpp",
    command: "g++ -std=c++17 -O2 -pthread -o check check.cpp && ./check",
    seconds: 10,
    template: () => import("./programs/check.cpp?raw"),
  },
  python: {
    fileName: "check.py",
    solutionFileName: "solution.py",
    command: "python3 check.py",
    seconds: 30,
    template: () => import("./programs/check.py?raw"),
  },
};

/** The lesson's address with nothing in it that means something inside a string literal. */
function linkTo(lesson: string, base: string): string {
  const url = new URL(base);
  url.hash = `/${lesson}`;
  return url.href.replace(/[^!-~]|["\\]/g, encodeURIComponent);
}

export async function testProgram(
  lesson: string,
  language: ProgramLanguage,
  options: ProgramOptions,
): Promise<TestProgram> {
  const { template, seconds, ...program } = PROGRAMS[language];
  const { default: text } = await template();
  const checker = await openChecker(lesson);
  try {
    const cases = Array.from({ length: checker.count }, (_, index) => {
      const recipe = [JSON.stringify(checker.case(index).expected), ...checker.recipe(index)];
      return `    ${JSON.stringify(recipe.join(" "))},`;
    });
    const fields: Record<string, string> = {
      LESSON: lesson,
      COMMAND: program.command,
      LINK: linkTo(lesson, options.base),
      SECONDS: String(Math.ceil(options.seconds ?? seconds)),
      // Each template has a variable named after each part.
      ARGUMENTS: checker.parameters.map(({ part }) => part).join(", "),
      CASES: cases.join("\n"),
    };
    const source = text.replace(/@([A-Z]+)@/g, (slot, name: string) => fields[name] ?? slot);
    return { ...program, source };
  } finally {
    checker.free();
  }
}
