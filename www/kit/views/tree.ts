// A whole search tree as an icicle. Every node that could exist has its place from the start, so a
// branch that is cut leaves a hole as large as the work that it saved.

import type { Palette } from "../../platform/palette.js";
import { box, faded, label, line, shape, text } from "../stage/pen.js";
import type { LegendEntry, Picture, Thing, Viewport } from "../stage/picture.js";
import { blendRows, type Tint } from "./blend.js";
import { type Box, type Icicle, icicleOf, SMALLEST_TEXT, type TreeNode } from "./icicle.js";

/** How a finished node ended, in the order of `shares`. */
const FATES = ["fruitful", "barren", "cut", "recalled"] as const;
export type Fate = (typeof FATES)[number];

/** A tree in which all the nodes of a row have as many children. */
export interface SearchTree {
  /** The leaves of the full tree, and those under one node of each row. */
  leaves: number;
  spans: number[];
  /** For `count` columns of `stride` leaves, each of `rows` and each fate: the share it covers. */
  shares(columns: { first: number; stride: number; count: number; rows: number }): Float32Array;
  nameOf(node: TreeNode): string;
  /** How many solutions lie under a finished node. */
  waysOf(node: TreeNode): number | undefined;
  /** What pointing at a node means. It may be about another, such as the cut above it. */
  thingOf(node: TreeNode): Pick<Thing, "key" | "label" | "position"> & { node: TreeNode };
  /** The node that a key stands for. */
  find(key: string): TreeNode | undefined;
  /** The node whose result a recalled one took. */
  sourceOf(node: TreeNode): TreeNode | undefined;
  /** The nodes that the search is in, from the top, and the same before the last move. */
  path: TreeNode[];
  before: TreeNode[];
  /** How the last of the path has just ended. */
  verdict?: Fate;
  /** The leaf that the search has got to. */
  frontier: number;
  caption: string;
}

const LOOKS: Record<Fate, { colour: keyof Palette; opacity: number; sign: string }> = {
  barren: { colour: "muted", opacity: 0.24, sign: "" },
  fruitful: { colour: "good", opacity: 0.56, sign: "✓" },
  cut: { colour: "bad", opacity: 0.9, sign: "✕" },
  recalled: { colour: "info", opacity: 0.9, sign: "↺" },
};
const SHADOW = 0.05;
/** With no room for hatching, a shadow is as dark as the hatching would make it. */
const THIN_SHADOW = 0.09;

const spares = (fate?: Fate) => fate === "cut" || fate === "recalled";
const isSame = (one: TreeNode, other?: TreeNode) =>
  one.row === other?.row && one.index === other.index;

export function legendOf(fate: Fate, meaning: string): LegendEntry {
  const { colour, opacity, sign } = LOOKS[fate];
  const fill = `color-mix(in srgb, var(--${colour}) ${Math.round(opacity * 100)}%, transparent)`;
  return { shape: "box", fill, text: `${sign} ${meaning}`.trim() };
}

/** 40,320 as `40K`. */
function compact(count: number): string {
  if (count < 10_000) return String(count);
  const power = Math.floor(Math.log10(count) / 3);
  return `${Number((count / 1000 ** power).toPrecision(2))}${" KMBT"[power]}`;
}

/** Leaves a hairline between neighbours that have room for one. */
const inset = (at: Box): Box =>
  at.width < 4 ? at : { ...at, width: at.width - Math.min(2, 1 + at.width / 40) };

function fill(view: Viewport, { x, y, width, height }: Box, colour: string, opacity: number): void {
  faded(view, opacity, () => {
    if (width > 12) return box(view, { x, y }, width, height, 3, { fill: colour });
    const snap = (edge: number) => Math.round(edge * view.density) / view.density;
    const left = snap(x - width / 2);
    view.context.fillStyle = colour;
    view.context.fillRect(left, y - height / 2, snap(x + width / 2) - left, height);
  });
}

/** A name, with a note under it or beside it, as far as they fit. */
function inscribe(view: Viewport, at: Box, name: string, note: string, ink: string): void {
  const size = Math.min(at.width * 0.85, at.height * 0.72, 11 + at.height / 7);
  if (size < SMALLEST_TEXT) return;
  const small = Math.max(SMALLEST_TEXT, size * 0.72);
  const room = at.width - note.length * small * 0.66 - 2;
  if (note && room > size * 1.6)
    text(view, `${name} ${note}`, at, Math.max(small, size * 0.9), ink);
  else if (note && room > 0 && at.height > size + small + 5) {
    text(view, name, { x: at.x, y: at.y - small * 0.55 }, size, ink, 700);
    text(view, note, { x: at.x, y: at.y + size * 0.55 }, small, ink);
  } else text(view, name, at, size, ink, 700);
}

/** What was never built under a node: slanted lines for a cut, and level ones for a recall. */
function drawShadow(view: Viewport, at: Box, bottom: number, fate: Fate, spared: number): void {
  const { context, palette } = view;
  const [colour, top, left] = [
    palette[LOOKS[fate].colour],
    at.y + at.height / 2,
    at.x - at.width / 2,
  ];
  const { width } = at;
  const height = bottom - top;
  if (height < 1) return;
  const middle = { x: at.x, y: top + height / 2 };
  fill(view, { ...middle, width, height }, colour, width < 4 ? THIN_SHADOW : SHADOW);
  if (width < 4) return;
  faded(view, 0.26, () =>
    shape(view, { stroke: colour, width: 0.75 }, () => {
      // Each line is cut to the box by arithmetic, which is much faster than a clip.
      const rise = fate === "cut" ? width : 0;
      for (let y = top + 7 - ((top + (rise && left)) % 7); y < bottom + rise; y += 7) {
        const [from, to] = rise ? [Math.max(0, y - bottom), Math.min(width, y - top)] : [0, width];
        context.moveTo(left + from, y - (rise && from));
        context.lineTo(left + to, y - (rise && to));
      }
    }),
  );
  const words = `−${compact(spared)}`;
  const size = Math.min(15, height / 1.7, width / (words.length * 0.6 + 0.9));
  if (size >= SMALLEST_TEXT)
    label(view, words, middle, size, { fill: palette.surface, ink: colour });
}

/** `grown` is how much of its shadow has fallen. */
function drawNode(
  view: Viewport,
  tree: SearchTree,
  icicle: Icicle,
  node: TreeNode,
  fate: Fate,
  grown = 1,
): void {
  const { palette } = view;
  const at = inset(icicle.boxOf(node));
  const { colour, opacity, sign } = LOOKS[fate];
  fill(view, at, palette[colour], opacity);
  if (spares(fate)) {
    const bottom = at.y + (icicle.bottom - at.y) * grown;
    drawShadow(view, at, bottom, fate, tree.spans[node.row] ?? 1);
  }
  if (at.width < SMALLEST_TEXT) return;
  const isCounted = at.width > 22 && fate !== "cut" && sign && node.row < tree.spans.length - 1;
  const ways = isCounted ? tree.waysOf(node) : undefined;
  const note = sign + (ways === undefined ? "" : compact(ways));
  inscribe(view, at, tree.nameOf(node), note, spares(fate) ? palette.surface : palette.ink);
}

function drawRows(view: Viewport, tree: SearchTree, icicle: Icicle): void {
  const { palette } = view;
  const { left, right, boxedRows, leafAt } = icicle;
  const reached = Math.max(left, icicle.xOf(tree.frontier));
  const tip = tree.path.at(-1);
  for (const [row, stride] of tree.spans.entries()) {
    const { y, height } = icicle.boxOf({ row, index: 0 });
    const width = right - reached;
    if (row >= boxedRows) {
      if (width > 0) fill(view, { x: right - width / 2, y, width, height }, palette.sunken, 0.45);
      continue;
    }
    const from = Math.floor(leafAt(left) / stride);
    const count = Math.min(Math.ceil(leafAt(right) / stride), tree.leaves / stride) - from;
    const shares = tree.shares({ first: from * stride, stride, count, rows: row + 1 });
    for (let column = 0; column < count; column++) {
      const node = { row, index: from + column };
      const at = inset(icicle.boxOf(node));
      const fate = FATES.find((_, kind) => shares[(column * (row + 1) + row) * 4 + kind]);
      if (at.width <= 0 || (tree.verdict && isSame(node, tip))) continue;
      if (fate) drawNode(view, tree, icicle, node, fate);
      else if (node.index * stride >= tree.frontier) {
        fill(view, at, palette.sunken, 0.45);
        if (at.width > 14)
          faded(view, 0.6, () => inscribe(view, at, tree.nameOf(node), "", palette.muted));
      }
      if (at.width > 6 && fate && view.lit.length > 0 && view.lit.includes(tree.nameOf(node)))
        box(view, at, at.width, at.height, 3, { stroke: palette.ink, width: 2 });
    }
  }
  const rows = tree.spans.length;
  if (boxedRows === rows) return;
  const count = Math.round((right - left) * view.density);
  const stride = (leafAt(right) - leafAt(left)) / count;
  const tints = FATES.map(
    (fate): Tint => [
      palette[LOOKS[fate].colour],
      LOOKS[fate].opacity,
      spares(fate) ? THIN_SHADOW : 0,
    ],
  );
  blendRows(view, icicle, rows, tree.shares({ first: leafAt(left), stride, count, rows }), tints);
}

/** A node too thin to hold its name becomes a bead on a thread. */
function beadOf(icicle: Icicle, node: TreeNode): Box {
  const at = icicle.boxOf(node);
  const side = Math.min(at.height - 1, 11 + (icicle.right - icicle.left) / 90);
  return at.width < 0 || at.width > Math.min(side, 13)
    ? inset(at)
    : { ...at, width: side, height: side };
}

function drawPath(view: Viewport, tree: SearchTree, icicle: Icicle, progress: number): void {
  const { palette } = view;
  const { path, before, verdict } = tree;
  const left = before.filter((node, row) => !isSame(node, path[row]));
  for (const node of progress < 1 ? [...left, ...path] : path) {
    const [whole, at] = [icicle.boxOf(node), beadOf(icicle, node)];
    if (whole.width < 0) continue;
    const isTip = node === path.at(-1);
    const fate = isTip ? verdict : undefined;
    const isBead = at.height < whole.height;
    const presence = left.includes(node)
      ? 1 - progress
      : isSame(node, before[node.row])
        ? 1
        : progress;
    faded(view, presence, () => {
      if (fate && node.row < icicle.boxedRows) drawNode(view, tree, icicle, node, fate, progress);
      if (isBead) {
        const thread = { ...whole, width: Math.max(2, whole.width), height: icicle.pitch };
        fill(view, thread, palette.accent, fate && whole.width > 4 ? 0 : 1);
      }
      const isPainted = fate && !isBead && node.row < icicle.boxedRows;
      const hasSign = fate && LOOKS[fate].sign;
      const ground = hasSign
        ? palette[LOOKS[fate].colour]
        : fate
          ? palette.line
          : palette.accentSoft;
      const paint = {
        fill: isPainted ? undefined : ground,
        stroke: palette.accent,
        width: isTip ? 2.5 : 1.5,
      };
      box(view, at, at.width, at.height, isBead ? at.width / 2 : 3, paint);
      if (!isPainted)
        inscribe(view, at, tree.nameOf(node), "", hasSign ? palette.surface : palette.ink);
    });
  }
}

function ring(view: Viewport, at: Box): void {
  if (at.width < 0) return;
  box(view, at, at.width + 2, at.height + 2, 4, { stroke: view.palette.surface, width: 5 });
  box(view, at, at.width + 2, at.height + 2, 4, { stroke: view.palette.ink, width: 2.5 });
}

/** Joins a recalled node to the one that was searched in its place. */
function drawRecall(view: Viewport, tree: SearchTree, icicle: Icicle, node: TreeNode): void {
  const source = tree.sourceOf(node);
  if (!source) return;
  const { info, surface } = view.palette;
  const [from, to] = [beadOf(icicle, source), beadOf(icicle, node)];
  const [start, end] = [from.x, to.x].map((x) => Math.max(0, Math.min(x, view.width))) as [
    number,
    number,
  ];
  const y = to.y - to.height / 2;
  const lift = Math.min(icicle.pitch * 1.5, 12 + (end - start) / 4);
  for (const paint of [
    { stroke: surface, width: 5 },
    { stroke: info, width: 2.5 },
  ])
    shape(view, paint, (path) => {
      path.moveTo(start, y);
      path.bezierCurveTo(start, y - lift, end, y - lift, end, y);
    });
  if (from.width < 0) return;
  const isBead = from.width === from.height;
  box(view, from, from.width, from.height, isBead ? from.width / 2 : 3, {
    fill: isBead ? surface : undefined,
    stroke: info,
    width: 2.5,
  });
  if (isBead) inscribe(view, from, tree.nameOf(source), "", info);
}

function drawMargins(view: Viewport, tree: SearchTree, icicle: Icicle): void {
  const { palette } = view;
  const { left, right, top, pitch, leafAt } = icicle;
  if (left > 16 && pitch > 11)
    for (const row of tree.spans.keys())
      text(
        view,
        String(row + 1),
        { x: left - 11, y: top + (row + 0.5) * pitch },
        10,
        palette.muted,
        500,
      );
  if (top < 16) return;
  const size = Math.max(10, Math.min(top * 0.42, 17));
  text(view, tree.caption, { x: view.width / 2, y: top * 0.42 }, size, palette.ink);
  if (icicle.xOf(tree.leaves) - icicle.xOf(0) < right - left + 1) return;
  // Zoomed in, a bar shows which part of the whole is in sight.
  const bar = (...xs: number[]) => xs.map((x) => ({ x, y: top - 4 }));
  const place = (x: number) => left + (leafAt(x) / tree.leaves) * (right - left);
  line(view, bar(left, right), { stroke: palette.line, width: 2 });
  line(view, bar(place(left), place(right) + 1), { stroke: palette.ink, width: 3 });
}

export function treePicture(tree: SearchTree): Picture {
  const { leaves, spans, path } = tree;
  const thingOf = (icicle: Icicle, pointed: TreeNode): Thing => {
    const { node, ...thing } = tree.thingOf(pointed);
    return { ...thing, ...icicle.boxOf(node), lightsItself: true };
  };
  const tip = path.at(-1);
  return {
    grid: { rows: 1, cols: leaves },
    isBand: true,
    focus: {
      row: 0,
      col: Math.min(
        leaves - 1,
        tip && tree.verdict ? tip.index * (spans[tip.row] ?? 1) : tree.frontier,
      ),
    },
    draw(view, progress) {
      const icicle = icicleOf(view, spans);
      drawRows(view, tree, icicle);
      drawMargins(view, tree, icicle);
      if (tip && tree.verdict === "recalled")
        faded(view, progress, () => drawRecall(view, tree, icicle, tip));
      drawPath(view, tree, icicle, progress);
      for (const node of view.lit.map(tree.find)) {
        if (!node) continue;
        drawRecall(view, tree, icicle, node);
        const at = icicle.boxOf(node);
        ring(view, at.width < 0 ? at : { ...at, width: Math.max(2, at.width - 2) });
      }
      const tops = Array.from({ length: leaves / (spans[0] ?? 1) }, (_, index) => ({
        row: 0,
        index,
      }));
      for (const node of [...tops, ...path.slice(1)])
        if (icicle.boxOf(node).width > 0) view.things.push(thingOf(icicle, node));
    },
    thingAt(lens, spot) {
      const icicle = icicleOf(lens, spans);
      const node = icicle.nodeAt(spot);
      return node && thingOf(icicle, node);
    },
  };
}
