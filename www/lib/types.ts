/// <reference lib="dom" preserve="true" />
import type * as Rust from "./generated/chalkstep.js";

export type {
  Answer,
  Blocked,
  Branch,
  Contents,
  Edge,
  Exercise,
  Fault,
  Finding,
  ForestNode,
  Form,
  Found,
  Gap,
  GraphEdge,
  GraphNode,
  Item,
  LandRequest,
  Level,
  Listed,
  Match,
  Measurement,
  Node,
  Point,
  Posed,
  Probe,
  Question,
  Ray,
  Remembered,
  Role,
  Status,
  Stop,
} from "./generated/chalkstep.js";

/** Each lesson's own types, which it declares in Rust. */
export interface Lessons extends Rust.Lessons {}

export type LessonId = keyof Lessons;
export type LessonInfo = Rust.LessonInfo & { id: LessonId };
export type Input<L extends LessonId = LessonId> = Lessons[L]["input"];
/** What a function takes as an input: rows of numbers may also be typed arrays. */
export type GivenInput<L extends LessonId = LessonId> = Input<L> | WithAnyRows<Input<L>>;
type WithAnyRows<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends number[][] ? ArrayLike<number>[] : Fields[Name];
};
export type Step<L extends LessonId = LessonId> = Lessons[L]["step"] & { level: Rust.Level };
export type Kind<L extends LessonId = LessonId> = Lessons[L]["step"]["kind"];
/** A strategy's or a mistake's id. */
export type StrategyId<L extends LessonId = LessonId> = Rust.Ids[L]["strategies" | "mistakes"];
export type GeneratorId<L extends LessonId = LessonId> = Rust.Ids[L]["generators"];
export type ConceptId<L extends LessonId = LessonId> = Rust.Ids[L]["concepts"];
export type ViewId<L extends LessonId = LessonId> = Rust.Ids[L]["views"];
/** `watch`, and those of `predict`, `play` and `check` that the engine serves for a lesson. */
export type ServedMode<L extends LessonId = LessonId> = Rust.Ids[L]["modes"];
export type View<L extends LessonId = LessonId> = Rust.View & { id: ViewId<L> };
export type Warning = Rust.Warning & { message: string };
export type Syntax = "plain" | "json" | "java" | "cpp" | "python" | "javascript";

export interface Options {
  /** A strategy's or a mistake's id; the plain strategy by default. */
  strategy?: string;
  /** Serves a terrain that names no height. */
  height?: number;
  /** Hears what share of a long `solve` is done. What it throws, `solve` throws at its end. */
  onProgress?: (share: number) => void;
}

export interface Case<L extends LessonId = LessonId> {
  input: Input<L>;
  expected?: Rust.Answer;
  warnings: Warning[];
  form: Rust.Form;
}

export interface Snapshot<L extends LessonId = LessonId> {
  position: number;
  /** The step that led here. */
  step: Step<L> | undefined;
  /** Counted work, in the lesson's unit. */
  work: number;
  /** Steps taken, by kind. */
  tally: Record<Kind<L>, number>;
  state: Lessons[L]["state"];
}

/** A rectangle of a grid's cells. */
export interface Area extends Rust.Point {
  rows: number;
  cols: number;
}

/** How far a run is known. */
export interface Horizon {
  position: number;
  work: number;
  /** Whether this is the end of the run, or the step limit. */
  settled: boolean;
  /** Present if this is the end of the run. */
  answer: Rust.Answer | undefined;
}

export interface ChalkstepError extends Error, Partial<Rust.Place> {
  code: string;
  /** The cause's own fields, and its message without the place. */
  fault?: Rust.Fault & { message: string };
}
