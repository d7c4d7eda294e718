// The discs of a heap, a forest or a graph, and the lines between them. Keys are places in a list,
// so that a seek moves the shapes rather than making new ones.

import type { Item } from "../../lib/index.js";
import type { Spot } from "../stage/picture.js";

export interface Placed extends Spot {
  item: Item;
}

/** A numbered node goes by its number, which fits a disc where its name would not. */
const discText = ({ name, number }: Item): string =>
  number === undefined ? name : String(number + 1);

export function Nodes({ nodes }: { nodes: Placed[] }) {
  return (
    <>
      {nodes.map(({ item, x, y }, at) => (
        <g key={at}>
          <circle cx={x} cy={y} r="9.5" class={item.isCurrent ? "now" : ""} />
          <text x={x} y={y} class={discText(item).length > 2 ? "long" : ""}>
            {discText(item)}
          </text>
        </g>
      ))}
    </>
  );
}

export function Lines({ lines }: { lines: { from?: Spot; to?: Spot; tone?: string }[] }) {
  return (
    <>
      {lines.map(({ from, to, tone }, at) => (
        <line key={at} x1={from?.x} y1={from?.y} x2={to?.x} y2={to?.y} class={tone} />
      ))}
    </>
  );
}
