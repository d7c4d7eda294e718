// What the listings' variables hold just after a step.

import { type ByStrategy, ownOf, type Scene } from "../../kit/scene.js";
import type { Step } from "../../lib/index.js";

type Moment = Scene<"tiles"> & { step: Step<"tiles"> };
/** A variable that is out of scope has no value. */
type Values = Record<string, string | number | undefined>;

const SHOWN = 8;

function list(items: Iterable<string>, [open, close] = "[]"): string {
  const all = [...items];
  return open + all.slice(0, SHOWN).join(", ") + (all.length > SHOWN ? ", …" : "") + close;
}

const set = (items: Iterable<string>) => list(items, "{}");
const free = ({ state }: Moment) => set(state.free.map(({ letter }) => letter));
const letter = ({ step }: Moment) => ("letter" in step ? step.letter : undefined);

function scanning(moment: Moment): Values {
  const { step } = moment;
  let cell = "at" in step ? step.at : undefined;
  if (step.kind === "RayBlocked") cell = step.ray.end;
  if (step.kind === "PairFound") cell = step.path[0];
  return { letter: letter(moment), r: cell?.row, c: cell?.col };
}

function rescan(moment: Moment): Values {
  const { step } = moment;
  if (step.kind === "Cleared") return {};
  // The listing forgets a removed letter only when the next round begins.
  return { ...scanning(moment), free: step.kind === "Removed" ? set(step.among) : free(moment) };
}

/** In the order of the listings' `DR` and `DC`. */
const HEADINGS = ["right", "down", "left", "up"];

function turns(moment: Moment): Values {
  const { step } = moment;
  const now = step.kind === "Dequeued" ? step.state : "from" in step ? step.from : undefined;
  const next = "to" in step ? step.to : undefined;
  const [d, nd] = [now, next].map((state) => state && HEADINGS.indexOf(state.heading ?? ""));
  return {
    letter: letter(moment),
    ...(now && { r: now.at.row, c: now.at.col, d, turns: now.turns }),
    ...(next && { nr: next.at.row, nc: next.at.col, nd, nt: next.turns }),
  };
}

const OWN: ByStrategy<"tiles", (moment: Moment) => Values> = {
  bounded: (moment) => ({
    bound: moment.state.bound ?? "Z",
    ...scanning(moment),
    free: free(moment),
  }),
  heap: (moment) => ({ ...scanning(moment), heap: list(moment.state.heap) }),
  indexed(moment) {
    const { step, state } = moment;
    const own = letter(moment);
    return {
      ...(step.kind === "Removed" ? { gone: own } : { letter: own }),
      ...(step.kind === "Woken" && { gone: step.by }),
      free: free(moment),
      // The listing takes a letter out before its test, and the run after.
      due: set(step.kind === "RayBlocked" ? state.due.replace(step.letter, "") : state.due),
      waits: set(state.waits.map(({ letter, on }) => `${letter}: ${set(on)}`)),
    };
  },
  turns,
  "one-visited": turns,
};

export function variables(scene: Scene<"tiles">): [string, string][] {
  const { step, state } = scene;
  if (!step) return [];
  const own = (ownOf(OWN, scene) ?? rescan)({ ...scene, step });
  return Object.entries<Values[string]>({ order: `"${state.order}"`, ...own }).flatMap(
    ([name, value]) => (value === undefined ? [] : [[name, String(value)]]),
  );
}
