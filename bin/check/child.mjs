// A driver in a process of its own: sends it requests, keeps what it prints, and ends it in time.
import { spawn } from "node:child_process";
import pidusage from "pidusage";
import { checker } from "./checker.mjs";

/** @typedef {import("../../www/check/runner.js").Reply} Reply */

/** Begins a driver's reply, among whatever the solution prints. */
const MARK = "\x1echalkstep ";
/** CPU time is read this often, which spares the many short calls the cost of reading it. */
const TICK_MS = 200;
/** A call that sleeps or waits uses no CPU time, so it ends after this many limits on the clock. */
const CLOCK_LIMITS = 4;

/** @type {Set<Child>} */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.close();
});

export class Child {
  isOver = false;
  /** What has been printed since the last request, up to the limit. */
  #printed = "";
  /** Output that may be the start of a reply. */
  #held = "";
  /** @type {((outcome: Reply["outcome"]) => void) | undefined} */
  #onReply;
  #process;
  /** Resolves, once the process is gone, to the end of its standard error. */
  ended;

  /** @param {string} command @param {string[]} args
   * @param {{ cwd: string, env?: NodeJS.ProcessEnv }} options */
  constructor(command, args, options) {
    // In a group of its own, so that whatever it starts ends with it.
    const child = spawn(command, args, { ...options, detached: process.platform !== "win32" });
    this.#process = child;
    running.add(this);
    let errors = "";
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text) => this.#read(text));
    child.stderr.setEncoding("utf8").on("data", (text) => {
      errors = (errors + text).slice(-100_000);
    });
    this.ended = new Promise((resolve) => {
      const end = () => {
        this.close();
        this.#onReply?.({ kind: "exception", hint: "ended" });
        resolve(errors);
      };
      child.on("error", end).on("close", end);
      child.on("exit", () => this.close());
    });
  }

  /** With no line, waits for the reply that a driver gives as it starts.
   * @param {string | undefined} line @param {number} limitMs @returns {Promise<Reply>} */
  send(line, limitMs) {
    return new Promise((resolve) => {
      const began = performance.now();
      /** The part of the time so far that the process spent off the CPU. */
      let idleMs = 0;
      /** @type {number | undefined} */
      let cpuAtStart;
      const usedMs = () => performance.now() - began - idleMs;
      /** @param {Reply["outcome"]} outcome */
      const reply = (outcome) => {
        clearInterval(timer);
        if (this.#onReply === reply) this.#onReply = undefined;
        resolve({ outcome, printed: this.#printed, ms: usedMs() });
      };
      const timer = setInterval(async () => {
        const usage = await pidusage(Number(this.#process.pid)).catch(() => undefined);
        const clockMs = performance.now() - began;
        if (usage) {
          cpuAtStart ??= usage.ctime - clockMs;
          idleMs = Math.max(0, clockMs - (usage.ctime - cpuAtStart));
        }
        const isLate = usedMs() > limitMs || clockMs > CLOCK_LIMITS * limitMs;
        if (!isLate || this.#onReply !== reply) return;
        reply({ kind: "time-out", seconds: limitMs / 1000 });
        this.close();
      }, TICK_MS);
      this.#onReply = reply;
      this.#printed = "";
      if (this.isOver) reply({ kind: "exception", hint: "ended" });
      else if (line !== undefined) this.#process.stdin.write(`${line}\n`);
    });
  }

  close() {
    if (this.isOver) return;
    this.isOver = true;
    running.delete(this);
    if (running.size === 0) pidusage.clear();
    try {
      process.kill(-Number(this.#process.pid), "SIGKILL");
    } catch {
      // Windows has no groups, and elsewhere the group may be gone already.
      this.#process.kill("SIGKILL");
    }
  }

  /** @param {string} text */
  #read(text) {
    let rest = this.#held + text;
    this.#held = "";
    while (rest) {
      const at = rest.indexOf(MARK.charAt(0));
      const room = checker.LONGEST_PRINTED - this.#printed.length;
      this.#printed += rest.slice(0, at < 0 ? room : Math.min(at, room));
      if (at < 0) return;
      const end = rest.indexOf("\n", at);
      if (!MARK.startsWith(rest.slice(at, at + MARK.length))) rest = rest.slice(at + 1);
      else if (end < 0) [this.#held, rest] = [rest.slice(at), ""];
      else {
        this.#onReply?.(JSON.parse(rest.slice(at + MARK.length, end)));
        rest = rest.slice(end + 1);
      }
    }
  }
}
