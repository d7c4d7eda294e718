import { useLayoutEffect, useRef } from "preact/hooks";
import { palette, reducedMotion } from "../../platform/settings.js";
import { IconButton } from "../../ui/Icon.js";
import { useSize } from "../../ui/size.js";
import { words } from "../../words/index.js";
import { type Camera, useCamera } from "./camera.js";
import {
  centreOf,
  type Framing,
  framingOf,
  type Lens,
  type Picture,
  type Viewport,
} from "./picture.js";
import { drawLit, lit } from "./pointing.js";
import { Targets } from "./Targets.js";
import { usePointer } from "./usePointer.js";

interface Props {
  picture: Picture;
  /** The id of the view on show. */
  view?: string;
  name?: string;
  /** The picture as text, if it does not describe itself. */
  description?: string;
  /** Motion starts again whenever this changes. */
  moment?: unknown;
  motionMs?: number;
  /** The next step is due, so a long motion gets no extra time, and the picture no text form. */
  isHurried?: boolean;
  /** Goes to the step of a thing that is picked. */
  seek?(position: number): void;
  testId?: string;
  /** In place of the picture's own. Taking it away shows everything again. */
  closeUp?: number;
  /** No zoom, for a preview. */
  fixed?: boolean;
}

/** How the main stage is zoomed, so that an export shows the same part. */
export const framing: { current?: Framing } = {};

export const eased = (share: number): number => share * share * (3 - 2 * share);

/** Clears the canvas for a picture, unless it is too small to hold one. */
function blank(canvas: HTMLCanvasElement, lens: Lens): Viewport | undefined {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(lens.width * density), Math.round(lens.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context || width < 40 || height < 40) return undefined;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, lens.width, lens.height);
  return { ...lens, context, density, palette: palette.peek(), lit: lit.peek(), things: [] };
}

function ZoomButtons({ camera, approach }: { camera: Camera; approach?: () => void }) {
  const { stage } = words();
  return (
    <div class="zoom">
      <IconButton icon="plus" label={stage.zoomIn} onClick={() => camera.zoomBy(1.6)} />
      <IconButton icon="minus" label={stage.zoomOut} onClick={() => camera.zoomBy(1 / 1.6)} />
      <IconButton icon="fit" label={stage.fit} onClick={camera.fit} />
      {approach && <IconButton icon="follow" label={stage.follow} onClick={approach} />}
    </div>
  );
}

export function Stage({ picture, description, moment, motionMs = 450, ...props }: Props) {
  const [element, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(element);
  const camera = useCamera(element, picture, size, props.fixed);
  const { lens } = camera;
  const focus = picture.focus && centreOf(lens, picture.focus);
  const motion = useRef({ moment, began: Number.NEGATIVE_INFINITY });
  if (motion.current.moment !== moment) motion.current = { moment, began: performance.now() };
  const duration = reducedMotion.value ? 0 : motionMs * ((!props.isHurried && picture.pace) || 1);
  const pointer = usePointer(picture, lens, props.seek);

  const { closeUp = picture.closeUp } = props;
  useLayoutEffect(() => {
    if (!closeUp) camera.fit();
  }, [props.closeUp]);
  // The zoom buttons take some of the width as they appear, which moves the focus.
  useLayoutEffect(() => {
    if (focus && closeUp && camera.needsZoom) camera.approach(focus, closeUp);
    else if (focus) camera.reveal(focus);
  }, [picture.focus?.row, picture.focus?.col, props.closeUp, camera.needsZoom, size.width]);

  useLayoutEffect(() => {
    let request = 0;
    const frame = () => {
      const share = duration > 0 ? (performance.now() - motion.current.began) / duration : 1;
      const view = canvas.current && blank(canvas.current, lens);
      if (!view) return;
      picture.draw(view, eased(Math.min(1, share)));
      pointer.drawn.current = view.things;
      drawLit(view, pointer.chosen());
      if (share < 1) request = requestAnimationFrame(frame);
    };
    frame();
    return () => cancelAnimationFrame(request);
  }, [
    picture,
    palette.value,
    lit.value,
    pointer.aim,
    lens.width,
    lens.height,
    lens.left,
    lens.top,
    lens.scale,
  ]);

  function onKey(event: KeyboardEvent) {
    const { width, height } = lens;
    const pan = (x: number, y: number) => () => camera.reveal({ x: x * width, y: y * height });
    const zoomIn = () => camera.zoomBy(1.6);
    const actions: Record<string, () => void> =
      event.shiftKey && event.key.startsWith("Arrow")
        ? {
            ArrowLeft: pan(0, 0.5),
            ArrowRight: pan(1, 0.5),
            ArrowUp: pan(0.5, 0),
            ArrowDown: pan(0.5, 1),
          }
        : { "+": zoomIn, "=": zoomIn, "-": () => camera.zoomBy(1 / 1.6), 0: camera.fit };
    const pointing: Record<string, () => void> = {
      ArrowDown: () => pointer.turn(1),
      ArrowUp: () => pointer.turn(-1),
      Enter: () => pointer.pick(),
    };
    const action =
      (camera.canZoom && actions[event.key]) ||
      (event.target === event.currentTarget && pointing[event.key]);
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  if (!props.testId) framing.current = camera.isZoomed ? framingOf(picture, lens) : undefined;
  const targets = size.width > 0 ? picture.targets?.(lens) : undefined;
  const chosen = pointer.chosen();
  const name = props.name ?? words().stage.label;
  return (
    <figure
      class={camera.isZoomed ? "stage zoomed" : "stage"}
      data-testid={props.testId ?? "stage"}
      data-view={props.view}
      tabIndex={camera.canZoom || props.seek ? 0 : undefined}
      onKeyDown={onKey}
      onBlur={() => pointer.aimAt()}
    >
      <div ref={element} class="view">
        <canvas
          ref={canvas}
          role="img"
          aria-label={props.isHurried ? name : `${name}: ${description ?? picture.describe?.()}`}
          class={props.seek && chosen?.position ? "pickable" : undefined}
          onPointerMove={({ offsetX, offsetY }) => pointer.aimAt({ x: offsetX, y: offsetY })}
          onPointerLeave={() => pointer.aimAt()}
          onClick={({ offsetX: x, offsetY: y }) =>
            targets?.length === 0 ? camera.approach({ x, y }) : pointer.pick({ x, y })
          }
        />
        {targets && <Targets targets={targets} onFocus={camera.reveal} />}
      </div>
      <span class="spoken" aria-live="polite">
        {typeof pointer.aim === "string" && chosen?.label}
      </span>
      {camera.needsZoom && (
        <ZoomButtons camera={camera} approach={focus && (() => camera.approach(focus))} />
      )}
    </figure>
  );
}
