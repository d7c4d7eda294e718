// The controls that the editors of grids share.

import { call } from "../lib/engine.js";
import { Button, NumberField } from "../ui/controls.js";
import { catalogue } from "../words/catalogue.js";
import type { Grid } from "./stage/cells.js";

const words = catalogue({ rows: "Rows", cols: "Columns" }, { rows: "행", cols: "열" });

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
