// Hears of the library's writes. It is sent as source, so it may use nothing from outside.

export interface Listener {
  before(object: object): void;
  after(object: object, method: string, firstArgument: unknown): void;
  onProxy(proxy: object, target: object): void;
}

/** Replaces the methods themselves, so that `apply`, `bind` and `super` are heard too. */
export function watchLibrary({ before, after, onProxy }: Listener): void {
  const { apply, construct } = Reflect;
  const REORDER = "sort reverse fill copyWithin";
  const methods: [object, string][] = [
    [Array.prototype, `push pop shift unshift splice ${REORDER}`],
    [Object.getPrototypeOf(Int8Array.prototype), `set ${REORDER}`],
    [Map.prototype, "set delete clear getOrInsert getOrInsertComputed"],
    [Set.prototype, "add delete clear"],
    [Object, "assign defineProperty defineProperties"],
    [Reflect, "set defineProperty deleteProperty"],
  ];
  for (const [holder, names] of methods)
    for (const name of names.split(" ")) {
      const table = holder as Record<string, (...given: never[]) => unknown>;
      const original = table[name];
      const isStatic = holder === Object || holder === Reflect;
      if (!original) continue;
      table[name] = function (this: object, ...given: object[]) {
        const object = (isStatic ? given[0] : this) as object;
        before(object);
        const result = apply(original, this, given);
        after(object, isStatic ? "" : name, given[0]);
        return result;
      };
    }
  globalThis.Proxy = new Proxy(Proxy, {
    construct(original, given) {
      const proxy = construct(original, given);
      onProxy(proxy, given[0]);
      return proxy;
    },
  });
}
