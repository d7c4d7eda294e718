// Plays a recording's events in the plainest way, as an oracle for the recorders and for Rust.
import assert from "node:assert/strict";

const KINDS = ["list", "tuple", "queue", "heap", "set", "map", "record"];

export const eventsOf = (take) => JSON.parse(`[${take.events.join("")}["end","${take.stop}"]]`);

/** Yields the state just before each line, call, return and the end, with that `event`. */
export function* replay(events) {
  const objects = new Map();
  const frames = [{ name: "", variables: new Map() }];
  const state = { frames, objects, printed: "", plain, variable };

  /** A value as plain data: maps and records as objects, all other kinds as arrays. */
  function plain(value, depth = 6) {
    if (!Array.isArray(value)) return value;
    assert(objects.has(value[0]), `object ${value[0]} was never made`);
    const { kind, items } = objects.get(value[0]);
    const inner = depth > 0 ? items.map((item) => plain(item, depth - 1)) : [];
    if (kind !== "map" && kind !== "record") return inner;
    return Object.fromEntries(inner.flatMap((key, at) => (at % 2 ? [] : [[key, inner[at + 1]]])));
  }

  /** The innermost variable of this name. */
  function variable(name) {
    return plain(frames.findLast(({ variables }) => variables.has(name))?.variables.get(name));
  }

  for (const event of events) {
    const [verb, a, b, c, d] = Array.isArray(event) ? event : ["line", event];
    if (["line", "call", "return", "end"].includes(verb)) yield { ...state, verb, event };
    if (verb === "line" || verb === "return") assert(frames.length > 1, `${verb} with no frame`);
    if (verb === "line") frames.at(-1).line = a;
    else if (verb === "call") frames.push({ name: a, line: b, variables: new Map() });
    else if (verb === "return") frames.pop();
    else if (verb === "set") frames[a].variables.set(b, c);
    else if (verb === "unset") frames[a].variables.delete(b);
    else if (verb === "print") state.printed += a;
    else if (verb === "new") {
      assert(!objects.has(a) && KINDS.includes(b), `bad object ${a}`);
      objects.set(a, { kind: b, type: c, items: [...d] });
    } else if (verb === "put" || verb === "splice") {
      const { items } = objects.get(a);
      const [removed, added] = verb === "put" ? [1, [c]] : [c, d];
      assert(b + removed <= items.length, `${verb} past the end of object ${a}`);
      if (verb === "put") items[b] = c;
      else objects.get(a).items = items.slice(0, b).concat(added, items.slice(b + removed));
    } else assert.equal(verb, "end");
  }
}
