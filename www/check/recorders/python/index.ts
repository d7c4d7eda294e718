// The Python recorder's source, and the requests that the page and the command make of it.

import type { Outcome } from "../../result.js";
import { openPython, type Reply, requestLine } from "../../runner.js";
import { MOST, type Shot, type Stop, type Take, type Unrecorded } from "../take.js";
import changes from "./changes.py?raw";
import effects from "./effects.py?raw";
import kinds from "./kinds.py?raw";
import log from "./log.py?raw";
import objects from "./objects.py?raw";
import places from "./places.py?raw";
import recorder from "./recorder.py?raw";
import statements from "./statements.py?raw";
import tracer from "./tracer.py?raw";
import turns from "./turns.py?raw";

/** Each imports only those before it. */
const MODULES = {
  log,
  kinds,
  objects,
  places,
  effects,
  statements,
  changes,
  tracer,
  turns,
  recorder,
};

/** Run after the driver, this defines `Recorder`. */
export const pythonRecorder = `
sys.modules["driver"] = sys.modules["__main__"]
for name, source in ${JSON.stringify(Object.entries(MODULES))}:
    if name not in sys.modules:
        sys.modules[name] = types.ModuleType(name)
        exec(compile(source, name + ".py", "exec"), vars(sys.modules[name]))
from recorder import Recorder
`;

/** What the recorder tells when it stops watching before the call has ended. */
export interface PythonNotice {
  stop: Stop | "unsupported";
  detail: string;
}

export interface PythonSession {
  send(line: string, limitMs: number): Promise<Reply>;
  /** Sends the watched call. After a notice, the call has `runOnMs` left. */
  watch(
    line: string,
    limitMs: number,
  ): Promise<{ outcome: Reply["outcome"]; notice?: PythonNotice }>;
  events(): string[];
}

const LOAD_LIMIT_MS = 30_000;

export async function takePython(shot: Shot, session: PythonSession): Promise<Take | Unrecorded> {
  const { input, earlier = [], withoutOwnCalls, runOnMs } = shot;
  const most = { ...MOST, lines: MOST.lines.python };
  const opening = openPython(shot, { most, earlier: earlier.length });
  for (const line of [opening, requestLine({ kind: "load", withoutOwnCalls })]) {
    const { outcome } = await session.send(line, LOAD_LIMIT_MS);
    if (outcome.kind !== "ready") return { events: [], stop: "finished", outcome };
  }
  for (const input of earlier) {
    const { outcome } = await session.send(requestLine({ kind: "call", input }), LOAD_LIMIT_MS);
    if (outcome.kind === "time-out") return { events: [], stop: "seconds", outcome };
  }
  const limitMs = MOST.seconds * 1000 + runOnMs;
  const { outcome, notice } = await session.watch(requestLine({ kind: "call", input }), limitMs);
  if (notice?.stop === "unsupported") return { reason: notice.stop, detail: notice.detail };
  const stop = notice?.stop ?? (outcome.kind === "time-out" ? "seconds" : "finished");
  return { events: session.events(), stop, outcome: outcome as Outcome };
}
