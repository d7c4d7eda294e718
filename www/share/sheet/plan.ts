// Which exercises a set holds. A printed set is stored data: any change to what is chosen here
// needs a new edition.

import type { Exercises } from "../../kit/exercises.js";
import { infoOf, plainStrategy } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { sceneOf } from "../../kit/scene.js";
import {
  exercise,
  generate,
  type Input,
  type Probe,
  print,
  type Question,
  type Run,
  trace,
} from "../../lib/index.js";
import { partsOf } from "../../player/input/source.js";
import { Lots } from "./lots.js";
import { LONGEST_WORKING, MOST_EXERCISES, type SetName, WHOLE } from "./set.js";

/** In the first edition, exercise `n` of set `s` has the seed `100·s + n`. */
const SEEDS_IN_A_SET = 100;
/** How many exercises are made for a topic before it counts as used up. */
const TRIES = 40 * MOST_EXERCISES;
/** A generated input's working is neither trivial nor a chore. */
const FAIR_WORKING = { least: 2, most: 24 };

/** All that decides a sheet. */
export interface Order {
  set: SetName;
  count: number;
  topics: string[];
  /** The teacher's inputs. Without them, each exercise has a generated one. */
  own?: { inputs: Input[]; strategy: string };
}

/** With no question, the whole input is to be solved. */
export interface Entry {
  input: Input;
  strategy: string;
  question?: Question;
  /** Orders the question's options. */
  seed?: number;
}

export interface Plan {
  entries: Entry[];
  /** The teacher's inputs that the sheet draws on. */
  inputs: Input[];
  /** What was left out of the teacher's inputs, each by its index. */
  tooLarge: number[];
  tooLong: number[];
}

interface Candidate extends Entry {
  /** It is a repeat if an exercise on the sheet has any of these. */
  gists: string[];
  /** How many milestones its picture shows, where that could answer an earlier question. */
  shown?: number;
  /** On one input, two questions with the same point are one. */
  point?: string;
}

type Pile = Iterator<Candidate>;

export function withRun<Result>(
  lesson: Lesson,
  { input, strategy }: Entry,
  use: (run: Run) => Result,
): Result {
  const run = trace(lesson.id, input, { strategy });
  try {
    // Questions and counts go no further than what has been scouted.
    run.seek(run.length);
    return use(run);
  } finally {
    run.free();
  }
}

/** Finds that reach one root, or cuts at one depth, differ only in their names. */
function pointOf(probe: Probe): string | undefined {
  if (probe.kind === "spared") return `depth ${probe.prefix.length}`;
  if (!("forest" in probe) || probe.forest.contents.kind !== "forest") return undefined;
  return probe.forest.contents.nodes[probe.way.at(-1) ?? 0]?.item.name;
}

/** One from each pile in turn, for as long as any has one that `isNew`. */
function* dealt(piles: Pile[], isNew: (candidate: Candidate) => boolean): Generator<Candidate> {
  for (let pile = piles.shift(); pile; pile = piles.shift()) {
    let top = pile.next();
    while (!top.done && !isNew(top.value)) top = pile.next();
    if (top.done) continue;
    piles.push(pile);
    yield top.value;
  }
}

class Planner {
  readonly lots: Lots;

  constructor(
    readonly lesson: Lesson,
    readonly paper: Exercises,
    seed: number,
  ) {
    this.lots = new Lots(seed);
  }

  whole(input: Input): Candidate & { length: number } {
    const { lesson } = this;
    const entry = { input, strategy: plainStrategy(lesson) };
    return withRun(lesson, entry, (run) => {
      const length = run.count(lesson.milestones).known;
      const gists = [`${WHOLE} ${print(lesson.id, input)}`];
      if (length === 0 || length > LONGEST_WORKING) return { ...entry, gists, length };
      // Two inputs with one working are one exercise, however they are written.
      const working = Array.from({ length }, (_, nth) => {
        run.seekNth(lesson.milestones, nth + 1);
        return this.paper.working(sceneOf(run, input, entry.strategy));
      });
      return { ...entry, gists: [...gists, working.join()], length };
    });
  }

  asked(run: Run, entry: Entry, question: Question): Candidate {
    const probe = run.pose(question)?.probe;
    // Without its kind, as two questions on one picture tell each other's answers.
    const gists = [JSON.stringify({ ...probe, kind: undefined })];
    if (probe) return { ...entry, question, gists, point: pointOf(probe) };
    const asked = run.ask(question.stop);
    const { gist } = this.paper.ask(sceneOf(run, entry.input, entry.strategy), asked);
    return { ...entry, question, gists: [gist], shown: run.count(this.lesson.milestones).taken };
  }

  *generated(topic: string): Generator<Candidate> {
    const { lesson, lots } = this;
    for (let tries = 0; tries < TRIES; tries++) {
      if (topic === WHOLE) {
        const made = this.whole(generate(lesson.id, ...lots.oneOf(this.paper.makers), lots.seed()));
        if (made.length >= FAIR_WORKING.least && made.length <= FAIR_WORKING.most) yield made;
      } else {
        const { recipe, strategy, question } = exercise(lesson.id, topic, lots.seed());
        const entry = { input: generate(lesson.id, ...partsOf(recipe)), strategy };
        yield withRun(lesson, entry, (run) => this.asked(run, entry, question));
      }
    }
  }

  /** A draw takes the best questions first, so a small one leads and a large one backs it up. */
  *drawn(entry: Entry, concept: string, share: number, isSolved: boolean): Generator<Candidate> {
    const { lesson, lots, paper } = this;
    for (const wanted of [share, 2 * MOST_EXERCISES]) {
      const seed = lots.seed();
      const found = withRun(lesson, entry, (run) => {
        const all = run.draw([concept], wanted, seed).map((it) => this.asked(run, entry, it));
        // A picture from late in the run would show most of the whole input's answer.
        const half = run.count(lesson.milestones).known / 2;
        return isSolved && paper.spacing ? all.filter(({ shown = 0 }) => shown < half) : all;
      });
      yield* lots.shuffled(found);
    }
  }

  clashes(one: Candidate, other: Candidate): boolean {
    if (one.gists.some((gist) => other.gists.includes(gist))) return true;
    const [a, b] = [one.question?.stop, other.question?.stop];
    if (one.input !== other.input || !a || !b) return false;
    if (one.point !== undefined && one.point === other.point) return true;
    if (a.position === b.position || (a.position < b.reveal && b.position < a.reveal)) return true;
    if (one.shown === undefined || other.shown === undefined) return false;
    return Math.abs(one.shown - other.shown) < (this.paper.spacing ?? 0);
  }
}

function firstEdition(lesson: Lesson, { firstEdition = [] }: Exercises, order: Order): Entry[] {
  return Array.from({ length: firstEdition.length > 0 ? order.count : 0 }, (_, index) => {
    const [generator = "", size = 0] = firstEdition[index % firstEdition.length] ?? [];
    const input = generate(lesson.id, generator, size, order.set.seed * SEEDS_IN_A_SET + index);
    return { input, strategy: plainStrategy(lesson) };
  });
}

/** `breathe` is called between exercises, with the share that is done. */
export async function planSheet(
  lesson: Lesson,
  paper: Exercises,
  order: Order,
  breathe?: (share: number) => Promise<void>,
): Promise<Plan> {
  const { set, count, own } = order;
  const plan: Plan = { entries: [], inputs: [], tooLarge: [], tooLong: [] };
  if (!set.edition) return { ...plan, entries: firstEdition(lesson, paper, order) };

  const planner = new Planner(lesson, paper, set.seed);
  const { lots } = planner;
  const chosen: Candidate[] = [];
  const isNew = (one: Candidate) => !chosen.some((other) => planner.clashes(one, other));
  const concepts = infoOf(lesson)
    .concepts.map(({ id }) => id)
    .filter((id) => order.topics.includes(id));
  const hasWhole = order.topics.includes(WHOLE);

  const wholes: Candidate[] = [];
  for (const [index, input] of own?.inputs.slice(0, MOST_EXERCISES).entries() ?? []) {
    await breathe?.(0);
    if (paper.columns(input) > 2) {
      plan.tooLarge.push(index);
      continue;
    }
    const text = print(lesson.id, input);
    if (plan.inputs.some((other) => print(lesson.id, other) === text)) continue;
    plan.inputs.push(input);
    const whole = hasWhole && planner.whole(input);
    if (whole && whole.length > LONGEST_WORKING) plan.tooLong.push(index);
    else if (whole) wholes.push(whole);
  }

  const share = Math.ceil(count / (concepts.length * plan.inputs.length || 1));
  const drawn = (concept: string, strategy: string) =>
    lots.shuffled(plan.inputs).map((input) => {
      const isSolved = wholes.some((whole) => whole.input === input);
      return planner.drawn({ input, strategy }, concept, share, isSolved);
    });
  const piles = own
    ? [
        lots.shuffled(wholes).values(),
        ...lots.shuffled(concepts).map((concept) => dealt(drawn(concept, own.strategy), isNew)),
      ]
    : lots.shuffled(hasWhole ? [WHOLE, ...concepts] : concepts).map((it) => planner.generated(it));
  for (const candidate of dealt(piles, isNew)) {
    if (chosen.push(candidate) === count) break;
    await breathe?.(chosen.length / count);
  }
  // The topics took turns, which must not show.
  plan.entries = lots
    .shuffled(chosen)
    .map(({ input, strategy, question }) => ({ input, strategy, question, seed: lots.seed() }));
  return plan;
}
