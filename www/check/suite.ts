// A lesson's cases, shrinker and known mistakes, which all live in Rust.

import { call } from "../lib/engine.js";
import type {
  Answer,
  Judge,
  Parameter,
  RawChecker,
  Tier,
  Trial,
} from "../lib/generated/chalkstep.js";

export type { Answer, Parameter, Tier, Trial };

/** Call `free` when done with it. */
export class Checker {
  readonly #raw: RawChecker;
  readonly count: number;
  /** The parameters of the judge's `solution`. */
  readonly parameters: Parameter[];
  readonly judge: Judge;

  constructor(lesson: string) {
    this.#raw = call((engine) => new engine.RawChecker(lesson));
    this.count = call(() => this.#raw.count());
    this.parameters = call(() => this.#raw.parameters());
    this.judge = call(() => this.#raw.judge());
  }

  case(index: number): Trial {
    return call(() => this.#raw.trial(index));
  }

  /** The numbers that a test program rebuilds the case from. */
  recipe(index: number): Int32Array {
    return call(() => this.#raw.recipe(index));
  }

  /** Starts to shrink a case that fails: try each `candidate`, and `report` on it. */
  shrink(index: number): void {
    call(() => this.#raw.shrink(index));
  }

  candidate(): Trial | undefined {
    return call(() => this.#raw.candidate());
  }

  report(stillFails: boolean): void {
    call(() => this.#raw.report(stillFails));
  }

  /** Notes a solution's answer to a case, and says whether a known mistake may still match. */
  observe(index: number, answer: Answer): boolean {
    return call(() => this.#raw.observe(index, answer));
  }

  /** The known mistakes that match every answer observed. */
  mistakes(): string[] {
    return call(() => this.#raw.mistakes());
  }

  free(): void {
    try {
      call(() => this.#raw.free());
    } catch {
      // It was lost in a trap, and that error is the one to report.
    }
  }
}

/** What the judge passes to a lesson's solutions, and how it runs them. */
export function rulesOf(lesson: string) {
  const checker = new Checker(lesson);
  const answersText = typeof checker.case(0).expected === "string";
  checker.free();
  return { parameters: checker.parameters, judge: checker.judge, answersText };
}

/** Arguments as the Java and C++ drivers read them: rows, columns, one more number, the cells. */
export function tableOf(input: string, parameters: Parameter[]): string {
  const values: unknown[] = JSON.parse(`[${input}]`);
  const part = (name: string) => values[parameters.findIndex((it) => it.part === name)];
  const codes = (line: string) => Array.from(line, (character) => character.charCodeAt(0));
  const rows = (part("matrix") as number[][]) ?? (part("lines") as string[]).map(codes);
  return [
    rows.length,
    rows[0]?.length,
    part("number") ?? 0,
    ...rows.map((row) => row.join(" ")),
  ].join(" ");
}

/** The judge's first example, in its argument form. */
export function firstCase(lesson: string): string {
  const checker = new Checker(lesson);
  const { input } = checker.case(0);
  checker.free();
  return input;
}
