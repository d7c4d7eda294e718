// Records a Python solution, on this computer's own Python.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "../check/checker.mjs";
import { Child } from "../check/child.mjs";
import { findTool } from "../check/tools.mjs";
import { readEvents } from "./events.mjs";

// A notice is sent as a reply, and the call goes on at the next request.
const SERVE = `
events = open("events", "ab", buffering=0)
serve(lambda reply: Recorder(lambda text: events.write(text.encode()), reply))
`;

/** @type {import("../../www/check/recorders/take.js").Recorder<string>} */
export async function record(shot, folder) {
  const python = findTool("python");
  writeFileSync(join(folder, "driver.py"), checker.pythonDriver + checker.pythonRecorder + SERVE);
  const child = new Child(python, ["driver.py"], { cwd: folder });
  try {
    return await checker.takePython(shot, {
      send: (line, limitMs) => child.send(line, limitMs),
      async watch(line, limitMs) {
        const { outcome } = await child.send(line, limitMs);
        if (!("stop" in outcome)) return { outcome };
        const notice = /** @type {never} */ (outcome);
        return { notice, outcome: (await child.send("", shot.runOnMs)).outcome };
      },
      events: () => readEvents(folder),
    });
  } finally {
    child.close();
    await child.ended;
  }
}
