// The frames, and the variables that each shows. It is sent as source, so it may use nothing from
// outside.

import type { Variable } from "../scopes.js";
import type { Inspector } from "./inspect.js";
import type { Log } from "./log.js";
import type { Objects } from "./objects.js";

export type Stack = ReturnType<typeof makeStack>;

/** One variable of one call, and the frame that shows it. */
interface Cell {
  variable: Variable;
  value: unknown;
  frame?: Frame;
}

export interface Frame {
  header: { name: string; line: number };
  /** Its place on the stack, or -1. */
  depth: number;
  /** Its own variables, which a closure may need after it has returned. */
  own: Cell[];
  /** Those in scope, with any that it borrows. */
  live: Cell[];
  shown?: Map<string, unknown>;
  /** The members that its line writes to. They are compared at each hook until the line is done. */
  touched: { object: object; key: unknown; awaitsKey: boolean }[];
  /** Where it is, and which `finally` it runs because of an exception, as numbers of sites. */
  site?: number;
  failingAt?: number;
  /** What it returns once its `finally` is done. */
  kept?: { value: unknown };
}

export function makeStack(log: Log, { encode, write }: Objects, { isSame }: Inspector) {
  const [MapClass, scope] = [Map, globalThis];
  const frameFor = (header: Frame["header"]): Frame => ({
    header,
    depth: -1,
    own: [],
    live: [],
    touched: [],
  });
  const root: Frame = { ...frameFor({ name: "", line: 0 }), depth: 0, shown: new Map() };
  const frames = [root];

  const top = () => frames[frames.length - 1] as Frame;
  const isOpen = (frame?: Frame): frame is Frame => !!frame && frame.depth >= 0;

  function cellIn(cells: Cell[], variable: Variable): Cell | undefined {
    for (const cell of cells) if (cell.variable === variable) return cell;
    return undefined;
  }

  /** Shows the innermost variable of this name. */
  function refresh({ live, depth, shown }: Frame, name: string): void {
    let inner: Cell | undefined;
    for (const cell of live)
      if (cell.variable.name === name && cell.variable.start >= (inner?.variable.start ?? 0))
        inner = cell;
    const value = inner?.value;
    const isUnbound = name === "this" && (value === undefined || value === scope);
    if (!inner || typeof value === "function" || isUnbound) {
      if (shown?.delete(name)) log.add(`["unset",${depth},${log.quote(name)}]`);
    } else if (!shown?.has(name) || !isSame(shown.get(name), value)) {
      shown?.set(name, value);
      write(`["set",${depth},${log.quote(name)},${encode(value)}]`);
    }
  }

  function show(cell: Cell, frame: Frame): void {
    if (cell.frame !== frame && frame.live.indexOf(cell) < 0) frame.live.push(cell);
    cell.frame = frame;
    refresh(frame, cell.variable.name);
  }

  function ownCell(owner: Frame, variable: Variable): Cell {
    let cell = cellIn(owner.own, variable);
    if (!cell) {
      cell = { variable, value: undefined };
      owner.own.push(cell);
    }
    return cell;
  }

  return {
    root,
    top,
    frameFor,
    isOpen,

    /** A generator's frame comes back with its variables. */
    push(frame: Frame) {
      frame.depth = frames.length;
      frames.push(frame);
      frame.shown = new MapClass();
      log.add(`["call",${log.quote(frame.header.name)},${frame.header.line}]`);
      for (const cell of frame.live)
        if (cell.frame === frame || !isOpen(cell.frame)) show(cell, frame);
    },

    pop(value?: unknown) {
      write(value === undefined ? `["return"]` : `["return",${encode(value)}]`);
      (frames.pop() as Frame).depth = -1;
    },

    set(owner: Frame, variable: Variable, value: unknown) {
      const cell = cellIn(top().live, variable) ?? ownCell(owner, variable);
      cell.value = value;
      show(cell, isOpen(cell.frame) ? cell.frame : isOpen(owner) ? owner : top());
    },

    /** Shows a closure's variable in the running frame, unless another frame does. */
    borrow(owner: Frame, variable: Variable, value: unknown) {
      const isUnborn = isOpen(owner) && owner !== root && !cellIn(owner.own, variable);
      if (isUnborn) return;
      const cell = ownCell(owner, variable);
      if (!isOpen(cell.frame)) {
        cell.value = value;
        show(cell, top());
      }
      // Each turn of a loop has variables of its own, and this closure is from an earlier one.
      else if (!isSame(cell.value, value)) show({ variable, value }, top());
    },

    /** Drops the variables whose scope does not reach this place in the code. */
    moveTo(frame: Frame, at: number) {
      const { live } = frame;
      for (let nth = live.length - 1; nth >= 0; nth--) {
        const cell = live[nth] as Cell;
        if (cell.variable.start <= at && at < cell.variable.end) continue;
        live.splice(nth, 1);
        cell.frame = undefined;
        refresh(frame, cell.variable.name);
      }
    },
  };
}
