// What a lesson gives the player. The player knows no lesson by name.

import type { ComponentType } from "preact";
import type {
  Fault,
  Input,
  Kind,
  LessonId,
  LessonInfo,
  Lessons,
  Level,
  Snapshot,
  Step,
} from "../lib/index.js";
import { lessons } from "../lib/index.js";
import type { Editor } from "../modes/edit/editor.js";
import type { Guide } from "../modes/learn/guide.js";
import type { Practice } from "../modes/practice.js";
import { type Sentences, tell } from "../words/catalogue.js";
import { words } from "../words/index.js";
import type { Picture } from "./stage/picture.js";

export type State<L extends LessonId> = Lessons[L]["state"];
export type Peek<L extends LessonId> = (request: Lessons[L]["request"]) => Lessons[L]["part"];

/** One moment of a run, with all that is needed to draw it and to word it. */
export interface Scene<L extends LessonId = LessonId> extends Snapshot<L> {
  input: Input<L>;
  strategy: string;
  peek: Peek<L>;
}

export interface Named {
  name: string;
  /** One line on what it is or shows. */
  note: string;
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
  /** What a worksheet asks, with whatever the picture does not show. */
  exercise(input: Input<L>): string;
  /** The sentence before the first step. */
  start: string;
  steps: StepSentences<L>;
  /** The result so far. */
  status(scene: Scene<L>): string;
  /** The stage as text. */
  describe(scene: Scene<L>): string;
  /** The scrubber's label for a phase that starts at this step. */
  phase(step: Step<L>): string;
  /** Pseudocode: a line for every kind of step, and any others that `programs` names. */
  code: Record<Kind<L>, string> & Record<string, string>;
  counters: Partial<Record<Kind<L>, string>>;
  /** Strategies and mistakes. A mistake's note says why it is wrong. */
  strategies: Record<string, Named & { complexity?: string }>;
  examples: Record<string, Named>;
  generators: Record<string, string>;
  /** The label of the button that `repair` offers. */
  repair?(input: Input<L>): string;
}

/** Text to read, or a recipe `generator.size.seed`. */
export type Source = { text: string } | { recipe: string };

export interface PanelProps<L extends LessonId = LessonId> {
  scene: Scene<L>;
  seek(position: number): void;
}

export interface Lesson<L extends LessonId = LessonId> {
  id: L;
  /** The problem's number on the judge. */
  judgeNumber: number;
  judgeExamples: string[];
  /** The first is what the lesson opens on. */
  examples: Record<string, Source>;
  words(): LessonWords<L>;
  /** Each strategy's pseudocode as keys of `code`, indented. `Kind_variant` lights up for `Kind`. */
  programs: Record<string, string>;
  /** The key events that the scrubber marks. */
  milestones: Kind<L>[];
  /** The sizes at which the plot of work measures its generator's inputs. */
  plotSizes: number[];
  /** What the worksheet's exercises are made from, in turn. */
  exercises: [generator: string, size: number][];
  /** How the home page plays the first example. */
  preview: { strategy?: string; level: Level; speed: number; from: number };
  /** The stage at `scene`, moving on from `before` if that is given. */
  picture(scene: Scene<L>, before?: Scene<L>): Picture;
  Panels: ComponentType<PanelProps<L>>;
  /** A mended text for a fault that the last good input can mend. */
  repair?(fault: Fault, text: string, input: Input<L>): string | undefined;
  practice(): Promise<{ default: Practice<L> }>;
  editor(): Promise<{ default: Editor<L> }>;
  guide(): Promise<{ default: Guide<L> }>;
}

let infos: LessonInfo[] | undefined;

/** What the engine says of a lesson. */
export function infoOf({ id }: { id: LessonId }): LessonInfo {
  infos ??= lessons();
  return infos.find((info) => info.id === id) as LessonInfo;
}

export const plainStrategy = (lesson: Lesson): string => infoOf(lesson).strategies[0] ?? "";
export const isMistake = (lesson: Lesson, id: string): boolean =>
  infoOf(lesson).mistakes.includes(id);
export const firstExample = (lesson: Lesson): Source => Object.values(lesson.examples)[0] as Source;

/** A strategy's name, marked as wrong if it is a mistake. */
export function strategyName(lesson: Lesson, id: string): string {
  const name = lesson.words().strategies[id]?.name ?? id;
  return isMistake(lesson, id) ? words().strategy.mistake(name) : name;
}

/** What happened at this step, and why. */
export function narrate(lesson: Lesson, scene: Scene): string {
  const { steps, start } = lesson.words();
  return scene.step
    ? tell<Lessons[LessonId]["step"], "kind", Scene>(steps, "kind", scene.step, scene)
    : start;
}
