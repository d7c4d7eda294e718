// Runs pasted JavaScript in a worker inside a sandboxed frame. The frame's opaque origin keeps the
// code from the page and its storage; its policy, which the worker inherits, from the network.

import { harness, type Job, type Outcome } from "./harness.js";

/** The pasted code in a global scope of its own. After a time-out it is of no more use. */
export interface Instance {
  run(job: Job, limitMs: number): Promise<Outcome>;
  close(): void;
}

/** Starts an instance. Once `signal` aborts, whatever is pending rejects with its reason. */
export type Runner = (code: string, signal?: AbortSignal) => Promise<Instance>;

/** The browser would not start the frame or its worker; the pasted code is not at fault. */
export class SandboxError extends Error {
  readonly code = "sandbox-unavailable";
}

const START_LIMIT_MS = 15_000;
// The frame has no styles, but the single file's bundler takes this for the page's own policy.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; child-src blob:";

// The frame only hands the page's port to a worker, so no answer passes through a window.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.postMessage(data.code, [ports[0]]);
};
</${"script"}>`;

/** The worker's script. It is sent as source text, so it may use nothing from outside. */
function serve(makeHarness: typeof harness): void {
  let reportedLine: number | undefined;
  // Stray errors and rejections would each be printed, so they are a way to flood the console.
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  self.addEventListener("error", (event) => {
    reportedLine = event.lineno;
    event.preventDefault();
  });
  const report = self.reportError?.bind(self);
  const lineOfSyntaxError = (error: unknown) => {
    report?.(error);
    return reportedLine;
  };
  self.onmessage = ({ data: code, ports: [port] }) => {
    if (!port) return;
    // Messages and more workers would both load the frame's thread, which may be the page's.
    Object.assign(self, { onmessage: null, postMessage() {}, Worker: undefined });
    const run = makeHarness(code, lineOfSyntaxError);
    const reply = port.postMessage.bind(port);
    port.onmessage = ({ data: job }) => reply(run(job));
    reply("ready");
  };
}

/** The port's next message, or `undefined` once the time is up. */
function nextMessage<T>(port: MessagePort, limitMs: number, signal?: AbortSignal) {
  return new Promise<T | undefined>((resolve, reject) => {
    signal?.throwIfAborted();
    const settle = (finish: () => void) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
      finish();
    };
    const onAbort = () => settle(() => reject(signal?.reason));
    const timer = setTimeout(() => settle(() => resolve(undefined)), limitMs);
    signal?.addEventListener("abort", onAbort);
    port.onmessage = ({ data }) => settle(() => resolve(data));
  });
}

export const sandbox: Runner = async (code, signal) => {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.display = "none";
  frame.srcdoc = FRAME;
  const script = `(${serve})(${harness})`;
  frame.onload = () => frame.contentWindow?.postMessage({ script, code }, "*", [workersPort]);
  document.body.append(frame);

  // A worker ends with its frame, even in the middle of a loop.
  const close = () => {
    port.close();
    frame.remove();
  };
  try {
    const isReady = await nextMessage(port, START_LIMIT_MS, signal);
    if (!isReady) throw new SandboxError("The sandbox did not start.");
  } catch (error) {
    close();
    throw error;
  }
  return {
    async run(job, limitMs) {
      port.postMessage(job);
      return (await nextMessage<Outcome>(port, limitMs, signal)) ?? { kind: "time-out", limitMs };
    },
    close,
  };
};
