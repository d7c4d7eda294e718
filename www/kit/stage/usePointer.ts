import { useEffect, useRef, useState } from "preact/hooks";
import type { Lens, Picture, Spot, Thing } from "./picture.js";
import { point, thingUnder } from "./pointing.js";

/** Follows the pointer, or the up and down keys, over the things of a picture. */
export function usePointer(picture: Picture, lens: Lens, seek?: (position: number) => void) {
  const drawn = useRef<Thing[]>([]);
  const [aim, setAim] = useState<Spot | string>();
  const hasPointed = useRef(false);
  const find = (target?: Spot | string): Thing | undefined =>
    typeof target === "object"
      ? (thingUnder(drawn.current, target) ?? picture.thingAt?.(lens, target))
      : drawn.current.find(({ key }) => key === target);

  function aimAt(target?: Spot | string): void {
    const thing = find(target);
    if (thing || hasPointed.current) point(...(thing ? [thing.key] : []));
    hasPointed.current = thing !== undefined;
    setAim(thing && target);
  }
  useEffect(() => () => void (hasPointed.current && point()), []);

  function turn(by: number): void {
    const keys = [...new Set(drawn.current.map(({ key }) => key))];
    const at = keys.indexOf(find(aim)?.key ?? "");
    aimAt(keys.at(at < 0 ? Math.min(by, 0) : (at + by) % keys.length));
  }

  function pick(target = aim): void {
    const position = find(target)?.position?.();
    if (position !== undefined) seek?.(position);
  }

  return { drawn, aim, aimAt, turn, pick, chosen: () => find(aim) };
}
