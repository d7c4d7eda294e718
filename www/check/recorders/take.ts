// What every language's recorder is asked, and gives. docs/recording.md describes the events.

import type { Outcome } from "../result.js";
import type { Submission } from "../runner.js";

/** A recorder stops at the first of these that it meets, and lets the code run on unwatched. */
export const MOST = {
  /** Line events. */
  lines: { python: 1_000_000, javascript: 1_000_000, java: 20_000, cpp: 1_000_000 },
  /** Of all events together. */
  bytes: 48 * 2 ** 20,
  /** While watching. */
  seconds: 20,
  /** The longest text, in characters; a longer one is cut and ends in "…". */
  text: 1000,
  /** Items of one object; its `length` tells of any more. */
  items: 100_000,
  /** Characters of output. */
  printed: 100_000,
} as const;

export interface Shot extends Submission {
  /** In the judge's argument form. */
  input: string;
  /** Inputs to call the loaded code with first, unwatched. */
  earlier?: string[];
  withoutOwnCalls?: boolean;
  /** How long the code may run on once it is no longer watched. */
  runOnMs: number;
}

/** Why the events end: the call did, or a limit was met. */
export type Stop = "finished" | "lines" | "bytes" | "seconds";

export interface Take {
  /** Pieces of text that join to whole events, each followed by a comma and a line end. */
  events: string[];
  stop: Stop;
  /** What the whole call came to, as a check would report it. */
  outcome: Outcome;
}

export const REASONS = [
  /** This computer lacks a tool that only recording needs. */
  "no-tool",
  /** The recorder cannot follow something in the code. */
  "unsupported",
  /** It answered differently while it was watched. */
  "changed",
] as const;

/** The code can be checked, but not recorded. `detail` is a tool's own words, or a name. */
export interface Unrecorded {
  reason: (typeof REASONS)[number];
  detail?: string;
  line?: number;
}

/** Code that does not compile or load gives a take with no events, and that outcome. */
export type Recorder<Extra> = (shot: Shot, extra: Extra) => Promise<Take | Unrecorded>;
