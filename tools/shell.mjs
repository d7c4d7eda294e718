// Running other programs from the build scripts.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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

/** @param {string} command @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables] to set, or to unset where undefined
 * @returns {boolean} whether it succeeded */
export function attempt(command, args, variables) {
  const env = { ...process.env, ...variables };
  return spawnSync(command, args, { ...settings(command), env, stdio: "inherit" }).status === 0;
}

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [variables] */
export function run(command, args, variables) {
  if (!attempt(command, args, variables)) fail(`\`${command} ${args.join(" ")}\` failed.`);
}

/** @param {string} command @param {string[]} args @returns {string | undefined} if it succeeded */
export function output(command, args) {
  const result = spawnSync(command, args, { ...settings(command), encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

const NPM_EXEC = ["exec", "--no", "--"];

/** Runs a command that an installed package provides.
 * @param {string} name @param {string[]} args */
export const tool = (name, args) => run("npm", [...NPM_EXEC, name, ...args]);

/** As `tool`, while the script goes on.
 * @param {string} name @param {string[]} args */
export async function toolBeside(name, args) {
  const child = spawn("npm", [...NPM_EXEC, name, ...args], {
    ...settings("npm"),
    stdio: "inherit",
  });
  const [status] = await once(child, "exit");
  if (status !== 0) fail(`\`${name} ${args.join(" ")}\` failed.`);
}
