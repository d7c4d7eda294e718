// Homework's rules, which the whole engine holds. Both the pages and the worker ask them.

import { call } from "../../lib/engine.js";
import type {
  Flaw,
  FoundCode,
  HandInInfo,
  HomeworkInfo,
  Standing,
  Task,
} from "../../lib/generated/chalkstep.js";

export type { Flaw, HandInInfo as HandIn, HomeworkInfo as Homework, Standing, Task };

/** `null` is the answer that nothing fits. */
export type Guess = number | null | undefined;
/** Nothing, where a question is unanswered. */
export type Mark = boolean | undefined;

interface Requests {
  limits(given: object): Record<"name" | "title" | "questions", number>;
  make(given: {
    serial: number;
    title: string;
    concepts: string[];
    questions: number;
  }): HomeworkInfo | Flaw;
  readSet(given: { set: string }): HomeworkInfo | Flaw;
  handIn(given: { set: string; name: string; picks: Guess[] }): HandInInfo | Flaw;
  readHandIn(given: { code: string }): HandInInfo | Flaw;
  find(given: { text: string; most: number }): FoundCode[];
  /** These two take only codes that have been read. */
  tasks(given: { code: string }): Task[];
  standings(given: { set: string; codes: string[] }): Standing[];
}

export const rules = <Name extends keyof Requests>(
  request: Name,
  given: Parameters<Requests[Name]>[0],
): ReturnType<Requests[Name]> => call((engine) => engine.homework(request, given));

export const isFlaw = (answer: object | Flaw): answer is Flaw => typeof answer === "string";
