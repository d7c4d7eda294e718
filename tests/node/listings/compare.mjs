// Holds what an instrumented listing prints against the real run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { trace } from "../../../www/lib/api.ts";
import { photo, terrain, tiles } from "../../shared/reference.mjs";
import { runIn } from "../compilers.mjs";
import { casesOf, DETAILS } from "./cases.mjs";
import { program } from "./drivers.mjs";
import { instrument } from "./instrument.mjs";
import "../engine.mjs";

/** Each case with its answer and, if it is traced, each step's kind and variables. */
export async function realRuns(lesson, strategy) {
  const { variables } = await import(`../../../www/lessons/${lesson}/variables.ts`);
  function eventsOf(input) {
    const run = trace(lesson, input, { strategy });
    const events = Array.from(run, (step) => ({
      kind: step.kind,
      values: {
        ...Object.fromEntries(variables({ ...run.snapshot(), input, strategy })),
        ...DETAILS[step.kind]?.(step, input),
      },
    }));
    run.free();
    return events;
  }
  return casesOf(lesson).map(({ input, isTraced }) => ({
    input,
    isTraced,
    events: isTraced ? eventsOf(input) : [],
    answer: { tiles, terrain, photo }[lesson](input),
  }));
}

/** Without what differs between the languages: quotes, spaces and the shape of brackets. */
const plain = (value) =>
  String(value).replace(/[" ]/g, "").replace(/[({]/g, "[").replace(/[)}]/g, "]");

function agrees(shown, printed) {
  const [own, whole] = [plain(shown), plain(printed)];
  // Where a string cannot be changed in place, it is a list of letters.
  if (shown.startsWith?.('"') && whole === `[${[...own]}]`) return true;
  if (own.startsWith("[…")) return whole.endsWith(own.slice(2));
  if (!own.endsWith("…]")) return own === whole;
  // Some entries of a long array of numbers, each with its index.
  const indexed = [...own.matchAll(/(\d+):(\d+)/g)];
  if (indexed.length > 0) return indexed.every(([, at, value]) => JSON.parse(whole)[at] === +value);
  return whole.startsWith(own.slice(0, -2));
}

/** Runs the listing, and says where it first departs from the real runs, if it does. */
export async function firstDeparture(context, language, listing, runs) {
  const events = runs.flatMap((run) => run.events);
  const names = new Map();
  const namesAt = (mark) => {
    const marked = events.filter(({ kind }) => mark.split(" ").includes(kind));
    names.set(mark, [...new Set(marked.flatMap(({ values }) => Object.keys(values)))]);
    return names.get(mark);
  };
  const { files, command } = program(language, instrument(listing, language, namesAt), runs);
  // Through a file, because the output is more than a pipe's buffer is allowed to hold.
  const { status, stderr, folder } = await runIn(context, files, `${command} > printed.txt`);
  if (status !== 0) throw new Error(stderr);
  const lines = readFileSync(join(folder, "printed.txt"), "utf8").split(/\r?\n/).values();

  for (const { input, events, answer } of runs) {
    for (const [index, { kind, values }] of events.entries()) {
      const [mark, ...printed] = (lines.next().value ?? "").split("|");
      const where = { input: JSON.stringify(input), step: index + 1, kind };
      if (!mark.split(" ").includes(kind)) return { ...where, printed: mark };
      for (const [name, value] of Object.entries(values)) {
        const own = printed[names.get(mark).indexOf(name)];
        if (!agrees(value, own)) return { ...where, name, value, printed: own };
      }
    }
    const printed = lines.next().value;
    if (printed !== `=${answer}`) return { input: JSON.stringify(input), answer, printed };
  }
}
