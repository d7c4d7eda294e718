// The events as text, within their limits. It is sent as source, so it may use nothing from outside.

import type { MOST, Stop } from "../../take.js";

export type Log = ReturnType<typeof makeLog>;

export function makeLog(most: typeof MOST, emit: (events: string) => void) {
  const LARGEST_PIECE = 2 ** 16;
  const { stringify } = JSON;
  const { now } = Date;
  /** It may mention an object that is yet to come, so it is only kept once its hook is done. */
  let draft = "";
  let kept = "";
  /** What follows an exception that may never be caught. */
  let held: string | undefined;
  let stop: Stop = "finished";
  let bytes = '["end","finished"]'.length;
  let [lines, printed, deadline] = [0, 0, 0];

  /** The exception ends the watched call. */
  function halt(limit: Stop): never {
    stop = limit;
    throw limit;
  }

  function add(event: string): void {
    bytes += event.length + 2;
    if (/[^ -~]/.test(event)) bytes += 2 * event.replace(/[ -~]/g, "").length;
    if (bytes > most.bytes) halt("bytes");
    draft += `${event},\n`;
  }

  function flush(): void {
    if (kept) emit(kept);
    kept = "";
  }

  function commit(): void {
    if (held === undefined) kept += draft;
    else held += draft;
    draft = "";
    // Pieces grow with the recording, so a call that hangs in the library loses a small share of it.
    if (kept.length > LARGEST_PIECE || kept.length > bytes / 256) flush();
  }

  function release(): void {
    kept += held ?? "";
    held = undefined;
  }

  /** Half of a surrogate pair is no text to other readers of JSON. */
  const quote = (text: string) => stringify(text.replace(/\p{Surrogate}/gu, "\ufffd"));

  return {
    add,
    commit,
    release,
    quote: (text: string) =>
      quote(text.length > most.text ? `${text.slice(0, most.text - 1)}…` : text),
    hold() {
      commit();
      held ??= "";
    },
    line(line: number) {
      commit();
      deadline ||= now() + 1000 * most.seconds;
      if (++lines > most.lines.javascript) halt("lines");
      if (now() > deadline) halt("seconds");
      add(`${line}`);
      commit();
    },
    print(text: string) {
      const fitting = text.slice(0, most.printed - printed);
      printed += fitting.length;
      for (const part of fitting.match(/.{1,500}/gsu) ?? []) add(`["print",${quote(part)}]`);
    },
    close(): Stop {
      flush();
      return stop;
    },
  };
}
