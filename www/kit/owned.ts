import { useLayoutEffect, useMemo } from "preact/hooks";
import { engineEpoch } from "../platform/engine.js";

/** Something that holds wasm memory, freed when it is replaced and remade after a trap. */
export function useOwned<Owned extends { free(): void }>(
  make: () => Owned,
  deps: unknown[],
): Owned {
  const owned = useMemo(make, [...deps, engineEpoch.value]);
  useLayoutEffect(() => () => owned.free(), [owned]);
  return owned;
}
