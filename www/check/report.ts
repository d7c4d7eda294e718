// A result with the code that earned it, as the command and the test programs hand it to the page.

import * as v from "valibot";
import { lessons, solve } from "../lib/api.js";
import { coded } from "../lib/engine.js";
import type { LessonId } from "../lib/types.js";
import { claimsFormat } from "../platform/formats.js";
import { CHECK_LANGUAGES } from "../platform/link.js";
import { growthSchema } from "./growth/growth.js";
import { plainCode } from "./languages.js";
import { type Finding, resultSchema } from "./result.js";
import { answerIn } from "./session.js";

export const REPORT_HEAD = { format: "chalkstep-check", version: 1 } as const;
export const REPORT_FILE = "chalkstep-result.json";
/** In characters. */
export const LONGEST_CODE = 200_000;

const strategiesOf = (lesson: string) => lessons().find(({ id }) => id === lesson)?.strategies;

const schema = v.object({
  lesson: v.pipe(
    v.string(),
    v.check((name) => strategiesOf(name) !== undefined),
  ),
  language: v.picklist(CHECK_LANGUAGES),
  result: resultSchema,
  growth: v.optional(growthSchema),
  code: v.pipe(v.string(), v.maxLength(LONGEST_CODE), v.transform(plainCode)),
});

export type Report = v.InferOutput<typeof schema>;

/** Whether our own solver bears a finding out. It throws if the input is not one of the lesson. */
export function isBorneOut(lesson: string, { input, expected, outcome }: Finding): boolean {
  return solve(lesson as LessonId, input) === expected && answerIn(outcome, expected) !== expected;
}

export const isReport = (text: string) => claimsFormat(text, REPORT_HEAD.format);

/** The lesson that a result names, whose engine must be there before it is read. */
export const lessonNamedIn = (text: string) => /"lesson"\s*:\s*"([^"]*)"/.exec(text)?.[1];

export function readReport(text: string): Report {
  let version: unknown;
  try {
    const stored = JSON.parse(text);
    version = stored.version;
    const report = v.parse(schema, stored);
    const { lesson, result, growth } = report;
    const isSound = result.verdict !== "failed" || isBorneOut(lesson, result);
    const isKnown = !growth || strategiesOf(lesson)?.includes(growth.strategy);
    if (isSound && isKnown && version === REPORT_HEAD.version) return report;
  } catch {
    // Whatever is wrong inside it, the remedy is the same.
  }
  const code = Number(version) > REPORT_HEAD.version ? "newer" : "badFile";
  throw coded(code, "The result cannot be read.");
}
