// The JavaScript driver. It is sent as source text, so it may use nothing from outside.

import type { Fault, Outcome } from "../result.js";
import type { Ready } from "../runner.js";

/** Bodies of functions that evaluate the solution and give its entry. */
export interface Scripts {
  whole: string;
  withoutOwnCalls: string;
}

/** Takes over the global scope that it is called in, and gives the function that answers requests.
 * `nodeRequire` serves the solution's modules, where there are any. */
export function javascriptDriver(
  scripts: Scripts,
  print: (text: string) => void,
  _emit: unknown,
  nodeRequire?: (name: string) => object,
): (request: string) => Outcome | Ready {
  const LONGEST_TEXT = 200;
  const scope = globalThis as Record<PropertyKey, unknown>;
  // Kept now, since the solution may assign to any global.
  const { parse, stringify } = JSON;
  const { ownKeys } = Reflect;
  // biome-ignore lint/security/noGlobalEval: running the solution is this file's job
  const evaluate = eval;
  const lineCount = scripts.whole.split("\n").length - 1;
  const builtIn = new Set(ownKeys(scope));
  let solution: unknown;

  function textOf(value: unknown): string {
    try {
      const isCollection = value instanceof Map || value instanceof Set;
      return typeof value === "object" ? stringify(isCollection ? [...value] : value) : `${value}`;
    } catch {
      return "";
    }
  }

  function typeOf(value: unknown): string {
    if (value === null) return "null";
    if (value instanceof Promise) return "promise";
    return Array.isArray(value) ? "array" : typeof value;
  }

  function refuse(message: string, fault: Partial<Fault>): never {
    throw Object.assign(new Error(message), { fault });
  }
  const readInput = () => refuse("", { kind: "reads-input", message: undefined });

  function require(name: string): object {
    const isInput = (file: unknown) => file === 0 || file === "/dev/stdin";
    const readFileSync = (file: unknown) =>
      isInput(file) ? readInput() : refuse(`There is no file ${file} on the judge.`, {});
    if (/^(node:)?fs$/.test(name)) return { readFileSync };
    if (/^(node:)?readline$/.test(name)) return { createInterface: readInput };
    return nodeRequire?.(name) ?? refuse(`Cannot find module '${name}'`, { hint: "not-in-page" });
  }

  function load(script: string, isMuted: boolean): Outcome | Ready {
    for (const key of ownKeys(scope)) if (!builtIn.has(key)) delete scope[key];
    const write = (text: unknown) => isMuted || print(`${text}`);
    const log = (...values: unknown[]) => isMuted || print(`${values.map(textOf).join(" ")}\n`);
    const module = { exports: {} };
    const process = {
      argv: [],
      env: {},
      stdout: { write },
      stderr: { write },
      stdin: { fd: 0, on: readInput },
      exit: () => refuse("", { hint: "ended", message: undefined }),
    };
    const console = new Proxy({}, { get: () => log });
    const given = { module, exports: module.exports, require, process, console };
    // The wrappers open on the code's first line, so that line numbers stay as they are.
    const wrapped = `(({${ownKeys(given)}}) => function(){${script}})`;
    solution = evaluate(`${wrapped}\n//# sourceURL=pasted-solution.js`)(given)();
    return { kind: solution ? "ready" : "no-solution" };
  }

  function describe(thrown: unknown): Fault {
    if (!(thrown instanceof Error))
      return { kind: "exception", message: textOf(thrown).slice(0, LONGEST_TEXT) };
    const { stack, line: safariLine, fault } = thrown as Error & { line?: number; fault?: Fault };
    const inStack = /pasted-solution\.js:(\d+)/.exec(`${stack}`)?.[1];
    // Safari's stack has no lines for evaluated code, and its `line` is where the error was made.
    const line = Number(inStack ?? (fault || thrown instanceof SyntaxError ? 0 : safariLine));
    const overflows = /Maximum call stack|too much recursion/.test(thrown.message);
    return {
      kind: overflows ? "stack-overflow" : "exception",
      message: `${thrown.name}: ${thrown.message}`.slice(0, LONGEST_TEXT),
      line: line > 0 && line <= lineCount ? line : undefined,
      ...fault,
    };
  }

  return (request) => {
    try {
      if (request.startsWith("load"))
        return load(
          request[5] === "1" ? scripts.withoutOwnCalls : scripts.whole,
          request[7] === "1",
        );
      const value = (solution as (...given: unknown[]) => unknown)(
        ...parse(`[${request.slice(5)}]`),
      );
      return { kind: "returned", type: typeOf(value), text: textOf(value).slice(0, LONGEST_TEXT) };
    } catch (thrown) {
      return describe(thrown);
    }
  };
}
