// What the checker needs of a language. docs/checking.md describes the requests to a driver.

import type { Fault, Outcome } from "./result.js";
import type { Parameter } from "./suite.js";

/** So much of what a call prints is kept. */
export const LONGEST_PRINTED = 2000;

export interface Submission {
  code: string;
  parameters: Parameter[];
  /** Which function to call, where several fit. */
  entry?: string;
}

/** The code has been read, or loaded. `ownCall` is the line where it first calls itself. */
export interface Ready {
  kind: "ready";
  ownCall?: number;
}

export interface Reply {
  outcome: Outcome | Ready;
  printed: string;
  ms: number;
}

/** `load` evaluates the code anew, and `call` tries an input on what was loaded last. */
export type Request =
  { kind: "load"; withoutOwnCalls?: boolean; muted?: boolean } | { kind: "call"; input: string };

/** A driver at work in a worker or a process. */
export interface Instance {
  ask(request: Request, limitMs: number): Promise<Reply>;
  /** After a time-out or a crash. */
  readonly isOver: boolean;
  close(): void;
}

export interface Runner {
  /** Reads the code, and gives an instance unless it cannot be run. Once `signal` aborts, whatever
   * is pending rejects with its reason. */
  start(signal?: AbortSignal): Promise<{ outcome: Outcome | Ready; instance?: Instance }>;
  /** A fault that a watchful build sees on this input, whatever the plain one answers. */
  inspect?(input: string): Promise<Fault | undefined>;
  /** How many times longer than usual the language takes here. */
  slowness?: number;
}

/** A sandbox or a process, which takes a line and gives a driver's reply. */
export interface Channel extends Omit<Instance, "ask"> {
  send(line: string, limitMs: number, signal?: AbortSignal): Promise<Reply>;
}

export const instanceOn = (
  channel: Channel,
  signal?: AbortSignal,
  lineOf = requestLine,
): Instance => ({
  ask: (request, limitMs) => channel.send(lineOf(request), limitMs, signal),
  get isOver() {
    return channel.isOver;
  },
  close: () => channel.close(),
});

export const requestLine = (request: Request): string =>
  request.kind === "call"
    ? `call ${request.input}`
    : `load ${request.withoutOwnCalls ? 1 : 0} ${request.muted ? 1 : 0}`;

export const openPython = ({ code, parameters, entry }: Submission, more?: object): string =>
  `open ${JSON.stringify({ code, parameters: parameters.map(({ name }) => name), entry, ...more })}`;
