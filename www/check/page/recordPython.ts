// Records a Python solution in the page, in the sandbox that checks use.

import { type PythonNotice, pythonRecorder, takePython } from "../recorders/python/index.js";
import type { Recorder } from "../recorders/take.js";
import type { Progress } from "../result.js";
import { keep, pythonSandbox } from "./python.js";

const INSTALL_LIMIT_MS = 30_000;
// A notice comes among the events, and alone begins with a brace.
const INSTALL = `use ${pythonRecorder}\nlambda emit: Recorder(emit, emit).answer`;

export const recordPython: Recorder<{
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}> = async (shot, { signal, onProgress }) => {
  const sandbox = await pythonSandbox(onProgress, signal);
  const events: string[] = [];
  const send = (line: string, limitMs: number) => sandbox.send(line, limitMs, signal);

  async function watch(line: string, limitMs: number) {
    const late = new AbortController();
    let notice: PythonNotice | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    sandbox.onEvents = (text) => {
      if (!text.startsWith("{")) return void events.push(text);
      notice = JSON.parse(text);
      timer = setTimeout(() => late.abort(), shot.runOnMs);
    };
    try {
      const either = AbortSignal.any(signal ? [signal, late.signal] : [late.signal]);
      const { outcome } = await sandbox.send(line, limitMs, either);
      return { outcome, notice };
    } catch {
      signal?.throwIfAborted();
      return { outcome: { kind: "time-out", seconds: shot.runOnMs / 1000 } as const, notice };
    } finally {
      clearTimeout(timer);
      sandbox.onEvents = undefined;
    }
  }

  try {
    const { outcome } = await send(INSTALL, INSTALL_LIMIT_MS);
    if (outcome.kind !== "ready") return { reason: "unsupported" };
    return await takePython(shot, { send, watch, events: () => events });
  } finally {
    keep(sandbox);
  }
};
