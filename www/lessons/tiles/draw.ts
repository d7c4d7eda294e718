import {
  badge,
  between,
  box,
  disc,
  faded,
  label,
  line,
  partOf,
  rulers,
  shape,
  text,
} from "../../kit/stage/pen.js";
import {
  cellsInView,
  centreOf,
  type Lens,
  type Picture,
  pointsInView,
  type Spot,
  type Viewport,
} from "../../kit/stage/picture.js";
import type { Match, Point, Ray } from "../../lib/index.js";
import { type Board, gridOf, pathOf, type Tile, tilesLeft, tilesOf } from "./board.js";

/** What to show on a board. Letters are given as strings of them. */
export interface Look {
  gone: string;
  free?: string;
  frozen?: string;
  dimmed?: string;
  /** Tiles to ring as happening now. */
  ringed?: Point[];
  /** Rays that have failed, the one being cast, and those that prove a pair blocked. */
  spent?: Ray[];
  cast?: Ray;
  blocking?: Ray[];
  /** Draws between the table and the tiles. */
  underlay?: Picture["draw"];
  joined?: Match;
  /** An open path that a search did not find. */
  missed?: Point[];
  lifted?: Match;
  /** Shows where each pair was, and its turn. */
  isCleared?: boolean;
}

/** Below this many pixels to a cell, walls are drawn as one bitmap. */
const FINE_CELL = 11;
/** From afar a tile is drawn this large if it has room, so that its letter can be read. */
const READABLE_TILE = 22;
const FACE = { top: "#fffaf0", side: "#c9b68f", edge: "#8d7b56" };
const LETTER_INKS = ["#1f3a6e", "#1f2733", "#14594f", "#5b2a72", "#6b3410"];

export const tileSize = ({ scale }: Lens, { room }: Pick<Tile, "room">): number =>
  Math.max(scale, Math.min(READABLE_TILE, room * scale)) * 0.86;

const wallMaps = new WeakMap<Board, HTMLCanvasElement>();

function wallMap(input: Board): HTMLCanvasElement {
  let canvas = wallMaps.get(input);
  if (canvas) return canvas;
  const { rows, cols } = gridOf(input);
  canvas = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (const [row, cells] of input.board.entries()) {
    for (let col = 0; col < cols; col++)
      if (cells[col] === "*") pixels[row * cols + col] = 0xb08a7b70;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  wallMaps.set(input, canvas);
  return canvas;
}

function drawWall(view: Viewport, at: Spot): void {
  const half = view.scale * 0.47;
  box(view, at, 2 * half, 2 * half, half / 6, { fill: "#707b8a" });
  const joints = [
    [-1, -1 / 3, 1, -1 / 3],
    [-1, 1 / 3, 1, 1 / 3],
    [0, -1, 0, -1 / 3],
    [-0.4, -1 / 3, -0.4, 1 / 3],
    [0.5, -1 / 3, 0.5, 1 / 3],
    [0, 1 / 3, 0, 1],
  ] as const;
  shape(view, { stroke: view.palette.sunken, width: half / 16 }, (path) => {
    for (const [x1, y1, x2, y2] of joints) {
      path.moveTo(at.x + x1 * half, at.y + y1 * half);
      path.lineTo(at.x + x2 * half, at.y + y2 * half);
    }
  });
}

function drawTable(view: Viewport, input: Board): void {
  const { context, palette, scale, left, top } = view;
  const grid = gridOf(input);
  const [width, height] = [grid.cols * scale, grid.rows * scale];
  box(view, { x: left + width / 2, y: top + height / 2 }, width + 8, height + 8, 10, {
    fill: palette.sunken,
  });
  if (scale < FINE_CELL) {
    const { row, col, rows, cols } = cellsInView(view, grid);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(
      wallMap(input),
      col,
      row,
      cols,
      rows,
      left + col * scale,
      top + row * scale,
      cols * scale,
      rows * scale,
    );
    return;
  }
  const dot = Math.max(1.5, scale / 16);
  for (const point of pointsInView(view, grid)) {
    const at = centreOf(view, point);
    if (input.board[point.row]?.[point.col] === "*") drawWall(view, at);
    else {
      context.fillStyle = palette.line;
      context.fillRect(at.x - dot / 2, at.y - dot / 2, dot, dot);
    }
  }
}

function drawTile(view: Viewport, letter: string, { x, y }: Spot, size: number): void {
  const [depth, edge] = [size * 0.05, { stroke: FACE.edge, width: Math.max(0.6, size / 55) }];
  box(view, { x, y: y + depth }, size, size - depth, size / 6, { fill: FACE.side, ...edge });
  box(view, { x, y: y - depth }, size, size - 2 * depth, size / 6, { fill: FACE.top, ...edge });
  const ink = LETTER_INKS[letter.charCodeAt(0) % LETTER_INKS.length] ?? FACE.edge;
  if (size >= 7)
    text(view, letter, { x, y: y - depth }, size * (size < 24 ? 0.78 : 0.58), ink, 800);
}

const penWidth = (view: Viewport): number => Math.max(2.5, Math.min(view.scale / 10, 8));

/** A ray up to the near side of whatever stops it. */
function rayPath(view: Viewport, ray: Ray): Spot[] {
  const [from, corner, end] = pathOf(ray).map((point) => centreOf(view, point)) as [
    Spot,
    Spot,
    Spot,
  ];
  const lastLeg = Math.hypot(end.x - corner.x, end.y - corner.y);
  return [from, corner, between(end, corner, view.scale / 2 / (lastLeg || 1))];
}

/** The outline that a tile leaves. */
function drawGhost(view: Viewport, tile: Tile, turn?: number): void {
  const { good, goodSoft, surface } = view.palette;
  const [size, home] = [tileSize(view, tile), centreOf(view, tile)];
  box(view, home, size, size, size / 6, { fill: goodSoft, stroke: good, width: 2, dashed: true });
  text(view, tile.letter, home, size * 0.5, good);
  if (turn === undefined || size < READABLE_TILE) return;
  const corner = { x: home.x + size * 0.36, y: home.y - size * 0.36 };
  label(view, String(turn), corner, Math.max(10, size / 4.5), { fill: good, ink: surface });
}

/** The pair slides along its path to meet, rises and fades, and leaves its outline. */
function drawLifting(
  view: Viewport,
  input: Board,
  { letter, path }: Match,
  progress: number,
): void {
  const spots = path.map((point) => centreOf(view, point));
  const ends = tilesOf(input).filter((tile) => tile.letter === letter);
  for (const [end, tile] of ends.entries()) {
    const [size, home] = [tileSize(view, tile), centreOf(view, tile)];
    drawGhost(view, tile);
    const { x, y } = partOf(end ? spots.toReversed() : spots, progress / 2).at(-1) ?? home;
    const risen = { x, y: y - size * 0.5 * progress };
    faded(view, 3 - 3 * progress, () => drawTile(view, letter, risen, size * (1 + progress / 4)));
  }
}

function drawTiles(view: Viewport, input: Board, look: Look): void {
  const { good, info, accent } = view.palette;
  const tiles = tilesLeft(input, look.gone);
  for (const tile of tiles) {
    const [at, size] = [centreOf(view, tile), tileSize(view, tile)];
    const isRinged = look.ringed?.some(({ row, col }) => row === tile.row && col === tile.col);
    const isFrozen = look.frozen?.includes(tile.letter);
    const known = isFrozen ? info : look.free?.includes(tile.letter) ? good : undefined;
    const ring = isRinged ? accent : known;
    const rim = size + Math.max(5, size / 7);
    if (ring) box(view, at, rim, rim, rim / 5, { fill: ring });
    faded(view, look.dimmed?.includes(tile.letter) && !ring ? 0.45 : 1, () =>
      drawTile(view, tile.letter, at, size),
    );
    const corner = { x: at.x + size * 0.42, y: at.y - size * 0.42 };
    view.things.push({ key: tile.letter, ...at, width: size, height: size, label: tile.letter });
    if (known) badge(view, isFrozen ? "frost" : "tick", corner, Math.max(5, size / 6), known);
  }
  for (const point of look.ringed ?? []) {
    const isBare = !tiles.some(({ row, col }) => row === point.row && col === point.col);
    if (isBare || view.scale < FINE_CELL)
      disc(view, centreOf(view, point), Math.max(18, view.scale * 0.4), {
        stroke: accent,
        width: 3,
      });
  }
}

export function boardPicture(input: Board, look: Look): Picture {
  const grid = gridOf(input);
  const match = look.joined ?? look.lifted;
  return {
    grid,
    focus: look.ringed?.[0] ?? match?.path[0] ?? look.blocking?.[0]?.from,
    draw(view, progress) {
      const { muted, accent, good, bad } = view.palette;
      const width = penWidth(view);
      const stop = (ray: Ray) =>
        badge(view, "cross", rayPath(view, ray)[2] as Spot, width * 1.7, bad);
      drawTable(view, input);
      look.underlay?.(view, progress);
      faded(view, 0.55, () => {
        for (const ray of look.spent ?? [])
          line(view, rayPath(view, ray), {
            stroke: muted,
            width: Math.min(width / 2.5, view.scale / 4),
          });
      });
      for (const ray of look.blocking ?? [])
        line(view, partOf(rayPath(view, ray), progress), {
          stroke: bad,
          width: width * 0.7,
          dashed: true,
        });
      if (look.cast)
        line(view, partOf(rayPath(view, look.cast), progress), { stroke: accent, width });
      const path = match?.path.map((point) => centreOf(view, point)) ?? [];
      line(view, look.joined ? partOf(path, progress) : path, { stroke: good, width: width * 1.2 });
      const missed = look.missed?.map((point) => centreOf(view, point)) ?? [];
      line(view, partOf(missed, progress), { stroke: good, width, dashed: true });
      drawTiles(view, input, look);
      faded(view, progress, () => {
        for (const tile of look.isCleared ? tilesOf(input) : [])
          drawGhost(view, tile, look.gone.indexOf(tile.letter) + 1);
      });
      if (look.lifted) drawLifting(view, input, look.lifted, progress);
      if (progress > 0.9)
        [...(look.blocking ?? []), ...(look.cast ? [look.cast] : [])].forEach(stop);
      rulers(view, grid);
    },
  };
}
