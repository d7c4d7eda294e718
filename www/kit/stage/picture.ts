// What a lesson hands the stage. The same pictures go into PNG, GIF and worksheet.

import type { Point } from "../../lib/index.js";
import type { Palette } from "../../platform/palette.js";

export interface Size {
  width: number;
  height: number;
}

/** Where a grid lies in the view: the corner of its first cell, and pixels to a cell's side. */
export interface Lens extends Size {
  left: number;
  top: number;
  scale: number;
}

export interface Viewport extends Lens {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** Device pixels to a pixel. */
  density: number;
  /** The keys of what is being pointed at, in this picture or another. */
  lit: string[];
  /** A picture adds what it draws here, so that it can be pointed at and lit. */
  things: Thing[];
  places?: Places;
}

/** Where the user has put movable things: by key, in thousandths of the view's width and height. */
export type Places = ReadonlyMap<string, Spot>;

/** Something in a picture that has a name, by its centre. */
export interface Thing extends Size, Spot {
  /** The same for one thing in every view. */
  key: string;
  /** Shown beside it while it is pointed at. */
  label?: string;
  isRound?: boolean;
  /** It can be dragged, and the picture then draws it at its entry in `places`. */
  isMovable?: boolean;
  /** The picture lights it in its own way, so the stage draws no ring. */
  lightsItself?: boolean;
  /** The step that a click goes to. */
  position?(): number | undefined;
}

/** A sample of one kind of mark, and its meaning. A colour is a palette's key, or CSS. */
export interface LegendEntry {
  shape: "box" | "disc" | "line" | "hues";
  fill?: string;
  stroke?: string;
  dashed?: boolean;
  opacity?: number;
  text: string;
}

/** Something to pick on the stage, by its centre. It becomes a real button. */
export interface Target extends Size {
  key: string;
  x: number;
  y: number;
  label: string;
  pick(): void;
  /** Makes it one of several that can be ticked. */
  isPressed?: boolean;
  /** Makes it draggable; hears the key of the target that it was dropped on. */
  drop?(onto: string): void;
  /** Makes a drag from it a stroke; hears the keys of all targets crossed so far, its own first. */
  paint?(keys: string[], gesture: string): void;
  /** Hears a key pressed on it, and says whether that meant anything. */
  type?(key: string): boolean;
}

export interface Picture {
  /** A picture of a grid can be zoomed; any other fills the view. */
  grid?: { rows: number; cols: number };
  /** The grid is one row that fills the view's height, and zooms only across. */
  isBand?: boolean;
  /** The cell where things are happening, which a zoomed view keeps in sight. */
  focus?: Point;
  /** The cells that a question or a verdict is about. The stage shows them all, as close as it can. */
  subject?: Point[];
  /** `progress` runs from 0 to 1 as the last change plays out. */
  draw(view: Viewport, progress: number): void;
  /** How many times longer than usual that change takes. */
  pace?: number;
  /** Those of a large grid may be just the ones in `cellsInView`, and none from afar. */
  targets?(lens: Lens): Target[];
  /** The key of the target that a hint names, which takes the keyboard's focus. */
  hinted?: string;
  /** What lies at a spot, where things are too many to list while drawing. */
  thingAt?(lens: Lens, spot: Spot): Thing | undefined;
  legend?: LegendEntry[];
  /** The picture as text. */
  describe?(): string;
}

/** Room for the numbers of the rows and columns. */
export const MARGIN = 26;
export const LARGEST_CELL = 140;
/** Cells smaller than this cannot be picked: a tap zooms in first. */
export const SMALLEST_TARGET = 24;
/** Cell sizes at which numbers and letters can just be read, and are easy to read. */
export const [FINE_CELL, CLOSE_CELL] = [30, 48];

/** A view with no room for rulers or captions. */
export const isSmall = ({ width, height }: Size): boolean => width < 300 || height < 150;

/** The lens that shows all of the picture. */
export function fitted(
  { grid, isBand }: Pick<Picture, "grid" | "isBand">,
  { width, height }: Size,
): Lens {
  if (!grid) return { width, height, left: 0, top: 0, scale: 1 };
  if (isBand)
    return { width, height, left: MARGIN, top: 0, scale: (width - 2 * MARGIN) / grid.cols };
  const margin = isSmall({ width, height }) ? 4 : MARGIN;
  const room = Math.min((width - 2 * margin) / grid.cols, (height - 1.5 * margin) / grid.rows);
  const scale = Math.max(Math.min(room, LARGEST_CELL), 0.01);
  const top = (height - scale * grid.rows) / 2 + margin / 4;
  return { width, height, scale, left: (width - scale * grid.cols) / 2, top };
}

export type Spot = { x: number; y: number };

export const centreOf = ({ left, top, scale }: Lens, { row, col }: Point): Spot => ({
  x: left + (col + 0.5) * scale,
  y: top + (row + 0.5) * scale,
});

/** Whether a spot lies well inside the view. */
export const isInSight = ({ width, height }: Size, { x, y }: Spot): boolean =>
  x > MARGIN && x < width - MARGIN && y > MARGIN && y < height - MARGIN;

/** The rows and columns in view, and one more on each side. */
export function cellsInView(lens: Lens, grid: { rows: number; cols: number }) {
  const span = (start: number, length: number, count: number) => {
    const first = Math.max(0, Math.min(count - 1, Math.floor(-start / lens.scale) - 1));
    const end = Math.min(count, Math.ceil((length - start) / lens.scale) + 1);
    return [first, Math.max(1, end - first)] as const;
  };
  const [row, rows] = span(lens.top, lens.height, grid.rows);
  const [col, cols] = span(lens.left, lens.width, grid.cols);
  return { row, col, rows, cols };
}

/** Every cell of `cellsInView`, in reading order. */
export function pointsInView(lens: Lens, grid: { rows: number; cols: number }): Point[] {
  const { row, col, rows, cols } = cellsInView(lens, grid);
  return Array.from({ length: rows * cols }, (_, at) => ({
    row: row + Math.floor(at / cols),
    col: col + (at % cols),
  }));
}

/** A zoom that fits a view of any size: how much closer, and which place is in the middle. */
export interface Framing extends Point {
  zoom: number;
}

export const framingOf = (picture: Picture, lens: Lens): Framing => ({
  zoom: lens.scale / fitted(picture, lens).scale,
  row: (lens.height / 2 - lens.top) / lens.scale,
  col: (lens.width / 2 - lens.left) / lens.scale,
});

export function framed(picture: Picture, size: Size, framing?: Framing): Lens {
  const whole = fitted(picture, size);
  if (!framing || !picture.grid) return whole;
  const scale = whole.scale * framing.zoom;
  return {
    ...whole,
    scale,
    left: size.width / 2 - framing.col * scale,
    top: picture.isBand ? 0 : size.height / 2 - framing.row * scale,
  };
}
