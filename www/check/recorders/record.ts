// Records a solution in any language, and holds what it answers against a plain run.

import { parse, print } from "../../lib/api.js";
import type { Case, Input, LessonId } from "../../lib/types.js";
import type { CheckLanguage } from "../../platform/link.js";
import type { Finding, Outcome } from "../result.js";
import type { Runner, Submission } from "../runner.js";
import { SECONDS, Session } from "../session.js";
import { Checker, rulesOf } from "../suite.js";
import type { Shot, Take, Unrecorded } from "./take.js";

export const RECORDING_HEAD = { format: "chalkstep-recording", version: 1 } as const;
export const RECORDING_FILE = "chalkstep-recording.json";
/** An input up to this long is a small case, which gets that limit of time. */
const SMALL_INPUT = 2000;

export interface Subject extends Submission, Pick<Finding, "input" | "leftOver"> {
  lesson: string;
  language: CheckLanguage;
}

/** The pieces of the file; or why there is none, which may be that the code cannot be run at all. */
export type Recorded =
  | { pieces: string[]; outcome: Outcome; stop: Take["stop"] }
  | { unrecorded: Unrecorded }
  | { unusable: Outcome };

export const isBeyondJudge = (read?: Case): boolean =>
  Boolean(read?.warnings.some(({ code }) => code === "beyond-judge"));

/** The judge's argument form, unless the input holds something that the judge cannot pass. */
export function argumentsOf(lesson: LessonId, input: Input): string | undefined {
  const { parameters } = rulesOf(lesson);
  const values: unknown[] = parameters.map(({ name }) => Reflect.get(input, name));
  const text = values.map((value) => JSON.stringify(value)).join(", ");
  const lines = values.flat().filter((value) => typeof value === "string");
  if (lines.some((line) => line.length !== lines[0]?.length)) return undefined;
  try {
    const again = parse(lesson, text)[0]?.input;
    return again && print(lesson, again) === print(lesson, input) ? text : undefined;
  } catch {
    return undefined;
  }
}

const limitMsOf = ({ lesson, input }: Subject): number =>
  1000 * (input.length < SMALL_INPUT ? rulesOf(lesson).judge.smallSeconds : SECONDS.largest);

async function runPlainly(subject: Subject, made: Runner | Promise<Runner>, signal?: AbortSignal) {
  const runner = await made;
  const checker = new Checker(subject.lesson);
  const session = new Session(runner, checker, signal);
  try {
    const opened = await session.open();
    if (opened.kind !== "ready") return { unusable: opened };
    let loaded = (await session.load()).outcome;
    const withoutOwnCalls = loaded.kind !== "ready" && Boolean(opened.ownCall);
    if (withoutOwnCalls) loaded = (await session.load({ withoutOwnCalls })).outcome;
    if (loaded.kind !== "ready") return { unusable: loaded };
    const { input, leftOver } = subject;
    const conditions = { earlier: leftOver?.earlier, withoutOwnCalls, limitMs: limitMsOf(subject) };
    const attempt = await session.afresh({ ...checker.case(0), input }, conditions);
    return { ...attempt, conditions };
  } finally {
    session.close();
    checker.free();
  }
}

const gist = (outcome: Outcome): string =>
  outcome.kind === "returned" ? `${outcome.type} ${outcome.text}` : outcome.kind;

export async function recordSolution(
  subject: Subject,
  runner: Runner | Promise<Runner>,
  record: (shot: Shot) => Promise<Take | Unrecorded>,
  signal?: AbortSignal,
): Promise<Recorded> {
  const { lesson, language, code, parameters, entry, input, leftOver } = subject;
  const shot = { code, parameters, entry, input, earlier: leftOver?.earlier };
  // The two builds of C++ take seconds each, so they overlap.
  const [plain, early] = await Promise.all([
    runPlainly(subject, runner, signal),
    language === "cpp" ? record({ ...shot, runOnMs: limitMsOf(subject) }) : undefined,
  ]);
  if (plain.unusable) return { unusable: plain.unusable };
  const { outcome, conditions } = plain;
  const runOnMs = outcome.kind === "time-out" ? 1 : 1000 + 3 * plain.ms;
  const take =
    early ?? (await record({ ...shot, withoutOwnCalls: conditions.withoutOwnCalls, runOnMs }));
  if ("reason" in take) return { unrecorded: take };
  // Watching is slow, so a run that outlasts its recording has shown nothing against the plain one.
  const isLate = take.outcome.kind === "time-out" && take.events.some(Boolean);
  if (!isLate && gist(take.outcome) !== gist(outcome)) return { unrecorded: { reason: "changed" } };
  const stop = isLate && take.stop === "finished" ? "seconds" : take.stop;
  const head = JSON.stringify({ ...RECORDING_HEAD, lesson, language, code, input, outcome });
  const pieces = [`${head.slice(0, -1)},"events":[\n`, ...take.events, `["end","${stop}"]]}\n`];
  return { pieces, outcome, stop };
}
