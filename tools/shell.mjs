// Running other programs from the build scripts.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Progress goes to standard error, so that `npm pack` can print its own result alone.
 * @param {string} message */
export const say = (message) => console.error(`chalkstep: ${message}`);

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** On Windows npm is a batch file, which only a shell can start.
 * @param {string} command */
const settings = (command) => ({
  cwd: root,
  shell: process.platform === "win32" && command === "npm",
});

/** @param {string} command @param {string[]} args @returns {boolean} whether it succeeded */
export const attempt = (command, args) =>
  spawnSync(command, args, { ...settings(command), stdio: "inherit" }).status === 0;

/** @param {string} command @param {string[]} args */
export function run(command, args) {
  if (!attempt(command, args)) fail(`\`${command} ${args.join(" ")}\` failed.`);
}

/** @param {string} command @param {string[]} args @returns {string | undefined} if it succeeded */
export function output(command, args) {
  const result = spawnSync(command, args, { ...settings(command), encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Runs a command that an installed package provides.
 * @param {string} name @param {string[]} args */
export const tool = (name, args) => run("npm", ["exec", "--no", "--", name, ...args]);
