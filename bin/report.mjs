// What the command says on standard error.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Bad input or arguments, as opposed to a failure of the command itself. */
export class Refusal extends Error {}

/** Messages quote the input, whose control characters must not reach the terminal.
 * @param {string} message */
export const tell = (message) => console.error(`chalkstep: ${message.replace(/\p{Cc}/gu, " ")}`);

/** The address of a file in dist/, which a checkout has only after a build.
 * @param {string} name */
export function built(name) {
  const url = new URL(`../dist/${name}`, import.meta.url);
  if (existsSync(url)) return url;
  throw new Error(`${fileURLToPath(url)} is missing: run \`npm run build\`.`);
}
