// Records JavaScript in the page's sandbox.

import { recordingDriver, takeJavaScript } from "../recorders/javascript/index.js";
import type { Recorder } from "../recorders/take.js";
import { instanceOn } from "../runner.js";
import { javascriptRunner } from "./javascript.js";
import { Sandbox } from "./sandbox.js";

export const recordJavaScript: Recorder<{ signal?: AbortSignal }> = (shot, { signal }) => {
  const events: string[] = [];
  return takeJavaScript(shot, {
    plain: javascriptRunner(shot),
    async start(setup) {
      const sandbox = await Sandbox.start(recordingDriver, setup, signal);
      sandbox.onEvents = (piece) => events.push(piece);
      return instanceOn(sandbox, signal);
    },
    events: () => events,
    signal,
  });
};
