// A step of a recording as pictures: the lesson's own with the variables on it, and each structure.

import type { Held } from "../../kit/lesson.js";
import {
  centreOf,
  type LegendEntry,
  type Lens,
  type Picture,
  pointsInView,
  type Thing,
} from "../../kit/stage/picture.js";
import { forestPicture } from "../../kit/views/forest.js";
import { heapPicture } from "../../kit/views/heap.js";
import type { ViewOf } from "../../kit/views/items.js";
import type { Item, Point } from "../../lib/index.js";
import { BLANK, drawLayers, layerLegend, layersOf } from "./layers.js";
import { drawCursors, drawFlaw, drawMarks, itemKey, MARK_INKS } from "./marks.js";
import type { Reel, Shown, Still } from "./reel.js";
import { replayWords } from "./words.js";

/** Up to this many cells can be reached one by one with the keyboard. */
const LISTED_CELLS = 400;

/** As many as the engine gives of one variable. */
const MOST_MARKS = 300;

export type Ground = (held: Held, before?: Held) => Picture;

function heldIn({ variables }: Still): Held {
  const held: Held = {};
  // The running call's variables come first, and so have the last word.
  for (const { drawing } of variables.toReversed()) {
    if (drawing?.kind === "board") held.board = drawing.rows;
    if (drawing?.kind === "line") Object.assign(held, { line: drawing.line, gaps: drawing.gaps });
    if (drawing?.kind === "people") held.chosen = drawing.names;
  }
  return held;
}

export function mainPicture(reel: Reel, ground: Ground): Picture {
  const { still, before } = reel.frame.value;
  const { variables, cursors, position } = still;
  const text = replayWords();
  const base = ground(heldIn(still), before && heldIn(before));
  const { grid } = base;
  const { proof } = reel.opened;
  const flaw = proof?.position === position ? proof.flaw : undefined;
  const layers = layersOf(variables);
  const marked = variables.filter(({ marks }) => marks.length > 0).slice(0, MARK_INKS.length);
  const grids = [...layers, ...variables.filter(({ drawing }) => drawing?.kind === "board")];
  const valuesAt = ({ row, col }: Point) =>
    layers.flatMap(({ name, cells, shape }) => {
      const cell = cells?.[row * (grid?.cols ?? 0) + col] ?? BLANK;
      return cell === BLANK ? [] : [`${name} ${shape === "visited" ? "✓" : cell}`];
    });
  const cellThing = (lens: Lens, at: Point): Thing => ({
    key: `cell ${at.row} ${at.col}`,
    ...centreOf(lens, at),
    width: lens.scale - 8,
    height: lens.scale - 8,
    label: [text.cell(at), ...valuesAt(at)].join(" · "),
    position: () => Math.max(...grids.map((own) => reel.cellWriterOf(own, at) ?? 0)) || undefined,
  });
  const people = variables.filter(({ drawing }) => drawing?.kind === "people");
  const legend: LegendEntry[] = [
    ...(base.legend ?? []),
    ...layers.map(layerLegend),
    ...marked.map(({ name, marks }, nth) => ({
      shape: "disc" as const,
      fill: MARK_INKS[nth],
      stroke: "line",
      text: marks.length < MOST_MARKS ? name : text.first(name, marks.length),
    })),
    ...people.map(({ name }) => ({
      shape: "box" as const,
      fill: "accentSoft",
      stroke: "accent",
      text: name,
    })),
  ];
  return {
    grid,
    legend,
    focus: cursors[0]?.at,
    subject: flaw && "cells" in flaw ? flaw.cells : undefined,
    describe: () =>
      [
        base.describe?.(),
        ...[...layers, ...marked].map(({ name, text }) => `${name} = ${text}`),
        ...cursors.map(({ name, at }) => `${name}: ${text.cell(at)}`),
      ].join("; "),
    thingAt(lens, { x, y }) {
      const [row, col] = [(y - lens.top) / lens.scale, (x - lens.left) / lens.scale].map(
        Math.floor,
      ) as [number, number];
      const isInside = grid && row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;
      return isInside && grids.length > 0 ? cellThing(lens, { row, col }) : undefined;
    },
    draw(view, progress) {
      base.draw(view, progress);
      if (grid) {
        drawLayers(view, grid, layers);
        if (grids.length > 0 && grid.rows * grid.cols <= LISTED_CELLS)
          view.things.push(...pointsInView(view, grid).map((at) => cellThing(view, at)));
        drawMarks(view, reel, marked);
        drawCursors(view, flaw ? [] : cursors);
      }
      if (flaw) drawFlaw(view, flaw);
    },
  };
}

function structureIn(variable: Shown | undefined, { variables }: Still) {
  if (variable?.drawing?.kind !== "structure") return undefined;
  const { view } = variable.drawing;
  const { contents } = view;
  const regions = variables.find(({ shape, cells }) => cells && shape === "regions")?.cells;
  // An item has one key on the land, in the list and here, and a region one hue.
  const keyed = (item: Item): Item => ({ ...item, key: itemKey(variable, item.key ?? "") });
  const isRegion = ({ name }: Item) =>
    regions?.length !== view.total && regions?.includes(Number(name));
  const hued = (item: Item): Item =>
    isRegion(item) ? { ...item, hue: Math.abs(Number(item.name)) } : item;
  if (contents.kind === "heap")
    return { ...view, contents: { ...contents, slots: contents.slots.map(keyed) } };
  if (contents.kind !== "forest") return undefined;
  const nodes = contents.nodes.map((node) => ({ ...node, item: hued(keyed(node.item)) }));
  return { ...view, contents: { ...contents, nodes } };
}

/** A forest or a heap, in the kit's own picture. */
export function structurePicture(reel: Reel, variable: Shown): Picture {
  const { still, before } = reel.frame.value;
  const earlier = before?.variables.find(
    ({ key, shape }) => key === variable.key && shape === variable.shape,
  );
  const [view, was] = [structureIn(variable, still), structureIn(earlier, still)];
  const picture =
    variable.shape === "forest"
      ? forestPicture(view as ViewOf<"forest">, was as ViewOf<"forest">)
      : heapPicture(view as ViewOf<"heap">);
  return {
    ...picture,
    pace: 1,
    // A student's heap may be ordered any way round, so the kit's rule is not claimed for it.
    legend: variable.shape === "forest" ? picture.legend : undefined,
    draw(viewport, progress) {
      picture.draw(viewport, progress);
      for (const thing of viewport.things)
        thing.position = () => reel.writerOf(variable, Number(thing.key.split(" ").at(-1)));
    },
  };
}
