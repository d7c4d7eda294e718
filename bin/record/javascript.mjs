// Records JavaScript in a process of its own.
import { checker } from "../check/checker.mjs";
import { javascriptRunner, startJavaScript } from "../check/javascript.mjs";
import { readEvents } from "./events.mjs";

/** In KiB: three times Node's own, since hooks make each frame larger. */
const DEEP_STACK = 3000;

/** Gives the driver its file of events. It is written out as text.
 * @param {typeof checker.recordingDriver} makeDriver */
const writingEvents =
  (makeDriver) =>
  /** @param {Parameters<typeof makeDriver>[0]} setup @param {unknown} print
   * @param {unknown} _emit @param {NodeJS.Require} require */
  (setup, print, _emit, require) => {
    const { openSync, writeSync } = require("node:fs");
    const file = openSync("events", "w");
    // By position, so that a write that a full stack cuts short can be made again.
    let size = 0;
    /** @param {string} events */
    const emit = (events) => {
      size += writeSync(file, events, size);
    };
    return makeDriver(setup, print, emit, require);
  };

/** @type {import("../../www/check/recorders/take.js").Recorder<string>} */
export const record = (shot, folder) =>
  checker.takeJavaScript(shot, {
    plain: javascriptRunner(shot, folder),
    start(setup, isDeep) {
      const driver = `(${writingEvents})(${checker.recordingDriver})`;
      return startJavaScript(driver, setup, folder, isDeep ? [`--stack-size=${DEEP_STACK}`] : []);
    },
    events: () => readEvents(folder),
  });
