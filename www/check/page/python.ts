// Python in the page: Pyodide in a sandbox, which is kept for the next check.

import driverSource from "../drivers/driver.py?raw";
import type { Progress } from "../result.js";
import { instanceOn, openPython, type Runner, type Submission } from "../runner.js";
import { type PythonFiles, pythonFiles } from "./pythonFiles.js";
import { type MakeDriver, Sandbox } from "./sandbox.js";

const OPEN_LIMIT_MS = 30_000;

const pythonDriver: MakeDriver<PythonFiles & { driverSource: string }> = async (
  given,
  print,
  emit,
) => {
  // The bundler would rewrite a plain `import`.
  const importUrl = new Function("url", "return import(url)");
  const importBytes = (bytes: ArrayBuffer) =>
    importUrl(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
  const [loader, runtime] = await Promise.all([given.loader, given.runtime].map(importBytes));
  const wasm = { headers: { "content-type": "application/wasm" } };
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm") ? new Response(given.wasm, wasm) : new Response(given.library);
  const { loadPyodide } = loader as typeof import("pyodide");
  const pyodide = await loadPyodide({
    // Nothing is at this address: `fetch` is answered above.
    indexURL: "https://pyodide.invalid/",
    lockFileContents: new TextDecoder().decode(given.lock),
    createPyodideModule: runtime.default,
  });
  const decoder = new TextDecoder();
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.runPython(given.driverSource);
  let answer: (request: string) => string;
  return (request) => {
    try {
      // A check and a recording each begin with the source of what makes their driver.
      if (request.startsWith("use ")) {
        answer = pyodide.runPython(request.slice(4))(emit);
        return { kind: "ready" };
      }
      return JSON.parse(answer(request));
    } catch (error) {
      // The driver catches whatever Python raises, so this has taken the interpreter with it.
      const overflows = /call stack|too much recursion/i.test(`${error}`);
      if (overflows) return { kind: "stack-overflow", isFatal: true };
      return { kind: "exception", hint: "ended", isFatal: true };
    }
  };
};

/** Starting takes seconds, so a sandbox that is not at work waits here. */
let idle: Sandbox | undefined;

export async function pythonSandbox(
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Sandbox> {
  signal?.throwIfAborted();
  const kept = idle;
  idle = undefined;
  if (kept) return kept;
  const files = await pythonFiles((share) => onProgress?.({ stage: "fetching", share }), signal);
  onProgress?.({ stage: "starting" });
  return Sandbox.start(pythonDriver, { ...files, driverSource }, signal);
}

export function keep(sandbox: Sandbox): void {
  if (sandbox.isOver || sandbox === idle) return;
  idle?.close();
  idle = sandbox;
}

export const pythonRunner = (
  submission: Submission,
  onProgress?: (progress: Progress) => void,
): Runner => ({
  slowness: 2,
  async start(signal) {
    const sandbox = await pythonSandbox(onProgress, signal);
    await sandbox.send("use lambda _: Driver(standard_output).answer", OPEN_LIMIT_MS, signal);
    const { outcome } = await sandbox.send(openPython(submission), OPEN_LIMIT_MS, signal);
    const close = () => keep(sandbox);
    return { outcome, instance: Object.assign(instanceOn(sandbox, signal), { close }) };
  },
});
