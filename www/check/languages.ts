// The four languages, and an empty solution in each.

import { parse } from "../lib/api.js";
import type { ChalkstepError, LessonId } from "../lib/types.js";
import { CHECK_LANGUAGES, type CheckLanguage } from "../platform/link.js";
import { type Parameter, rulesOf } from "./suite.js";

interface Language {
  name: string;
  /** What the judge calls the file. */
  file: string;
  extensions: string[];
  starter(parameters: Parameter[], isText: boolean): string;
}

const names = (parameters: Parameter[]) => parameters.map(({ name }) => name).join(", ");
const typed = (parameters: Parameter[], types: Partial<Record<Parameter["part"], string>>) =>
  parameters.map(({ name, part }) => `${types[part] ?? "int"} ${name}`).join(", ");

export const LANGUAGES: Record<CheckLanguage, Language> = {
  java: {
    name: "Java",
    file: "Solution.java",
    extensions: ["java"],
    starter: (parameters, isText) =>
      `class Solution {\n    public ${isText ? "String" : "int"} solution(${typed(parameters, { lines: "String[]", matrix: "int[][]" })}) {\n        return ${isText ? '""' : 0};\n    }\n}\n`,
  },
  cpp: {
    name: "C++",
    file: "solution.cpp",
    extensions: ["cpp", "cc", "cxx"],
    starter: (parameters, isText) =>
      `#include <string>\n#include <vector>\nusing namespace std;\n\n${isText ? "string" : "int"} solution(${typed(parameters, { lines: "vector<string>", matrix: "vector<vector<int>>" })}) {\n    return ${isText ? '""' : 0};\n}\n`,
  },
  python: {
    name: "Python",
    file: "solution.py",
    extensions: ["py"],
    starter: (parameters) => `def solution(${names(parameters)}):\n    pass\n`,
  },
  javascript: {
    name: "JavaScript",
    file: "solution.js",
    extensions: ["js", "mjs", "cjs"],
    starter: (parameters) => `function solution(${names(parameters)}) {\n  \n}\n`,
  },
};

export const languageOf = (fileName: string): CheckLanguage | undefined =>
  CHECK_LANGUAGES.find((id) =>
    LANGUAGES[id].extensions.some((extension) => fileName.toLowerCase().endsWith(`.${extension}`)),
  );

/** The language that the reader takes some code to be in. */
export function languageIn(lesson: LessonId, code: string): CheckLanguage | undefined {
  try {
    parse(lesson, code);
  } catch (error) {
    const { fault } = error as ChalkstepError;
    if (fault?.code === "is-solution") return fault.language;
  }
  return undefined;
}

export function starterCode(lesson: string, language: CheckLanguage): string {
  const { parameters, answersText } = rulesOf(lesson);
  return LANGUAGES[language].starter(parameters, answersText);
}

/** As an editor holds it: with no byte-order mark, and one kind of line end. */
export const plainCode = (code: string): string =>
  code.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
