// Looks into objects and runs none of the solution's code. It is sent as source, so it may use
// nothing from outside.

export type Inspector = ReturnType<typeof makeInspector>;
/** Gives the name and value of a private field, if the object has it. */
export type PrivateReader = (object: object) => false | [string, unknown];
export type Kind = "list" | "set" | "map" | "record";

export function makeInspector() {
  // Kept now, since the solution may assign to any global.
  const { getOwnPropertyDescriptor, getPrototypeOf, is, keys, prototype: plain } = Object;
  const { isArray } = Array;
  const { isView } = ArrayBuffer;
  const [MapClass, SetClass, TAG] = [Map, Set, Symbol.toStringTag];
  const sourceOf = Function.prototype.toString;
  const { forEach: eachOfMap, get, has: mapHas } = Map.prototype;
  const { forEach: eachOfSet, has: setHas } = Set.prototype;
  const privates = new WeakMap<object, PrivateReader[]>();
  const classes = new WeakMap<object, { type: string; isBuiltIn: boolean }>();

  const own = (object: object, key: PropertyKey) => getOwnPropertyDescriptor(object, key)?.value;

  function nameOf(maker: unknown): string {
    const name = typeof maker === "function" && own(maker, "name");
    return typeof name === "string" ? name : "";
  }

  function classOf(prototype: object | null): { type: string; isBuiltIn: boolean } {
    if (!prototype || prototype === plain) return { type: "Object", isBuiltIn: false };
    let found = classes.get(prototype);
    if (found) return found;
    const [maker, tag] = [own(prototype, "constructor"), own(prototype, TAG)];
    const isNative = nameOf(maker) && /\[native code\]\s*\}\s*$/.test(sourceOf.call(maker));
    const base = classOf(getPrototypeOf(prototype));
    const type = nameOf(maker) || (typeof tag === "string" ? tag : base.type);
    found = { type, isBuiltIn: base.isBuiltIn || !!isNative || (!nameOf(maker) && !!tag) };
    classes.set(prototype, found);
    return found;
  }

  /** With no kind, only its type can be shown. */
  function describe(object: object): { kind?: Kind; type: string } {
    const { type, isBuiltIn } = classOf(getPrototypeOf(object));
    if (isArray(object) || (isView(object) && "length" in object)) return { kind: "list", type };
    if (object instanceof MapClass) return { kind: "map", type };
    if (object instanceof SetClass) return { kind: "set", type };
    return { kind: isBuiltIn ? undefined : "record", type };
  }

  /** The value under a key, in an array that is empty if there is none. */
  function lookUp(object: object, kind: Kind, key: unknown): unknown[] {
    if (kind === "set") return setHas.call(object, key) ? [key] : [];
    if (kind === "map") return mapHas.call(object, key) ? [get.call(object, key)] : [];
    const field = getOwnPropertyDescriptor(object, key as string);
    return field?.enumerable && "value" in field ? [field.value] : [];
  }

  function entriesOf(object: object, kind: Kind): Map<unknown, unknown> {
    const entries = new MapClass<unknown, unknown>();
    const add = (value: unknown, key: unknown) => entries.set(key, value);
    if (kind !== "record") (kind === "map" ? eachOfMap : eachOfSet).call(object, add);
    else {
      for (let holder = object; holder; holder = getPrototypeOf(holder))
        for (const read of privates.get(holder) ?? []) {
          const field = read(object);
          if (field) entries.set(...field);
        }
      for (const key of keys(object))
        for (const value of lookUp(object, kind, key)) add(value, key);
    }
    return entries;
  }

  return {
    describe,
    lookUp,
    entriesOf,
    nameOf,
    isSame: (a: unknown, b: unknown) => a === b || is(a, b),
    addPrivates(maker: { prototype: object }, readers: PrivateReader[]) {
      privates.set(maker, readers).set(maker.prototype, readers);
    },
  };
}
