// What runs beside the pasted code. It is sent as source text, so it may use nothing from outside.

/** Calls to make in order, each given as the judge's argument form. The last one's outcome counts. */
export interface Job {
  inputs: string[];
  /** Whether to evaluate the code anew first, without the globals that it has made. */
  fresh: boolean;
}

/** A returned value. Only a string or a number can be right; any other is described in `text`. */
export interface Returned {
  /** As `typeof` names it, or `null`, `array` or `promise`. */
  type: string;
  text: string;
}

export interface Thrown {
  name: string;
  message: string;
  /** In the pasted code, from 1, where the browser tells. */
  line?: number;
}

export type Outcome =
  | { kind: "returned"; got: Returned }
  | { kind: "exception" | "stack-overflow" | "syntax-error"; error: Thrown }
  | { kind: "no-solution" }
  | { kind: "time-out"; limitMs: number };

/**
 * Takes over the global scope that it is called in, and gives the function that runs jobs there.
 * `lineOfSyntaxError` is the host's way to find what such an error's stack leaves out.
 */
export function harness(
  code: string,
  lineOfSyntaxError?: (error: unknown) => number | undefined,
): (job: Job) => Outcome {
  const LONGEST_TEXT = 200;
  const scope = globalThis as Record<PropertyKey, unknown>;
  // Kept now, since pasted code may assign to any global.
  const { parse, stringify } = JSON;
  const { ownKeys } = Reflect;
  // biome-ignore lint/security/noGlobalEval: running pasted code is this file's job
  const evaluate = eval;
  const lineCount = code.split("\n").length;

  scope.console = new Proxy({}, { get: () => () => {} });
  const builtIn = new Set(ownKeys(scope));
  let solution: unknown;

  function load(): unknown {
    for (const key of ownKeys(scope)) if (!builtIn.has(key)) delete scope[key];
    const module: { exports: unknown } = { exports: {} };
    scope.module = module;
    scope.exports = module.exports;
    // The wrapper opens on the code's first line, so that line numbers stay as they are.
    const ending = `;return typeof solution === "function" ? solution : undefined})`;
    return evaluate(`(function(){${code}\n${ending}\n//# sourceURL=pasted-solution.js`);
  }

  function textOf(value: unknown): string {
    try {
      const text = typeof value === "object" ? stringify(value) : `${value}`;
      return text.slice(0, LONGEST_TEXT);
    } catch {
      return "";
    }
  }

  function typeOf(value: unknown): string {
    if (value === null) return "null";
    if (value instanceof Promise) return "promise";
    return Array.isArray(value) ? "array" : typeof value;
  }

  function describe(thrown: unknown, knownLine?: number): Thrown {
    if (!(thrown instanceof Error)) return { name: "", message: textOf(thrown) };
    const inStack = /pasted-solution\.js:(\d+)/.exec(`${thrown.stack}`)?.[1];
    const { lineNumber, line: safariLine } = thrown as { lineNumber?: number; line?: number };
    const line = Number(knownLine || inStack || lineNumber || safariLine);
    const error = { name: textOf(thrown.name), message: textOf(thrown.message) };
    return line > 0 ? { ...error, line: Math.min(line, lineCount) } : error;
  }

  return ({ inputs, fresh }) => {
    let isParsed = false;
    try {
      const define = fresh || !solution ? (load() as () => unknown) : () => solution;
      isParsed = true;
      solution = define();
      if (typeof solution !== "function") return { kind: "no-solution" };
      let value: unknown;
      for (const input of inputs) value = solution(...parse(`[${input}]`));
      return { kind: "returned", got: { type: typeOf(value), text: textOf(value) } };
    } catch (thrown) {
      if (!isParsed) {
        return { kind: "syntax-error", error: describe(thrown, lineOfSyntaxError?.(thrown)) };
      }
      const error = describe(thrown);
      const overflows = /Maximum call stack|too much recursion/.test(error.message);
      return { kind: overflows ? "stack-overflow" : "exception", error };
    }
  };
}
