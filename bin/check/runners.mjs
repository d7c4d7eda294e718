// Each language's driver, on this computer's own toolchain.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "./checker.mjs";
import { Child } from "./child.mjs";
import { cppRunner } from "./cpp.mjs";
import { findTool } from "./tools.mjs";

/** @typedef {import("../../www/check/runner.js").Runner} Runner */
/** @typedef {import("../../www/check/runner.js").Request} Request */
/** @typedef {import("../../www/check/runner.js").Submission} Submission */
/** @typedef {(submission: Submission, folder: string) => Runner | Promise<Runner>} MakeRunner */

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

/** The script of the JavaScript driver's process. It is written out as text.
 * @param {typeof checker.javascriptDriver} makeDriver @param {NodeJS.Require} require
 * @param {Parameters<typeof checker.javascriptDriver>[0]} scripts */
function serveJavaScript(makeDriver, require, scripts) {
  const { writeSync } = require("node:fs");
  const { stringify } = JSON;
  const { stdin, stdout } = process;
  // Or else a full pipe would drop what is printed, and the reply with it.
  Reflect.get(stdout, "_handle").setBlocking(true);
  const answer = makeDriver(scripts, (text) => writeSync(1, text), require);
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  const { createContext, runInContext } = require("node:vm");
  const context = createContext({ answer, line: "" });
  require("node:readline")
    .createInterface({ input: stdin })
    .on("line", (/** @type {string} */ line) => {
      context.line = line;
      // This limit only matters if the command is killed before it can end the driver.
      const outcome = runInContext("answer(line)", context, { timeout: 70_000 });
      writeSync(1, `\x1echalkstep ${stringify(outcome)}\n`);
    });
}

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
  javascript(submission, cwd) {
    const { outcome, scripts } = checker.readJavaScript(submission);
    const script = `(${serveJavaScript})(${checker.javascriptDriver}, require, ${JSON.stringify(scripts)})`;
    writeFileSync(join(cwd, "driver.cjs"), script);
    const spawn = () => new Child(process.execPath, ["driver.cjs"], { cwd });
    return { start: async () => ({ outcome, instance: scripts && checker.instanceOn(spawn()) }) };
  },
};
