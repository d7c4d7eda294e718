// Records a Java solution through the JDK's debug interface.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "../check/checker.mjs";
import { Child } from "../check/child.mjs";
import { findTool } from "../check/tools.mjs";
import { readEvents } from "./events.mjs";

/** @typedef {import("../../www/check/recorders/take.js").Take} Take */
/** @typedef {import("../../www/check/recorders/take.js").Unrecorded} Unrecorded */

/** @type {import("../../www/check/recorders/take.js").Recorder<string>} */
export async function record(shot, cwd) {
  const { code, parameters, entry = "", earlier = [], input, runOnMs } = shot;
  const { args, stackBytes, stuckSeconds } = checker.JAVA_RECORDER;
  const java = findTool("java");
  const requests = [
    `open ${Buffer.from(code).toString("base64")} ${entry}`,
    checker.requestLine({ kind: "load" }),
    ...[...earlier, input].map((it) => `call ${checker.tableOf(it, parameters)}`),
  ];
  writeFileSync(join(cwd, "shot"), requests.join("\n"));
  for (const [name, text] of checker.javaRecorderFiles(parameters))
    writeFileSync(join(cwd, name), text);

  const child = new Child(java, [...args, String(Math.ceil(runOnMs)), String(stackBytes)], { cwd });
  const { outcome: reply } = await child.send(undefined, 1000 * stuckSeconds + runOnMs);
  child.close();
  const errors = (await child.ended).trim().slice(0, 1000);
  if ("reason" in reply) return /** @type {Unrecorded} */ (reply);
  if (!("stop" in reply)) return { reason: "unsupported", detail: errors };
  const { stop, outcome } = /** @type {Take} */ (/** @type {unknown} */ (reply));
  return { events: readEvents(cwd), stop, outcome };
}
