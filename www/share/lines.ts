import type { Track } from "../kit/track.js";
import { trace } from "../lib/index.js";
import type { Task } from "./controls.js";
import { LINE_LIMIT } from "./limits.js";

const LINES_AT_ONCE = 4000;

/** A header, then one line for each step; the last line of a whole run also has the answer. */
export async function jsonLines(
  { lesson, input, strategy, horizon }: Track,
  task: Task,
): Promise<Blob> {
  const run = trace(lesson.id, input, { strategy });
  const header = { format: "chalkstep-run", version: 1, lesson: lesson.id, strategy, input };
  const parts: Blob[] = [];
  let lines = `${JSON.stringify(header)}\n`;
  try {
    for (const step of run) {
      const { position, answer } = run;
      lines += `${JSON.stringify({ position, ...step, answer })}\n`;
      if (position === LINE_LIMIT) break;
      if (position % LINES_AT_ONCE !== 0) continue;
      parts.push(new Blob([lines]));
      lines = "";
      await task.breathe(position / Math.min(LINE_LIMIT, horizon.peek().position));
    }
    return new Blob([...parts, lines], { type: "application/jsonl" });
  } finally {
    run.free();
  }
}
