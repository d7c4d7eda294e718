// The region graph, and the regions shrinking into its nodes.

import { hueOf } from "../../kit/hues.js";
import type { Staging } from "../../kit/lesson.js";
import type { Scene } from "../../kit/scene.js";
import { between, faded, mix } from "../../kit/stage/pen.js";
import { centreOf, fitted, type Spot, type Viewport } from "../../kit/stage/picture.js";
import { type GraphManner, graphPicture } from "../../kit/views/graph.js";
import { heldAs } from "../../kit/views/staged.js";
import { gridOf, regionName } from "./land.js";
import { joinsCells } from "./nodes.js";

/** The most cells a side that move one by one; a larger land is sampled. */
const FINEST = 60;
/** On a small land the regions keep this much of their size while their edges are listed. */
const [HALFWAY, SMALL_LAND] = [0.5, 150];

function sizeOfRegions({ state, input }: Scene<"terrain">): number {
  const { rows, cols } = gridOf(input);
  return [1, 1, rows * cols <= SMALL_LAND ? HALFWAY : 0][state.phase] ?? 0;
}

function drawRegions(
  view: Viewport,
  scene: Scene<"terrain">,
  placeOf: (key: string) => Spot | undefined,
  size: number,
  moved: number,
): void {
  const grid = gridOf(scene.input);
  const stride = Math.ceil(Math.max(grid.rows, grid.cols) / FINEST);
  const across = Math.ceil(grid.cols / stride);
  const part = scene.peek({
    row: 0,
    col: 0,
    ...grid,
    stride,
    zoom: 1,
    close: true,
    byGroup: false,
  });
  const lens = fitted({ grid }, view);
  const side = lens.scale * stride * size + 0.6;
  for (const { item, near } of heldAs<"graph">(scene as Scene, "graph").contents.nodes) {
    const home = centreOf(lens, { col: near[0], row: near[1] });
    const now = between(home, placeOf(regionName(item.number ?? 0)) ?? home, moved);
    view.context.fillStyle = hueOf(item.hue ?? 0);
    view.context.beginPath();
    part?.regions.forEach((region, at) => {
      if (region !== item.number) return;
      const { x, y } = centreOf(lens, {
        row: Math.floor(at / across) * stride,
        col: (at % across) * stride,
      });
      view.context.rect(
        now.x + (x - home.x) * size - side / 2,
        now.y + (y - home.y) * size - side / 2,
        side,
        side,
      );
    });
    view.context.fill();
  }
}

export const regionGraph: Staging<"terrain"> = (scene, before) => {
  const [graph, earlier] = [scene, before].map(
    (it) => it && heldAs<"graph", "terrain">(it, "graph"),
  );
  const underlay: GraphManner["underlay"] = (view, placeOf, progress) => {
    const from = sizeOfRegions(before ?? scene);
    const size = mix(from, sizeOfRegions(scene), progress);
    const moved = from === 1 ? progress : 1;
    if (size > 0)
      faded(view, 1 - moved * 0.6, () => drawRegions(view, scene, placeOf, size, moved));
  };
  return graphPicture(
    graph as NonNullable<typeof graph>,
    earlier,
    graph?.isPartial || joinsCells(scene) ? {} : { underlay },
  );
};
