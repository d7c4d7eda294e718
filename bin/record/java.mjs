// Records a Java solution through the JDK's debug interface.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "../check/checker.mjs";
import { Child } from "../check/child.mjs";
import { findTool } from "../check/tools.mjs";
import { readEvents } from "./events.mjs";

/** @typedef {import("../../www/check/recorders/take.js").Take} Take */

/** The recorder keeps the solution's time. This only ends one that is stuck itself. */
const STUCK_MS = 60_000;

/** @type {import("../../www/check/recorders/take.js").Recorder<string>} */
export async function record(shot, cwd) {
  const { code, parameters, entry = "", earlier = [], input, runOnMs } = shot;
  const { module, compile, run, stackBytes } = checker.JAVA_RECORDER;
  const java = findTool("java");
  if (spawnSync(java, ["--describe-module", module]).status !== 0)
    return { reason: "no-tool", detail: module };

  const requests = [
    `open ${Buffer.from(code).toString("base64")} ${entry}`,
    checker.requestLine({ kind: "load" }),
    ...[...earlier, input].map((it) => `call ${checker.tableOf(it, parameters)}`),
  ];
  writeFileSync(join(cwd, "shot"), requests.join("\n"));
  for (const [name, text] of checker.javaRecorderFiles(parameters))
    writeFileSync(join(cwd, name), text);
  const said = await new Child(java, compile, { cwd }).ended;

  const child = new Child(java, [...run, String(Math.ceil(runOnMs)), String(stackBytes)], { cwd });
  const { outcome: reply } = await child.send(undefined, STUCK_MS + runOnMs);
  child.close();
  const errors = said + (await child.ended);
  if (!("stop" in reply)) return { reason: "unsupported", detail: errors.trim().slice(0, 1000) };
  const { stop, outcome } = /** @type {Take} */ (/** @type {unknown} */ (reply));
  return { events: readEvents(cwd), stop, outcome };
}
