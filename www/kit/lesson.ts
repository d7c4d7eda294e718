// What a lesson gives the page. Every list of names is checked against the engine's own.

import type {
  Fault,
  GeneratorId,
  Input,
  Item,
  Kind,
  LessonId,
  Lessons,
  Level,
  Measurement,
  ServedMode,
  Step,
  StrategyId,
  View,
  ViewId,
} from "../lib/index.js";
import type { Sentences } from "../words/catalogue.js";
import type { Editor } from "./editor.js";
import type { Exercises } from "./exercises.js";
import type { Guide } from "./guide.js";
import type { GameTurns, Questions } from "./practice.js";
import type { Scene } from "./scene.js";
import type { Picture } from "./stage/picture.js";

/** A value for each of one lesson's ids. Shared code, which may hold any lesson, looks up any id. */
type Each<L extends LessonId, Id extends string, Value> = LessonId extends L
  ? Record<string, Value>
  : Record<Id, Value>;

export interface Named {
  name: string;
  /** One line on what it is or shows. */
  note: string;
}

export interface StrategyWords<L extends LessonId> extends Named {
  complexity?: string;
  /** Why it beat a strategy that is listed before it, or lost to one, from the end of its run. */
  won?(scene: Scene<L>): string;
  lost?(scene: Scene<L>): string;
}

export type StepSentences<L extends LessonId> = Sentences<Lessons[L]["step"], "kind", Scene<L>>;

export interface LessonWords<L extends LessonId = LessonId> {
  problem: string;
  /** What strategies race on. */
  unit: string;
  /** What a generator's size counts. */
  sizeUnit: string;
  skip: string;
  size(input: Input<L>): string;
  /** The sentence before the first step. */
  start: string;
  steps: StepSentences<L>;
  /** The result so far. */
  status(scene: Scene<L>): string;
  /** The puzzle as text. */
  describe(scene: Scene<L>): string;
  /** The scrubber's label for a phase that starts at this step. */
  phase(step: Step<L>): string;
  /** Pseudocode: a line for every kind of step, and any others that `programs` names. */
  code: Record<Kind<L>, string> & Record<string, string>;
  counters: Partial<Record<Kind<L>, string>>;
  /** Strategies and mistakes. A mistake's note says why it is wrong. */
  strategies: Each<L, StrategyId<L>, StrategyWords<L>>;
  /** A short name for each picture. */
  stages: Record<string, string>;
  /** The title of each view. */
  views: Each<L, ViewId<L>, (view: View<L>, scene: Scene<L>) => string>;
  /** Words for the entries of a list, where their own names will not do. */
  items?: Partial<Record<ViewId<L>, (item: Item, scene: Scene<L>) => string>>;
  examples: Record<string, Named>;
  generators: Each<L, GeneratorId<L>, string>;
  /** The label of the button that `repair` offers. */
  repair?: string;
  /** The label of the button that `opensAs` offers, and what it says when there is no text. */
  opensAs?: { label: string; nothing: string };
}

/** Text to read, or a recipe `generator.size.seed`. */
export type Source = { text: string } | { recipe: string };

/** Keys of `code`; an inner list is indented. The key `Kind_variant` lights up for `Kind`. */
export type Program<Line = string> = readonly (Line | Program<Line>)[];

/** A picture of `scene`, moving on from `before` if that is given. */
export type Staging<L extends LessonId = LessonId> = (
  scene: Scene<L>,
  before?: Scene<L>,
) => Picture;

/** All that Watch needs. `Words` is the type of the lesson's English. */
export interface Watching<L extends LessonId, Words extends LessonWords<L>> {
  words(): Words;
  /** The first is what the lesson opens on. */
  examples: Record<keyof Words["examples"], Source>;
  /** The problem's number on the judge, and the judge's examples. */
  judge?: { number: number; examples: string[] };
  programs: Each<L, StrategyId<L>, Program<keyof Words["code"] & string>>;
  /** Real code, by a path that ends `STRATEGY/FILE`. A comment `@ Kind` marks a step's line. */
  listings?: Record<string, () => Promise<string>>;
  /** The main variables at this moment, under the names that the listings give them. */
  variables?(scene: Scene<L>): [name: string, value: string][];
  /** The first of these lists that a strategy holds goes under the stage. */
  strip?: ViewId<L>[];
  /** The key events that the scrubber marks. */
  milestones: Kind<L>[];
  /** The sizes at which the plot of work measures its generator's inputs. */
  plotSizes: number[];
  /** For worksheets, which also need the cover's `predict`. */
  exercises?: Load<Exercises<L>>;
  /** How the home page plays the first example. */
  preview: { strategy?: StrategyId<L>; level: Level; speed: number; from: number };
  /** The puzzle first. Each other is offered to a strategy that holds a view with its id. */
  stages: Record<keyof Words["stages"], Staging<L>>;
  /** What takes the stage when nothing is chosen. Play stays with the `phase`, so as not to flicker. */
  follow?(
    scene: Scene<L>,
    isRacing: boolean,
  ): {
    phase: keyof Words["stages"] & string;
    step?: keyof Words["stages"] & string;
  };
  /** Faults that show a text to be meant for this lesson, whichever other it looks like. */
  ownFaults?: Fault["code"][];
  /** The text with the start of what it lacks at its end, for the user to finish. */
  repair?(fault: Fault, text: string): string | undefined;
  /** The input as another lesson's text: empty if there is nothing to open. May throw a fault. */
  opensAs?: { lesson: string; text(input: Input<L>): string };
}

/** What a recorded solution's variables hold, where the lesson's own picture can show it. */
export interface Held {
  board?: string[];
  /** Who stands in each seat, with a space for nobody. */
  line?: string;
  gaps?: Measurement[];
  chosen?: string;
}

export type Backdrop<L extends LessonId = LessonId> = (
  input: Input<L>,
  held: Held,
  before?: Held,
) => Picture;

/** A ready deck. A link is one such as `#/LESSON?step=9`, and a note is plain text. */
export interface Plan {
  title: string;
  slides: { link: string; note: string }[];
}

type Load<Part> = () => Promise<{ default: Part }>;

/** Nothing, unless the engine serves that mode for the lesson. */
export type IfServed<L extends LessonId, Mode, Part> = Mode extends ServedMode<L> ? Part : never;

/** What the page knows of a lesson before it fetches any of it. */
export interface Cover<L extends LessonId = LessonId> {
  id: L;
  title(): Named;
  watch: Load<Watching<L, LessonWords<L>>>;
  learn?: Load<Guide<L>>;
  predict?: IfServed<L, "predict", Load<Questions<L>>>;
  play?: IfServed<L, "play", Load<GameTurns<L>>>;
  check?: IfServed<L, "check", true>;
  /** Without it, a recording is drawn over the puzzle as it starts. */
  backdrop?: Load<Backdrop<L>>;
  edit?: Load<Editor<L>>;
  /** A class of 45 minutes, in the page's language. */
  plan?: Load<() => Plan>;
}

export type Lesson<L extends LessonId = LessonId> = Cover<L> & Watching<L, LessonWords<L>>;

/** Forgets which lesson it is. Safe, because the page hands a lesson only its own inputs and scenes. */
export const cover = <L extends LessonId>(own: Cover<L>): Cover => own as unknown as Cover;

export const fetchLesson = async (cover: Cover): Promise<Lesson> => ({
  ...cover,
  ...(await cover.watch()).default,
});
