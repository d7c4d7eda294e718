// A lesson's cases, shrinker and known mistakes, which all live in Rust.

import { call } from "../lib/engine.js";
import type { Answer, Parameter, RawChecker, Tier, Trial } from "../lib/generated/chalkstep.js";

export type { Answer, Tier, Trial };

export class Checker {
  readonly #raw: RawChecker;
  readonly count: number;
  /** The parameters of the judge's `solution`. */
  readonly parameters: Parameter[];

  constructor(lesson: string) {
    this.#raw = call((engine) => new engine.RawChecker(lesson));
    this.count = call(() => this.#raw.count());
    this.parameters = call(() => this.#raw.parameters());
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

/** Call `free` when done with it. */
export const openChecker = async (lesson: string): Promise<Checker> => new Checker(lesson);

/** An empty JavaScript `solution` with the judge's signature. */
export async function starterCode(lesson: string): Promise<string> {
  const checker = await openChecker(lesson);
  checker.free();
  return `function solution(${checker.parameters.map(({ name }) => name).join(", ")}) {\n  \n}\n`;
}
