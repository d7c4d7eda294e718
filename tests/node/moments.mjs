import { trace } from "../../www/lib/api.ts";
import "./engine.mjs";

/** Each step of a run, with the views after it by their ids. */
export function* moments(lesson, input, strategy) {
  const run = trace(lesson, input, { strategy });
  for (const step of run)
    yield [step, Object.fromEntries(run.views().map((view) => [view.id, view])), run];
  run.free();
}

export const names = (items) => items.map(({ name }) => name);
export const cell = ({ row, col }) => `${row + 1},${col + 1}`;
