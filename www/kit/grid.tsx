// What the editors of grids share.

import { call } from "../lib/engine.js";
import type { Point } from "../lib/index.js";
import { Button, NumberField } from "../ui/controls.js";
import { catalogue } from "../words/catalogue.js";
import {
  centreOf,
  type Lens,
  pointsInView,
  SMALLEST_TARGET,
  type Target,
} from "./stage/picture.js";

type Grid = { rows: number; cols: number };

const words = catalogue({ rows: "Rows", cols: "Columns" }, { rows: "행", cols: "열" });

export const cellKey = ({ row, col }: Point): string => `${row},${col}`;

export const pointIn = (key: string): Point => {
  const [row = 0, col = 0] = key.split(",").map(Number);
  return { row, col };
};

/** A target for each cell in view, once cells are large enough to hit. */
export function cellTargets(
  lens: Lens,
  grid: Grid,
  act: (at: Point) => Pick<Target, "label" | "pick" | "drop" | "paint" | "type">,
): Target[] {
  if (lens.scale < SMALLEST_TARGET) return [];
  return pointsInView(lens, grid).map((at) => ({
    key: cellKey(at),
    ...centreOf(lens, at),
    width: lens.scale,
    height: lens.scale,
    ...act(at),
  }));
}

export function SizeFields({ grid, resize }: { grid: Grid; resize(grid: Grid): void }) {
  return (
    <>
      {(["rows", "cols"] as const).map((side) => (
        <NumberField
          key={side}
          label={words()[side]}
          value={grid[side]}
          min={1}
          max={call((engine) => engine.maxSide())}
          onChange={(count) => resize({ ...grid, [side]: count })}
        />
      ))}
    </>
  );
}

export function ToolButtons<Tool extends string>(props: {
  names: Record<Tool, string>;
  tool: Tool;
  choose(tool: NoInfer<Tool>): void;
}) {
  return (
    <>
      {(Object.keys(props.names) as Tool[]).map((tool) => (
        <Button key={tool} pressed={tool === props.tool} onClick={() => props.choose(tool)}>
          {props.names[tool]}
        </Button>
      ))}
    </>
  );
}
