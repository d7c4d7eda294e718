// Records a solution in the page's sandbox, and opens the recording.

import type { Params } from "../../platform/link.js";
import { type Recorded, recordSolution, type Subject } from "../recorders/record.js";
import type { Shot } from "../recorders/take.js";
import type { Progress } from "../result.js";
import { runnerFor } from "./checks.js";
import { missing } from "./missing.js";
import { takeRecording } from "./opened.js";
import { startPlayer } from "./recordings.js";
import { recordJavaScript } from "./recordJavaScript.js";

interface Options {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  /** They name the input that the lesson is to keep. */
  params: Params;
}

async function record(shot: Shot, { language }: Subject, options: Options) {
  // Spelled out, so that the single file's build leaves Python out.
  if (import.meta.env.MODE !== "single" && language === "python") {
    return (await import("./recordPython.js").catch(missing)).recordPython(shot, options);
  }
  return recordJavaScript(shot, options);
}

/** Goes to the player, or else says why it cannot. */
export async function watch(subject: Subject, options: Options): Promise<Recorded> {
  const { signal, onProgress, params } = options;
  const [runner] = await Promise.all([
    runnerFor(subject.language, subject, onProgress),
    startPlayer(),
  ]);
  function recorder(shot: Shot) {
    onProgress({ stage: "testing" });
    return record(shot, subject, options);
  }
  const recorded = await recordSolution(subject, runner, recorder, signal);
  if (!("pieces" in recorded)) return recorded;
  await takeRecording(new Blob(recorded.pieces.splice(0)), subject.lesson, params, signal);
  return recorded;
}
