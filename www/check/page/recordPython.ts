// Records a Python solution in the page, in the sandbox that checks use.

import {
  type PythonNotice,
  type PythonSession,
  pythonRecorder,
  takePython,
} from "../recorders/python/index.js";
import type { Recorder } from "../recorders/take.js";
import type { Progress } from "../result.js";
import { keep, pythonSandbox } from "./python.js";

const INSTALL_LIMIT_MS = 30_000;
/** After so many characters of events, Python gives its memory up to the player. */
const LARGE_RECORDING = 8 * 2 ** 20;
// A notice comes among the events, and alone begins with a brace.
const INSTALL = `use ${pythonRecorder}\nlambda emit: Recorder(emit, emit).answer`;

export const recordPython: Recorder<{
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}> = async (shot, { signal, onProgress }) => {
  const sandbox = await pythonSandbox(onProgress, signal);
  const events: string[] = [];
  const send = (line: string, limitMs: number) => sandbox.send(line, limitMs, signal);

  const watch: PythonSession["watch"] = (line, limitMs) =>
    new Promise((resolve, reject) => {
      let notice: PythonNotice | undefined;
      let timer: ReturnType<typeof setTimeout> | undefined;
      function giveUp(): void {
        sandbox.close();
        resolve({ outcome: { kind: "time-out", seconds: shot.runOnMs / 1000 }, notice });
      }
      sandbox.onEvents = (text) => {
        if (!text.startsWith("{")) return void events.push(text);
        notice = JSON.parse(text);
        timer = setTimeout(giveUp, shot.runOnMs);
      };
      send(line, limitMs)
        .then(({ outcome }) => resolve({ outcome, notice }), reject)
        .finally(() => clearTimeout(timer));
    });

  try {
    const { outcome } = await send(INSTALL, INSTALL_LIMIT_MS);
    if (outcome.kind !== "ready") return { reason: "unsupported" };
    return await takePython(shot, { send, watch, events: () => events });
  } finally {
    sandbox.onEvents = undefined;
    if (events.reduce((sum, { length }) => sum + length, 0) > LARGE_RECORDING) sandbox.close();
    else keep(sandbox);
  }
};
