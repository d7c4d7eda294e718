// JavaScript in the page: a new sandbox for each check.

import { javascriptDriver } from "../drivers/javascript.js";
import { readJavaScript } from "../drivers/scripts.js";
import { instanceOn, type Runner, type Submission } from "../runner.js";
import { Sandbox } from "./sandbox.js";

export const javascriptRunner = (submission: Submission): Runner => ({
  async start(signal) {
    const { outcome, scripts } = readJavaScript(submission);
    if (!scripts) return { outcome };
    const sandbox = await Sandbox.start(javascriptDriver, scripts, signal);
    return { outcome, instance: instanceOn(sandbox, signal) };
  },
});
