// What instrumented code calls. It is sent as source, so it may use nothing from outside.

import type { Stop } from "../../take.js";
import type { Variable } from "../scopes.js";
import type { Inspector } from "./inspect.js";
import type { Listener } from "./library.js";
import type { Log } from "./log.js";
import type { Objects } from "./objects.js";
import type { Frame, Stack } from "./stack.js";

/** What the numbers in instrumented code stand for, and the global that it finds the hooks in. */
export interface Plan {
  global: string;
  variables: Variable[];
  sites: { line: number; at: number }[];
  functions: Frame["header"][];
}

export type Hooks = ReturnType<typeof makeHooks>["hooks"];
type Reader = [owner: Frame, variable: number, read: () => unknown];

export function makeHooks(
  plan: Plan,
  {
    log,
    objects,
    stack,
    inspector,
  }: { log: Log; objects: Objects; stack: Stack; inspector: Inspector },
) {
  const { root, top, isOpen } = stack;
  /** Classes and functions that have fields, and the global that shows each field. */
  const withStatics = new Set<object>();
  const statics = new Map<string, Variable>();
  let unreadGlobals: Reader[] | undefined;
  let isArmed = false;
  /** It stays set if a limit or a full stack cuts a hook short, and then every later one throws. */
  let isBusy = false;
  /** A `finally` has ended, and its exception goes on. */
  let isUnwinding = false;

  const watched =
    <A, B, C>(work: (a: A, b: B, c: C) => void) =>
    (a?: A, b?: B, c?: C): void => {
      if (!hooks.isOn) return;
      if (isBusy) throw "stopped";
      isBusy = true;
      work(a as A, b as B, c as C);
      isBusy = false;
    };

  function read(readers: Reader[], show: Stack["set"]): void {
    for (const [owner, id, reader] of readers) {
      let value: unknown;
      try {
        value = reader();
      } catch {
        continue;
      }
      show(owner, plan.variables[id] as Variable, value);
    }
  }

  function syncStatics(holder: object): void {
    for (const [key, value] of inspector.entriesOf(holder, "record")) {
      const name = `${inspector.nameOf(holder)}.${key}`;
      if (!statics.has(name)) statics.set(name, { name, start: 0, end: 0 });
      stack.set(root, statics.get(name) as Variable, value);
    }
  }

  function syncTouched(): void {
    for (const { object, key, awaitsKey } of top().touched)
      if (typeof object === "function") syncStatics(object);
      else if (!awaitsKey) objects.sync(object, key);
  }

  /** Frames above a running one were unwound by an exception, and a closed one is a generator's. */
  function reach(frame: Frame): void {
    syncTouched();
    if (isUnwinding) log.release();
    isUnwinding = false;
    if (!isOpen(frame)) stack.push(frame);
    while (top() !== frame) stack.pop();
  }

  function startLine(frame: Frame, site: number): void {
    const { line, at } = plan.sites[site] as Plan["sites"][number];
    stack.moveTo(frame, at);
    frame.site = site;
    log.line(line);
  }

  const line = watched((frame: Frame, site: number) => {
    reach(frame);
    if (frame.touched.length > 0) frame.touched = [];
    startLine(frame, site);
  });

  const resume = watched((frame: Frame, site: number) => {
    reach(frame);
    startLine(frame, site);
  });

  const enter = watched((frame: Frame) => {
    reach(frame);
    if (!unreadGlobals) return;
    read(unreadGlobals, stack.set);
    withStatics.forEach(syncStatics);
    unreadGlobals = undefined;
  });

  const leave = watched((frame: Frame, value: unknown) => {
    reach(frame);
    stack.pop(value);
    log.commit();
  });

  const set = watched((owner: Frame, id: number, value: unknown) =>
    stack.set(owner, plan.variables[id] as Variable, value),
  );

  const touch = watched((object: object, key: unknown, awaitsKey: boolean) =>
    top().touched.push({ object, key, awaitsKey }),
  );

  const giveKey = watched((key: unknown) => {
    const member = top()
      .touched.filter(({ awaitsKey }) => awaitsKey)
      .pop();
    if (!member) return;
    member.key = key;
    member.awaitsKey = false;
  });

  const sync = watched(syncTouched);
  const syncCall = watched(objects.syncCall);

  // Those that take a value first stand in an expression's place, and give the value back.
  const hooks = {
    isOn: false,
    root,
    line,
    privates: inspector.addPrivates,
    borrow: watched((readers: Reader[]) => read(readers, stack.borrow)),
    globals(readers: Reader[]) {
      unreadGlobals = readers;
    },
    begin(given: unknown) {
      hooks.isOn = isArmed;
      return given;
    },
    call(id: number) {
      const frame = stack.frameFor(plan.functions[id] as Frame["header"]);
      enter(frame);
      return frame;
    },
    /** A turn of a `for…of` starts. Its head has had its event, unless a `finally` came between. */
    head(frame: Frame, site: number) {
      if (frame.site !== site || frame !== top()) line(frame, site);
    },
    set(result: unknown, owner: Frame, id: number, value: unknown) {
      set(owner, id, value);
      return result;
    },
    /** This member is about to be written, or with no key, any member. */
    touch(object: object, key?: string) {
      if (typeof object === "function" && !hooks.isOn) withStatics.add(object);
      touch(object, key, false);
      return object;
    },
    /** As `touch`, for a computed member, whose key comes next. */
    index(object: object) {
      touch(object, undefined, true);
      return object;
    },
    key(key: unknown) {
      giveKey(key);
      return key;
    },
    leave(value: unknown, frame: Frame) {
      leave(frame, value);
      return value;
    },
    pause(value: unknown, frame: Frame) {
      leave(frame);
      return value;
    },
    resume(value: unknown, frame: Frame, site: number) {
      resume(frame, site);
      return value;
    },
    keep(value: unknown, frame: Frame) {
      frame.kept = { value };
      return value;
    },
    leaveIfKept(frame: Frame) {
      if (frame.kept) leave(frame, frame.kept.value);
      frame.kept = undefined;
    },
    /** An exception enters a `finally`. If nothing catches it, the recording ends before that. */
    failing: watched((frame: Frame, site: number) => {
      syncTouched();
      log.hold();
      isUnwinding = false;
      frame.failingAt = site;
    }),
    failed(frame: Frame, site: number) {
      if (frame.failingAt !== site) return;
      isUnwinding = true;
      frame.failingAt = undefined;
    },
  };

  // The recorder calls the library too, while it is busy.
  const listener: Listener = {
    before(object) {
      if (!isBusy && objects.isShown(object)) sync();
    },
    after(object, method, key) {
      if (!isBusy && objects.isShown(object)) syncCall(object, method, key);
    },
    onProxy: objects.addProxy,
  };

  return {
    hooks,
    listener,
    print: watched((text: string) => {
      log.print(text);
      log.commit();
    }),
    arm() {
      isArmed = true;
    },
    /** `isWhole` is false if a hook was cut short. */
    finish(hasReturned: boolean): { stop: Stop; isWhole: boolean } {
      hooks.isOn = false;
      if (hasReturned || !isUnwinding) log.release();
      try {
        if (!isBusy) {
          if (hasReturned) reach(root);
          else syncTouched();
          log.commit();
        }
      } catch {
        // The last changes met a limit, which the log has noted.
      }
      return { stop: log.close(), isWhole: !isBusy };
    },
  };
}
