// The search tree along the current path: under each seat, everyone who could take it. A finished
// subtree folds into its count, so the picture stays this small however large the search is.

import type { Branch } from "../../lib/index.js";
import { box, shape, text } from "../../player/stage/pen.js";
import type { View } from "../../player/stage/picture.js";
import type { Scenery } from "./draw.js";

/** 40,320 as `40K`. */
function compact(count: number): string {
  if (count < 10_000) return String(count);
  const power = Math.floor(Math.log10(count) / 3);
  return `${Number((count / 1000 ** power).toPrecision(2))}${" KMBT"[power]}`;
}

function caption({ person, outcome, ways }: Branch, hasRoom: boolean): string {
  const count = compact(ways);
  const result = {
    ahead: "",
    open: ways > 0 ? count : "",
    searched: ways > 0 ? `✓${count}` : "0",
    cut: "✕",
    recalled: `↺${count}`,
  }[outcome];
  return hasRoom ? `${person} ${result}`.trim() : person + result.replace(/[^✓✕↺]/g, "");
}

export function drawTree(
  view: View,
  { floor, column, seatX }: Scenery,
  people: number,
  tree: Branch[][],
): void {
  const { palette } = view;
  const pitch = Math.min((view.height - floor - 26) / people, Math.max(30, view.height / 14));
  const width = Math.min(column * 0.72, pitch * 3.4);
  const y = (rank: number) => floor + 24 + (rank + 0.5) * pitch;
  const paints = {
    ahead: { fill: palette.surface, stroke: palette.line, ink: palette.muted },
    open: { fill: palette.accentSoft, stroke: palette.accent, ink: palette.ink, width: 2 },
    searched: { fill: palette.goodSoft, ink: palette.good },
    barren: { fill: palette.sunken, ink: palette.muted },
    cut: { fill: palette.badSoft, ink: palette.bad },
    recalled: { fill: palette.infoSoft, ink: palette.info },
  };
  for (const [seat, branches] of tree.entries()) {
    const parent = tree[seat - 1]?.findIndex(({ outcome }) => outcome === "open") ?? -1;
    const [from, to] = [seatX(seat - 1) + width / 2, seatX(seat) - width / 2];
    for (const [rank, branch] of branches.entries()) {
      const isOpen = branch.outcome === "open";
      if (parent >= 0) {
        shape(
          view,
          { stroke: isOpen ? palette.accent : palette.line, width: isOpen ? 2.5 : 1.2 },
          (path) => {
            path.moveTo(from, y(parent));
            path.bezierCurveTo((from + to) / 2, y(parent), (from + to) / 2, y(rank), to, y(rank));
          },
        );
      }
      const paint =
        paints[branch.outcome === "searched" && branch.ways === 0 ? "barren" : branch.outcome];
      const [at, size] = [{ x: seatX(seat), y: y(rank) }, Math.min(pitch * 0.62, width / 2)];
      box(view, at, width, pitch * 0.84, pitch / 4, paint);
      text(view, caption(branch, width > size * 4.2), at, size, paint.ink);
    }
  }
}
