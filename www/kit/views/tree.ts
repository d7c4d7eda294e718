// A search tree along the current path: in each column, every candidate for that depth. A finished
// subtree folds into its count, so the picture stays this small however large the search is.

import type { Item } from "../../lib/index.js";
import { box, shape, text } from "../stage/pen.js";
import type { Viewport } from "../stage/picture.js";

/** Where the tree goes: from `top` down, with a column for each depth. */
export interface Columns {
  top: number;
  width: number;
  x(depth: number): number;
  /** The most candidates that a column may have. */
  rows: number;
}

/** 40,320 as `40K`. */
function compact(count: number): string {
  if (count < 10_000) return String(count);
  const power = Math.floor(Math.log10(count) / 3);
  return `${Number((count / 1000 ** power).toPrecision(2))}${" KMBT"[power]}`;
}

function caption({ name, status, value = 0 }: Item, hasRoom: boolean): string {
  const count = compact(value);
  const result = {
    undecided: value > 0 ? count : "",
    accepted: value > 0 ? `✓${count}` : "0",
    rejected: "✕",
    skipped: "",
    remembered: `↺${count}`,
  }[status];
  return hasRoom ? `${name} ${result}`.trim() : name + result.replace(/[^✓✕↺]/g, "");
}

function paintOf({ palette }: Viewport, { status, value, isCurrent }: Item) {
  if (isCurrent)
    return { fill: palette.accentSoft, stroke: palette.accent, ink: palette.ink, width: 2 };
  const barren = { fill: palette.sunken, ink: palette.muted };
  return {
    undecided: { fill: palette.surface, stroke: palette.line, ink: palette.muted },
    accepted: value ? { fill: palette.goodSoft, ink: palette.good } : barren,
    rejected: { fill: palette.badSoft, ink: palette.bad },
    skipped: barren,
    remembered: { fill: palette.infoSoft, ink: palette.info },
  }[status];
}

export function drawTree(view: Viewport, levels: Item[][], columns: Columns): void {
  const { palette } = view;
  const { top, x, rows } = columns;
  const pitch = Math.min((view.height - top - 2) / rows, Math.max(30, view.height / 14));
  const width = Math.min(columns.width * 0.72, pitch * 3.4);
  const y = (rank: number) => top + (rank + 0.5) * pitch;
  for (const [depth, branches] of levels.entries()) {
    const parent = levels[depth - 1]?.findIndex(({ isCurrent }) => isCurrent) ?? -1;
    const [from, to] = [x(depth - 1) + width / 2, x(depth) - width / 2];
    for (const [rank, branch] of branches.entries()) {
      const { isCurrent } = branch;
      if (parent >= 0) {
        const pen = {
          stroke: isCurrent ? palette.accent : palette.line,
          width: isCurrent ? 2.5 : 1.2,
        };
        shape(view, pen, (path) => {
          path.moveTo(from, y(parent));
          path.bezierCurveTo((from + to) / 2, y(parent), (from + to) / 2, y(rank), to, y(rank));
        });
      }
      const paint = paintOf(view, branch);
      const [at, size] = [{ x: x(depth), y: y(rank) }, Math.min(pitch * 0.62, width / 2)];
      box(view, at, width, pitch * 0.84, pitch / 4, paint);
      text(view, caption(branch, width > size * 4.2), at, size, paint.ink);
    }
  }
}
