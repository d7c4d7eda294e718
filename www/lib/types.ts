/// <reference lib="dom" preserve="true" />
import type * as Rust from "./generated/chalkstep.js";

export type {
  Answer,
  Blocked,
  Branch,
  Edge,
  Fault,
  Finding,
  Form,
  Found,
  Gap,
  Level,
  Listed,
  Match,
  Node,
  Point,
  Ray,
  Remembered,
  Stop,
} from "./generated/chalkstep.js";

/** A part of the land to paint at the top left of `context`. */
export interface LandRequest {
  context: CanvasRenderingContext2D;
  row: number;
  col: number;
  rows: number;
  cols: number;
  /** Paint every `stride`-th row and column. */
  stride: number;
  /** Pixels to a cell's side. */
  zoom: number;
  /** Tint joined regions alike. */
  byGroup: boolean;
  /** Return the cells' marks, and do not paint them. */
  close: boolean;
}

/** Each lesson's own types. */
export interface Lessons {
  tiles: {
    input: { m?: number; n?: number; board: string[] };
    step: Rust.TilesStep;
    state: Rust.TilesSnapshot;
    request: never;
    part: never;
    question: Rust.TilesQuestion;
    reason: Rust.TilesReason;
    play: Rust.TilesPlay;
  };
  terrain: {
    input: { land: number[][]; height?: number };
    step: Rust.TerrainStep;
    state: Rust.TerrainSnapshot;
    request: LandRequest;
    /** Flags: 1 a ladder to the right, 2 a ladder down, 4 waiting. */
    part: { regions: Uint32Array; flags: Uint8Array } | undefined;
    question: Rust.TerrainQuestion;
    reason: Rust.TerrainReason;
    play: Rust.TerrainPlay;
  };
  photo: {
    input: { n?: number; data: string[]; people?: string };
    step: Rust.PhotoStep;
    state: Rust.PhotoSnapshot;
    /** A range of the gallery. */
    request: { from: number; to: number };
    part: Rust.Found[];
    question: Rust.PhotoQuestion;
    reason: Rust.PhotoReason;
    play: Rust.PhotoPlay;
  };
}

export type LessonId = keyof Lessons;
export type LessonInfo = Rust.LessonInfo & { id: LessonId };
export type Input<L extends LessonId = LessonId> = Lessons[L]["input"];
export type Step<L extends LessonId = LessonId> = Lessons[L]["step"] & { level: Rust.Level };
export type Kind<L extends LessonId = LessonId> = Lessons[L]["step"]["kind"];
export type Warning = Rust.Warning & { message: string };
export type Syntax = "plain" | "json" | "java" | "cpp" | "python" | "javascript";

export interface Options {
  /** A strategy's or a mistake's id; the plain strategy by default. */
  strategy?: string;
  /** Serves a terrain that names no height. */
  height?: number;
  /** Hears what share of a long `solve` is done. */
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
  /** Cells looked at, edges examined or placements tried. */
  work: number;
  /** Steps taken, by kind. */
  tally: Record<Kind<L>, number>;
  state: Lessons[L]["state"];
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
