// Keeps a copy of each object that has been shown, and tells how the object has come to differ.
// It is sent as source, so it may use nothing from outside.

import type { Inspector, Kind } from "./inspect.js";
import type { Log } from "./log.js";

export type Objects = ReturnType<typeof makeObjects>;

interface Copy {
  id: number;
  object: object;
  kind: Kind;
  type: string;
  /** A list's items. For the other kinds, the entries' serial numbers, which tell their places. */
  items: unknown[];
  entries?: Map<unknown, { serial: number; value: unknown }>;
}
type Keyed = Required<Copy>;

export function makeObjects(log: Log, inspector: Inspector, mostItems: number) {
  const { describe, entriesOf, isSame, lookUp } = inspector;
  const { min, max, abs } = Math;
  const { isArray } = Array;
  const { isView } = ArrayBuffer;
  const [MapClass, toNumber, LARGEST, scope] = [Map, Number, Number.MAX_SAFE_INTEGER, globalThis];
  const copies = new WeakMap<object, Copy>();
  /** Typed arrays by their buffer, since a write to one shows in all. */
  const views = new WeakMap<object, Copy[]>();
  /** A proxy is shown as its target, so that no trap runs. */
  const targets = new WeakMap<object, object>();
  const unwritten: Copy[] = [];
  let [lastId, lastSerial] = [0, 0];

  const other = (text: string) => `{"text":${log.quote(text)}}`;
  const behind = (object: object) => targets.get(object) ?? object;
  const widthOf = ({ kind }: Copy) => (kind === "set" ? 1 : 2);
  const lengthOf = ({ object }: Copy) => min((object as unknown[]).length, mostItems);

  function encode(value: unknown): string {
    if (typeof value === "string") return log.quote(value);
    if (typeof value === "number" || typeof value === "bigint")
      return abs(toNumber(value)) <= LARGEST ? `${value}` : other(`${value}`);
    if (typeof value === "boolean" || value === null) return `${value}`;
    if (typeof value !== "object") return other(typeof value);
    const object = behind(value);
    let copy = copies.get(object);
    if (!copy) {
      const { kind, type } = describe(object);
      if (!kind || object === scope) return other(type);
      copy = { id: ++lastId, object, kind, type, items: [] };
      copies.set(object, copy);
      unwritten.push(copy);
    }
    return `[${copy.id}]`;
  }

  function itemsOf({ object }: Copy, from: number, to: number): unknown[] {
    const items = [];
    for (let at = from; at < to; at++) items[at - from] = (object as unknown[])[at];
    return items;
  }

  function addEntry(copy: Keyed, key: unknown, value: unknown): unknown[] {
    if (copy.items.length * widthOf(copy) >= mostItems) return [];
    copy.entries.set(key, { serial: ++lastSerial, value });
    copy.items.push(lastSerial);
    return copy.kind === "set" ? [key] : [key, value];
  }

  function writeNew(copy: Copy): void {
    const { id, object, type } = copy;
    let [items, length] = [[] as unknown[], 0];
    if (copy.kind === "list") {
      items = copy.items = itemsOf(copy, 0, lengthOf(copy));
      length = (object as unknown[]).length;
      if (isView(object)) views.set(object.buffer, [...(views.get(object.buffer) ?? []), copy]);
    } else {
      const entries = entriesOf(object, copy.kind);
      copy.entries = new MapClass();
      for (const [key, value] of entries) items.push(...addEntry(copy as Keyed, key, value));
      length = entries.size * widthOf(copy);
    }
    // An object that starts as `{}` is there to be filled with keys.
    const kind = type === "Object" && length === 0 ? "map" : copy.kind;
    const more = length > items.length ? `,${length}` : "";
    log.add(`["new",${id},"${kind}",${log.quote(type)},[${items.map(encode)}]${more}]`);
  }

  /** Adds an event, after the objects that it is the first to mention. */
  function write(event: string): void {
    // A queue, since a linked list may be longer than the stack is deep.
    for (const copy of unwritten) writeNew(copy);
    if (unwritten.length > 0) unwritten.length = 0;
    log.add(event);
  }

  const put = ({ id }: Copy, at: number, value: unknown) =>
    write(`["put",${id},${at},${encode(value)}]`);
  const splice = ({ id }: Copy, at: number, removed: number, added: unknown[]) =>
    write(`["splice",${id},${at},${removed},[${added.map(encode)}]]`);

  function syncItem(copy: Copy, at: number): void {
    const value = (copy.object as unknown[])[at];
    if (!(at in copy.items) || isSame(copy.items[at], value)) return;
    copy.items[at] = value;
    put(copy, at, value);
  }

  function syncEnd(copy: Copy): void {
    const { items } = copy;
    const [before, now] = [items.length, lengthOf(copy)];
    if (before === now) return;
    const added = itemsOf(copy, before, now);
    if (now < before) items.length = now;
    for (const item of added) items[items.length] = item;
    splice(copy, min(before, now), max(before - now, 0), added);
  }

  function syncList(copy: Copy): void {
    const [before, now] = [copy.items, itemsOf(copy, 0, lengthOf(copy))];
    if (before.length === now.length) {
      for (let at = 0; at < now.length; at++) syncItem(copy, at);
      return;
    }
    let [start, oldEnd, end] = [0, before.length, now.length];
    while (start < min(oldEnd, end) && isSame(before[start], now[start])) start++;
    for (; start < min(oldEnd, end) && isSame(before[oldEnd - 1], now[end - 1]); end--) oldEnd--;
    copy.items = now;
    splice(copy, start, oldEnd - start, now.slice(start, end));
  }

  function placeOf({ items }: Keyed, serial: number): number {
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((items[middle] as number) < serial) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function syncEntry(copy: Keyed, key: unknown, found: unknown[]): void {
    const [entry, width, value] = [copy.entries.get(key), widthOf(copy), found[0]];
    if (!entry) {
      const added = found.length > 0 ? addEntry(copy, key, value) : [];
      if (added.length > 0) splice(copy, (copy.items.length - 1) * width, 0, added);
    } else if (found.length === 0) {
      const place = placeOf(copy, entry.serial);
      copy.entries.delete(key);
      copy.items.splice(place, 1);
      splice(copy, place * width, width, []);
    } else if (!isSame(entry.value, value)) {
      entry.value = value;
      put(copy, placeOf(copy, entry.serial) * width + 1, value);
    }
  }

  function syncEntries(copy: Keyed): void {
    const now = entriesOf(copy.object, copy.kind);
    if (now.size === 0 && copy.items.length > 0) {
      splice(copy, 0, copy.items.length * widthOf(copy), []);
      copy.items = [];
      copy.entries.clear();
    }
    for (const key of copy.entries.keys()) if (!now.has(key)) syncEntry(copy, key, []);
    for (const [key, value] of now) syncEntry(copy, key, [value]);
  }

  const syncAll = (copy: Copy) => (copy.entries ? syncEntries(copy as Keyed) : syncList(copy));

  /** The property that a key stands for, unless only the solution's code could tell. */
  function propertyOf(key: unknown): string | undefined {
    const isPlain = (part: unknown) => /^(string|number|boolean|bigint)$/.test(typeof part);
    return isPlain(key) || (isArray(key) && key.every(isPlain)) ? `${key}` : undefined;
  }

  /** After a write to one property, or with no key, to any. */
  function sync(object: object, key?: unknown): void {
    const copy = copies.get(behind(object));
    if (isView(object))
      for (const view of views.get(object.buffer) ?? []) if (view !== copy) syncList(view);
    if (!copy) return;
    const property = typeof key === "number" && !copy.entries ? key : propertyOf(key);
    if (property === undefined) syncAll(copy);
    else if (copy.kind === "list") {
      syncEnd(copy);
      syncItem(copy, toNumber(property));
    } else if (copy.kind === "record")
      syncEntry(copy as Keyed, property, lookUp(copy.object, "record", property));
  }

  /** After a call to one of the library's methods. The frequent ones cost no scan. */
  function syncCall(object: object, method: string, key: unknown): void {
    const copy = copies.get(object);
    if (copy?.kind === "list" && (method === "push" || method === "pop")) syncEnd(copy);
    else if (copy?.kind === "list" && method === "shift" && copy.items.length > 0) {
      copy.items.shift();
      splice(copy, 0, 1, []);
      syncEnd(copy);
    } else if ((copy?.kind === "map" || copy?.kind === "set") && method !== "clear")
      syncEntry(copy as Keyed, key, lookUp(object, copy.kind, key));
    else sync(object);
  }

  return {
    encode,
    write,
    sync,
    syncCall,
    isShown: (object: object) => copies.has(behind(object)) || isView(object),
    addProxy: (proxy: object, target: object) => targets.set(proxy, behind(target)),
  };
}
