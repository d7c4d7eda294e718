// Runs a driver in a worker inside a sandboxed frame. The frame's opaque origin keeps the solution
// from the page and its storage; its policy, which the worker inherits, from the network.

import { coded } from "../../lib/engine.js";
import { LONGEST_PRINTED, type Reply } from "../runner.js";

type Answers = (request: string) => Reply["outcome"] & { isFatal?: boolean };
/** It is sent as source text, so it may use nothing from outside. */
export type MakeDriver<Given> = (
  given: Given,
  print: (text: string) => void,
  emit: (events: string) => void,
) => Answers | Promise<Answers>;

const START_LIMIT_MS = 60_000;
// The frame has no styles, but the single file's bundler takes this for the page's own policy.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; child-src data:";

// The frame only hands the page's port to a worker, so no answer passes through a window. A module
// worker, which Python needs, cannot be made from a blob in an opaque origin.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.postMessage(0, [ports[0]]);
};
</${"script"}>`;

/** The worker's script. It is sent as source text, so it may use nothing from outside. */
function serve(makeDriver: MakeDriver<unknown>, longestPrinted: number): void {
  // Stray errors and rejections would each be printed, so they are a way to flood the console.
  for (const type of ["error", "unhandledrejection"])
    self.addEventListener(type, (event) => event.preventDefault());
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    // Messages and more workers would both load the frame's thread, which may be the page's.
    const console = new Proxy({}, { get: () => () => {} });
    Object.assign(self, { onmessage: null, postMessage() {}, Worker: undefined, console });
    const send = port.postMessage.bind(port);
    let room = 0;
    // Sent at once, so that it is there even if the call never ends.
    function print(text: string): void {
      if (room > 0 && text) send(text.slice(0, room));
      room -= text.length;
    }
    port.onmessage = async ({ data: given }) => {
      try {
        const answer = await makeDriver(given, print, (events) => send([events]));
        port.onmessage = ({ data: request }) => {
          room = longestPrinted;
          send(answer(request));
        };
        send({ kind: "ready" });
      } catch (error) {
        send({ kind: "exception", message: `${error}` });
      }
    };
  };
}

export class Sandbox {
  isOver = false;
  /** Hears what a recorder emits. */
  onEvents?: (events: string) => void;
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;

  private constructor(makeDriver: MakeDriver<never>) {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    const script = `(${serve})(${makeDriver}, ${LONGEST_PRINTED})`;
    this.#port = port1;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(frame);
  }

  static async start<Given>(makeDriver: MakeDriver<Given>, given: Given, signal?: AbortSignal) {
    const sandbox = new Sandbox(makeDriver);
    const { outcome } = await sandbox.send(given, START_LIMIT_MS, signal);
    if (outcome.kind === "ready") return sandbox;
    sandbox.close();
    throw coded("sandbox-unavailable", "The sandbox did not start.", outcome);
  }

  /** A time-out or an abort ends the sandbox. */
  send(message: unknown, limitMs: number, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const began = performance.now();
      let printed = "";
      const settle = (outcome?: ReturnType<Answers>) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", onAbort);
        if (!outcome) return reject(signal?.reason);
        const { isFatal, ...plain } = outcome;
        if (isFatal) this.close();
        resolve({ outcome: plain, printed, ms: performance.now() - began });
      };
      const onAbort = () => {
        this.close();
        settle();
      };
      const late = { kind: "time-out", seconds: limitMs / 1000, isFatal: true } as const;
      const timer = setTimeout(settle, limitMs, late);
      if (signal?.aborted) return onAbort();
      signal?.addEventListener("abort", onAbort);
      this.#port.onmessage = ({ data }) => {
        if (typeof data === "string") printed += data;
        else if (Array.isArray(data)) this.onEvents?.(`${data[0]}`);
        else settle(data);
      };
      this.#port.postMessage(message);
    });
  }

  /** A worker ends with its frame, even in the middle of a loop. */
  close(): void {
    this.isOver = true;
    this.#port.close();
    this.#frame.remove();
  }
}
