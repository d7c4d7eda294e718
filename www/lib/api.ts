import { amount, checked, list, named, whole } from "./arguments.js";
import { call } from "./engine.js";
import { packed } from "./pack.js";
import { reads } from "./reads.js";
import { Game, Run } from "./run.js";
import type {
  Answer,
  Case,
  Exercise,
  GivenInput,
  Input,
  LessonId,
  LessonInfo,
  Options,
  Syntax,
} from "./types.js";

/** The longest text that is read, in bytes. */
export const MAX_TEXT_BYTES = 16 * 2 ** 20;

/** Text far past the limit is cut before it is copied into wasm, where it is still refused. */
const bounded = (text: string): string => text.slice(0, MAX_TEXT_BYTES + 1);
const portable = (input: unknown): unknown =>
  typeof input === "string" ? bounded(input) : packed(input);

/** The lessons, with their strategies, mistakes, generators, views, modes and kinds of step. */
export const lessons = (): LessonInfo[] => call((engine) => engine.lessons());

/** Reads every case in `text`. */
export function parse<L extends LessonId>(lesson: L, text: string, options?: Options): Case<L>[] {
  return call((engine) =>
    engine.parse(named(lesson, "lesson"), bounded(named(text, "text")), checked(options)),
  );
}

/** The answer by the tuned path; for a mistake's id, the answer that the mistake gives. */
export function solve<L extends LessonId>(
  lesson: L,
  input: GivenInput<L> | string,
  options?: Options,
): Answer {
  const id = named(lesson, "lesson");
  // An exception cannot unwind through wasm, so it waits for the count to end.
  const thrown: unknown[] = [];
  const answer = call((engine) => {
    const given = checked(options);
    function report(share: number): void {
      try {
        if (thrown.length === 0) given.onProgress?.(share);
      } catch (error) {
        thrown.push(error);
      }
    }
    return engine.solve(id, portable(input), given, given.strategy, given.onProgress && report);
  });
  if (thrown.length > 0) throw thrown[0];
  return answer;
}

/** A run at position 0. Call `free` when done with it. */
export function trace<L extends LessonId>(
  lesson: L,
  input: GivenInput<L> | string,
  options?: Options,
): Run<L> {
  const id = named(lesson, "lesson");
  return call((engine) => {
    const given = checked(options);
    return new Run(new engine.RawRun(id, portable(input), given, given.strategy));
  }, id);
}

/** The game after `moves`. Call `free` when done with it. */
export function play<L extends LessonId>(
  lesson: L,
  input: GivenInput<L>,
  moves: number[],
): Game<L> {
  const id = named(lesson, "lesson");
  return call((engine) => {
    const made = Uint32Array.from(list(moves, "moves"), (move) => amount(move, "move"));
    return new Game(new engine.RawGame(id, portable(input), made));
  });
}

/** Text that reads back as `input`. */
export function print<L extends LessonId>(
  lesson: L,
  input: GivenInput<L> | string,
  syntax: Syntax = "plain",
): string {
  return call((engine) =>
    engine.print(named(lesson, "lesson"), portable(input), named(syntax, "syntax")),
  );
}

/** The same input for the same generator, size and seed, in every release. */
export function generate<L extends LessonId>(
  lesson: L,
  generator: string,
  size: number,
  seed: number,
): Input<L> {
  const [id, name] = [named(lesson, "lesson"), named(generator, "generator")];
  return call((engine) => engine.generate(id, name, whole(size, "size"), whole(seed, "seed")));
}

/** A question on `concept`, with a small input of its own: the same for a seed, in every release. */
export function exercise(lesson: LessonId, concept: string, seed: number): Exercise {
  const [id, name] = [named(lesson, "lesson"), named(concept, "concept")];
  return call((engine) => engine.exercise(id, name, whole(seed, "seed")));
}

/** The lesson that `text` plainly belongs to, if any. */
export function recognise(text: string): LessonId | undefined {
  const start = bounded(named(text, "text"));
  const alike = lessons().filter(({ id }) => call((engine) => engine.resembles(id, start)));
  // Edges between numbers look like a land too, but one that lacks its height.
  return ((alike.length > 1 && alike.find(({ id }) => reads(id, start))) || alike[0])?.id;
}

/** The positions, in the strategy that `mistake` varies and in it, where they first decide differently. */
export function parting<L extends LessonId>(
  lesson: L,
  input: GivenInput<L>,
  mistake: string,
): [number, number] | undefined {
  return call((engine) =>
    engine.parting(named(lesson, "lesson"), portable(input), named(mistake, "mistake")),
  );
}

/** A small input, found by search, on which `mistake` is wrong: text that `parse` reads. */
export function counterexample(lesson: LessonId, mistake: string): string {
  return call((engine) =>
    engine.counterexample(named(lesson, "lesson"), named(mistake, "mistake")),
  );
}

/** The indexes of a minimal set of conditions that no line-up meets; none if the count is not 0. */
export const conflict = (input: Input<"photo">): number[] =>
  call((engine) => engine.conflict(portable(input)));
