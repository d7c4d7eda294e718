import { amount, list, named, record, wrong } from "./arguments.js";
import { call, coded, trapCount } from "./engine.js";
import type { RawGame, RawRun } from "./generated/chalkstep.js";
import type {
  Answer,
  Area,
  Horizon,
  Item,
  Kind,
  LessonId,
  Lessons,
  Posed,
  Question,
  Snapshot,
  Step,
  Stop,
  View,
  ViewId,
} from "./types.js";

/** Owns something in wasm memory until `free`. */
class Handle<Raw extends { free(): void }> {
  #raw: Raw | undefined;
  readonly #traps = trapCount();

  constructor(raw: Raw) {
    this.#raw = raw;
  }

  protected use<Result>(action: (raw: Raw) => Result): Result {
    const raw = this.#raw;
    if (!raw) throw coded("freed", "This run has been freed.");
    if (this.#traps !== trapCount())
      throw coded("trap", "This run was lost when the engine stopped.");
    return call(() => action(raw));
  }

  /** Gives the memory back. Safe to call twice. */
  free(): void {
    const raw = this.#raw;
    this.#raw = undefined;
    // After a trap its address may belong to something else.
    if (this.#traps === trapCount()) raw?.free();
  }
}

/** A lazy iterator of steps that can also move to any position. */
export class Run<L extends LessonId = LessonId>
  extends Handle<RawRun>
  implements IterableIterator<Step<L>>
{
  readonly #masks = new Map<string, number>();

  /** Names are slow to pass into wasm, and a player asks for the same ones in every frame. */
  #maskOf(raw: RawRun, kinds: readonly Kind<L>[]): number {
    const names = list(kinds, "kinds");
    const key = JSON.stringify(names);
    const mask = this.#masks.get(key) ?? raw.kinds(names);
    this.#masks.set(key, mask);
    return mask;
  }

  /** Steps taken so far. */
  get position(): number {
    return this.use((raw) => raw.position());
  }

  /** All steps. Runs to the end once, on first use, and leaves the position alone. */
  get length(): number {
    return this.use((raw) => raw.length());
  }

  /** Present at the last position. */
  get answer(): Answer | undefined {
    return this.use((raw) => raw.answer());
  }

  /** Counted work so far, in the lesson's unit. */
  get work(): number {
    return this.use((raw) => raw.work());
  }

  next(): IteratorResult<Step<L>, undefined> {
    const value: Step<L> | undefined = this.use((raw) => raw.step());
    return value ? { value, done: false } : { value, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }

  /** Moves to `position`, held to the run's length. */
  seek(position: number): void {
    if (typeof position !== "number") throw wrong("position", "a number", position);
    this.use((raw) => raw.seek(amount(position, "position")));
  }

  /** The state on show: equal at equal positions, however they were reached. */
  snapshot(): Snapshot<L> {
    return this.use((raw) => raw.snapshot());
  }

  /** The structures that the strategy holds, each cut down to the part in use. */
  views(): View<L>[] {
    return this.use((raw) => raw.views());
  }

  /** The entries `from` up to `to` of a view that is too long to carry them, as a gallery is. */
  items(view: ViewId<L>, from: number, to: number): Item[] {
    return this.use((raw) =>
      raw.items(named(view, "view"), amount(from, "start"), amount(to, "end")),
    );
  }

  /** A part of the state that is too large for a snapshot. */
  peek(request: Lessons[L]["request"]): Lessons[L]["part"] {
    return this.use((raw) => raw.peek(request));
  }

  /** Looks about `effort` steps further ahead, so that a long run can be measured in slices. */
  explore(effort: number): Horizon {
    return this.use((raw) => raw.explore(amount(effort, "effort")));
  }

  /** How many steps of these kinds lie behind the position, and behind the horizon. */
  count(kinds: readonly Kind<L>[]): { taken: number; known: number } {
    const [taken = 0, known = 0] = this.use((raw) => raw.counts(this.#maskOf(raw, kinds)));
    return { taken, known };
  }

  /** Moves to the `nth` step of these kinds: the start for 0, the end if there are fewer. */
  seekNth(kinds: readonly Kind<L>[], nth: number): void {
    this.use((raw) => raw.seekNth(this.#maskOf(raw, kinds), amount(nth, "count")));
  }

  /** Moves to the last position that has taken at most `work`. */
  seekWork(work: number): void {
    this.use((raw) => raw.seekWork(amount(work, "work")));
  }

  /** Moves past the current round, region or subtree, but not past the horizon. */
  skip(): void {
    this.use((raw) => raw.skip());
  }

  /** Triples of a first position, a last one, and the steps of these kinds between them. */
  density(kinds: readonly Kind<L>[]): Uint32Array {
    return this.use((raw) => raw.density(this.#maskOf(raw, kinds)));
  }

  /** Up to `wanted` questions, spread up to the horizon. Moves the position. */
  planQuiz(wanted: number, seed: number): Stop[] {
    return this.use((raw) =>
      raw.planQuiz(amount(wanted, "number of questions"), amount(seed, "seed")),
    );
  }

  /** Moves to `stop` and gives its question. */
  ask(stop: Stop): Lessons[L]["question"] {
    return this.use((raw) => raw.ask(record(stop, "stop")));
  }

  /** Moves to `stop` and grades a pick, or the claim that there is none. */
  grade(stop: Stop, guess: number | undefined): { right: boolean; reason: Lessons[L]["reason"] } {
    return this.use((raw) =>
      raw.grade(record(stop, "stop"), guess == null ? undefined : amount(guess, "guess")),
    );
  }

  /** Up to `wanted` questions of the pool, up to the horizon, with the concepts in turn. Moves the position. */
  draw(concepts: readonly string[], wanted: number, seed: number): Question[] {
    return this.use((raw) =>
      raw.draw(
        list(concepts, "concepts"),
        amount(wanted, "number of questions"),
        amount(seed, "seed"),
      ),
    );
  }

  /** The first question of these concepts at `position` or soon after, up to the horizon. Moves the position. */
  questionFrom(concepts: readonly string[], position: number): Question | undefined {
    return this.use((raw) =>
      raw.questionFrom(list(concepts, "concepts"), amount(position, "position")),
    );
  }

  /** Moves to a question on a structure and gives it. Any other is for `ask` and `grade`, by its stop. */
  pose(question: Question): Posed | undefined {
    return this.use((raw) => raw.pose(record(question, "question")));
  }

  /** Moves to any question of the pool and gives a right guess. */
  solution(question: Question): number | undefined {
    return this.use((raw) => raw.solution(record(question, "question")));
  }

  /** Moves to any question of the pool and says whether a guess is right. */
  mark(question: Question, guess: number | undefined): boolean {
    return this.use((raw) =>
      raw.mark(record(question, "question"), guess == null ? undefined : amount(guess, "guess")),
    );
  }
}

/** A problem after some moves by hand. */
export class Game<L extends LessonId = LessonId> extends Handle<RawGame> {
  get view(): Lessons[L]["play"] {
    return this.use((raw) => raw.view());
  }

  peek(request: Lessons[L]["request"]): Lessons[L]["part"] {
    return this.use((raw) => raw.peek(request));
  }

  /** The moves within an area, for a game that has too many for its view. */
  moves(area: Area): Lessons[L]["move"][] {
    return this.use((raw) => raw.moves(record(area, "area")));
  }
}
