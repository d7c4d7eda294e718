import type { Item } from "../../lib/index.js";
import { Rows } from "./lists.js";
import { Lines, Nodes } from "./Nodes.js";

const WIDTH = 380;

/** Bare keys are drawn as the heap's tree. Entries with a value need a row each, smallest first. */
export function Heap({ slots, smallest }: { slots: Item[]; smallest: Item[] }) {
  if (slots.some(({ value }) => value !== undefined)) return <Rows items={smallest} />;
  const nodes = slots.map((item, index) => {
    const depth = Math.floor(Math.log2(index + 1));
    const x = (WIDTH * (index + 1.5 - 2 ** depth)) / 2 ** depth;
    return { item: { ...item, isCurrent: index === 0 }, x, y: 12 + depth * 24 };
  });
  return (
    <svg
      class="diagram"
      viewBox={`0 0 ${WIDTH} ${Math.max(48, (nodes.at(-1)?.y ?? 0) + 12)}`}
      role="img"
      aria-label={slots.map(({ name }) => name).join(", ") || "–"}
    >
      <Lines lines={nodes.slice(1).map((from, before) => ({ from, to: nodes[before >> 1] }))} />
      <Nodes nodes={nodes} />
    </svg>
  );
}
