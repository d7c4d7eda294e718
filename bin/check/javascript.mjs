// The JavaScript driver, in a Node process of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checker } from "./checker.mjs";
import { Child } from "./child.mjs";

/** The script of the JavaScript driver's process. It is written out as text.
 * @param {typeof checker.javascriptDriver} makeDriver @param {NodeJS.Require} require
 * @param {Parameters<typeof checker.javascriptDriver>[0]} scripts */
function serveJavaScript(makeDriver, require, scripts) {
  const { writeSync } = require("node:fs");
  const { stringify } = JSON;
  const { stdin, stdout } = process;
  // Or else a full pipe would drop what is printed, and the reply with it.
  Reflect.get(stdout, "_handle").setBlocking(true);
  const answer = makeDriver(scripts, (text) => writeSync(1, text), undefined, require);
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

/** @param {string} driver the source of a function like `javascriptDriver`
 * @param {object} given its first argument @param {string} cwd @param {string[]} flags for Node */
export function startJavaScript(driver, given, cwd, flags = []) {
  const script = `(${serveJavaScript})(${driver}, require, ${JSON.stringify(given)})`;
  writeFileSync(join(cwd, "driver.cjs"), script);
  return checker.instanceOn(new Child(process.execPath, [...flags, "driver.cjs"], { cwd }));
}

/** @param {import("../../www/check/runner.js").Submission} submission @param {string} cwd
 * @returns {import("../../www/check/runner.js").Runner} */
export function javascriptRunner(submission, cwd) {
  const { outcome, scripts } = checker.readJavaScript(submission);
  const driver = `${checker.javascriptDriver}`;
  return {
    start: async () => ({ outcome, instance: scripts && startJavaScript(driver, scripts, cwd) }),
  };
}
