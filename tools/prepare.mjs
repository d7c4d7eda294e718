// npm runs this before it packs the package or installs it from git. It also runs it after
// `npm ci` in a checkout, where a build would be wasted: `npm start` and `npm test` make their own.
import { existsSync, realpathSync } from "node:fs";
import { root } from "./shell.mjs";

const { npm_command: command, npm_config_local_prefix: project = "" } = process.env;
const isCheckoutSetup =
  (command === "ci" || command === "install") &&
  process.env.npm_config_global !== "true" &&
  existsSync(project) &&
  realpathSync(project) === realpathSync(root);

if (!isCheckoutSetup) {
  // These describe the outer command, and would spoil the build's own `npm ci` and `npm exec`.
  for (const name of ["global", "dry_run", "prefix", "omit"]) {
    delete process.env[`npm_config_${name}`];
  }
  await import("./build.mjs");
}
