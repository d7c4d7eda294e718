// Each language's driver, on this computer's own toolchain.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "./checker.mjs";
import { Child } from "./child.mjs";
import { cppRunner } from "./cpp.mjs";
import { javascriptRunner } from "./javascript.mjs";
import { findTool } from "./tools.mjs";

/** @typedef {import("../../www/check/runner.js").Runner} Runner */
/** @typedef {import("../../www/check/runner.js").Request} Request */
/** @typedef {import("../../www/check/runner.js").Submission} Submission */
/** Without `inspects`, no time goes into a watchful build.
 * @typedef {(submission: Submission, folder: string, inspects?: boolean) => Runner | Promise<Runner>} MakeRunner */

const OPEN_LIMIT_MS = 60_000;

/** A driver that is told the code in its first request.
 * @param {() => Child} spawn @param {string} opening @param {(request: Request) => string} [lineOf]
 * @returns {Runner} */
const opened = (spawn, opening, lineOf) => ({
  async start() {
    const child = spawn();
    const { outcome } = await child.send(opening, OPEN_LIMIT_MS);
    if (child.isOver) throw new Error(`The driver did not start: ${await child.ended}`);
    return { outcome, instance: checker.instanceOn(child, undefined, lineOf) };
  },
});

/** @type {Record<keyof typeof checker.LANGUAGES, MakeRunner>} */
export const RUNNERS = {
  cpp: cppRunner,
  python(submission, cwd) {
    const python = findTool("python");
    writeFileSync(join(cwd, "driver.py"), `${checker.pythonDriver}\n\nserve()\n`);
    return opened(() => new Child(python, ["driver.py"], { cwd }), checker.openPython(submission));
  },
  java({ code, parameters, entry = "" }, cwd) {
    const java = findTool("java");
    const driver = checker.filled(checker.javaDriver, checker.argumentSlot(parameters));
    writeFileSync(join(cwd, "Driver.java"), driver);
    // One thread collects garbage, so that CPU time is the solution's own.
    const args = ["-XX:+UseSerialGC", "-Xmx2g", "Driver.java"];
    /** @param {Request} request */
    const lineOf = (request) =>
      request.kind === "call"
        ? `call ${checker.tableOf(request.input, parameters)}`
        : checker.requestLine(request);
    const opening = `open ${Buffer.from(code).toString("base64")} ${entry}`;
    return opened(() => new Child(java, args, { cwd }), opening, lineOf);
  },
  javascript: javascriptRunner,
};
