import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../lib/index.js";
import { followTouch, isForStage } from "./gestures.js";
import {
  CLOSE_CELL,
  centreOf,
  FINE_CELL,
  type Framing,
  fitted,
  framed,
  framingOf,
  isInSight,
  LARGEST_CELL,
  type Lens,
  MARGIN,
  type Picture,
  type Size,
  type Spot,
} from "./picture.js";
import { shotOf } from "./subject.js";

/** A size at which a band's cells, which hold one letter each, are easy to read. */
export const CLOSE_LEAF = 20;

export interface Camera {
  lens: Lens;
  /** Absent while everything is on show. */
  framing?: Framing;
  isZoomed: boolean;
  canZoom: boolean;
  /** About a spot of the view, or else its middle. */
  zoomBy(factor: number, about?: Spot): void;
  fit(): void;
  /** Zooms in on a spot of the view until cells can be read, with `span` of them in view if it can. */
  approach(spot: Spot, span?: number): void;
  /** Pans, if that is needed to bring a spot of the view well inside it. */
  reveal(spot: Spot): void;
  /** Zooms and pans, if that is needed to see all these cells well. */
  show(cells: Point[]): void;
}

export function useCamera(
  element: RefObject<HTMLElement | null>,
  picture: Picture,
  size: Size,
  isFixed?: boolean,
): Camera {
  // Kept in cells and not in pixels, so that the same place stays in view when the size changes,
  // and while a picture with no grid takes the stage for a step.
  const [kept, keep] = useState<Framing & { grid: string }>();
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().clickDistance(5), []);
  const whole = fitted(picture, size);
  const { rows = 0, cols = 0 } = picture.grid ?? {};
  const { isBand } = picture;
  const grid = `${rows} ${cols}`;
  const canZoom = !isFixed && rows > 0 && size.width > 0 && whole.scale < CLOSE_CELL;
  const framing = canZoom && kept?.grid === grid ? kept : undefined;
  const lens = framing ? framed(picture, size, framing) : whole;
  const stage = () => select(element.current as HTMLElement);

  useLayoutEffect(() => {
    if (!canZoom) return;
    const { left, top, scale, width, height } = whole;
    function onZoom({ transform: { k, x, y } }: { transform: ZoomTransform }): void {
      const moved = { ...whole, left: x + k * left, top: y + k * top, scale: k * scale };
      keep(k > 1.001 ? { ...framingOf(picture, moved), grid } : undefined);
    }
    behaviour
      .extent([
        [MARGIN, MARGIN],
        [width - MARGIN, height - MARGIN / 2],
      ])
      .translateExtent([
        [left, top],
        [left + cols * scale, isBand ? height : top + rows * scale],
      ])
      .scaleExtent([1, (isBand ? CLOSE_CELL : LARGEST_CELL) / scale])
      .on("zoom", onZoom);
    const k = lens.scale / scale;
    const transform = zoomIdentity.translate(lens.left - k * left, lens.top - k * top).scale(k);
    const selection = stage().call(behaviour).on("dblclick.zoom", null);
    selection.on("touchstart.follow", followTouch, { capture: true, passive: true });
    // Only a relative move is held to the new bounds.
    selection.call(behaviour.transform, transform).call(behaviour.scaleBy, 1);
    return () => void selection.on(".zoom", null);
  }, [canZoom, grid, size.width, size.height]);

  const isZoomed = framing !== undefined;
  behaviour.filter((event) => isForStage(event, isZoomed));

  /** Centres a spot of the present view, at this many pixels to a cell. */
  function centre({ x, y }: Spot, scale = lens.scale): void {
    if (!canZoom) return;
    const k = lens.scale / whole.scale;
    const down = isBand ? size.height / 2 : whole.top + (y - lens.top) / k;
    stage()
      .call(behaviour.scaleTo, scale / whole.scale)
      .call(behaviour.translateTo, whole.left + (x - lens.left) / k, down);
  }

  return {
    lens,
    framing,
    isZoomed,
    canZoom,
    fit: () => canZoom && void stage().call(behaviour.transform, zoomIdentity),
    zoomBy(factor, about) {
      // A band is far longer than any grid is wide, so it zooms in longer strides.
      const stride = factor ** (isBand ? 2 : 1);
      if (canZoom) behaviour.scaleBy(stage(), stride, about && [about.x, about.y]);
    },
    approach(spot, span = 1) {
      const room = (Math.min(size.width, size.height) - MARGIN) / span;
      const cell = Math.max(FINE_CELL + 1, Math.min(room, Math.max(lens.scale, CLOSE_CELL)));
      const leaf = span > 1 ? size.width / span : Math.max(lens.scale, CLOSE_LEAF);
      centre(spot, isBand ? leaf : cell);
    },
    reveal(spot) {
      if (isZoomed && !isInSight(size, isBand ? { ...spot, y: size.height / 2 } : spot))
        centre(spot);
    },
    show(cells) {
      const shot = shotOf(lens, cells);
      if (shot) centre(centreOf(lens, shot.middle), shot.scale);
    },
  };
}
