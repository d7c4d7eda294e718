import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isEmbedded } from "../../platform/visit.js";
import {
  fitted,
  LARGEST_CELL,
  type Lens,
  MARGIN,
  type Picture,
  type Size,
  type Spot,
} from "./picture.js";

/** A cell size at which numbers and letters are easy to read. */
const CLOSE_CELL = 48;
const FINE_CELL = 30;
/** The same for a band, whose cells hold one letter each. */
const CLOSE_LEAF = 20;

export interface Camera {
  lens: Lens;
  isZoomed: boolean;
  canZoom: boolean;
  /** Whether the whole picture is too fine to read, so that zooming needs its buttons. */
  needsZoom: boolean;
  zoomBy(factor: number): void;
  fit(): void;
  /** Zooms in on a spot of the view until cells can be read, with `span` of them in view if it can. */
  approach(spot: Spot, span?: number): void;
  /** Pans, if that is needed to bring a spot of the view well inside it. */
  reveal(spot: Spot): void;
}

/** Whether a gesture is for the stage, and not for scrolling the page or dragging a piece. */
function isForStage(event: MouseEvent | TouchEvent, isZoomed: boolean): boolean {
  if (isEmbedded.value && !document.hasFocus()) return false;
  if (event.type === "wheel") return true;
  if ("touches" in event && event.touches.length > 1) return true;
  const isOnControl = (event.target as Element).closest(".draggable");
  return isZoomed && !isOnControl && !("button" in event && event.button);
}

export function useCamera(
  element: RefObject<HTMLElement | null>,
  picture: Picture,
  size: Size,
  isFixed?: boolean,
): Camera {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().clickDistance(5), []);
  const whole = fitted(picture, size);
  const { rows = 0, cols = 0 } = picture.grid ?? {};
  const { isBand } = picture;
  const canZoom = !isFixed && rows > 0 && size.width > 0 && whole.scale < CLOSE_CELL;
  const stage = () => select(element.current as HTMLElement);

  useLayoutEffect(() => {
    if (!canZoom) return setTransform(zoomIdentity);
    const { left, top, scale, width, height } = whole;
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
      .on("zoom", (event) => setTransform(event.transform));
    const selection = stage().call(behaviour).on("dblclick.zoom", null);
    // A change of size keeps the zoom, held to the new bounds.
    selection.call(behaviour.scaleBy, 1);
    return () => void selection.on(".zoom", null);
  }, [canZoom, rows, cols, size.width, size.height]);

  const showAll = () => canZoom && void stage().call(behaviour.transform, zoomIdentity);
  // A picture with no grid may take the stage for a step, and the zoom outlasts it.
  const lastGrid = useRef("");
  if (rows > 0) lastGrid.current = `${rows} ${cols}`;
  useLayoutEffect(() => void showAll(), [lastGrid.current]);

  const isZoomed = transform.k > 1.001;
  behaviour.filter((event) => isForStage(event, isZoomed));
  const [left, top] = transform.apply([whole.left, whole.top]);
  const centre = ({ x, y }: Spot) =>
    stage().call(behaviour.translateTo, ...transform.invert([x, isBand ? size.height / 2 : y]));
  const lens = { ...whole, left, top: isBand ? 0 : top, scale: whole.scale * transform.k };
  return {
    lens,
    isZoomed,
    canZoom,
    needsZoom: canZoom && whole.scale < FINE_CELL,
    fit: showAll,
    // A band is far longer than any grid is wide, so it zooms in longer strides.
    zoomBy: (factor) => canZoom && void stage().call(behaviour.scaleBy, factor ** (isBand ? 2 : 1)),
    approach(spot, span = 1) {
      if (!canZoom) return;
      const room = (Math.min(size.width, size.height) - MARGIN) / span;
      const cell = Math.max(FINE_CELL + 1, Math.min(room, Math.max(lens.scale, CLOSE_CELL)));
      const leaf = span > 1 ? size.width / span : Math.max(lens.scale, CLOSE_LEAF);
      stage().call(behaviour.scaleTo, (isBand ? leaf : cell) / whole.scale);
      centre(spot);
    },
    reveal(spot) {
      const isInside = (at: number, length: number) => at > MARGIN && at < length - MARGIN;
      const isInSight = isInside(spot.x, size.width) && (isBand || isInside(spot.y, size.height));
      if (isZoomed && !isInSight) centre(spot);
    },
  };
}
