import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { palette, reducedMotion } from "../../platform/settings.js";
import { keyOf } from "../../ui/keys.js";
import { useSize } from "../../ui/size.js";
import { words } from "../../words/index.js";
import { useCamera } from "./camera.js";
import {
  centreOf,
  FINE_CELL,
  type Framing,
  fitted,
  type Lens,
  type Picture,
  type Places,
  SMALLEST_TARGET,
  type Viewport,
} from "./picture.js";
import { drawLit, lit } from "./pointing.js";
import { areTooFine } from "./reach.js";
import { ARROWS, type Summons, Targets } from "./Targets.js";
import { useMove } from "./useMove.js";
import { usePointer } from "./usePointer.js";
import { ZoomButtons, ZoomCue, zoomForKey } from "./Zoom.js";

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
  /** Zooms in on this many small cells around the focus. Taking it away shows everything again. */
  closeUp?: number;
  /** Whenever this changes, the subject and the hinted target are brought back. */
  reminder?: unknown;
  /** No zoom, for a preview. */
  fixed?: boolean;
  /** With it, movable things can be dragged. */
  places?: Signal<Places>;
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

export function Stage({ picture, description, moment, motionMs = 450, ...props }: Props) {
  const [element, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const figure = useRef<HTMLElement>(null);
  const size = useSize(element);
  const camera = useCamera(element, picture, size, props.fixed);
  const { lens } = camera;
  // By the whole figure, since the buttons and the cue take their room from the view.
  const wholeCell = fitted(picture, useSize(figure)).scale;
  const needsZoom = camera.canZoom && wholeCell < FINE_CELL;
  const focus = picture.focus && centreOf(lens, picture.focus);
  const motion = useRef({ moment, began: Number.NEGATIVE_INFINITY });
  if (motion.current.moment !== moment) motion.current = { moment, began: performance.now() };
  const duration = reducedMotion.value ? 0 : motionMs * ((!props.isHurried && picture.pace) || 1);
  const pointer = usePointer(picture, lens, props.seek);
  const mover = useMove(pointer.drawn, lens, props.places);
  const places = props.places?.value;

  const { closeUp, reminder } = props;
  const { subject, hinted } = picture;
  const [summons, summon] = useState<Summons>();
  useLayoutEffect(() => {
    if (!closeUp) camera.fit();
  }, [closeUp]);
  useLayoutEffect(() => {
    if (subject) camera.show(subject);
  }, [JSON.stringify(subject), moment, reminder, size.width, size.height]);
  useLayoutEffect(() => {
    if (subject || !focus) return;
    if (closeUp && needsZoom) camera.approach(focus, closeUp);
    else camera.reveal(focus);
  }, [picture.focus?.row, picture.focus?.col, closeUp, needsZoom, size.width, size.height]);
  useLayoutEffect(() => {
    if (hinted !== undefined) summon({ key: hinted });
  }, [hinted, reminder]);

  useLayoutEffect(() => {
    let request = 0;
    const frame = () => {
      const share = duration > 0 ? (performance.now() - motion.current.began) / duration : 1;
      const view = canvas.current && blank(canvas.current, lens);
      if (!view) return;
      picture.draw({ ...view, places }, eased(Math.min(1, share)));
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
    places,
    lens.width,
    lens.height,
    lens.left,
    lens.top,
    lens.scale,
  ]);

  const targets = size.width > 0 ? picture.targets?.(lens) : undefined;
  const isTooFine = camera.canZoom && targets && areTooFine(targets);

  /** From the stage as a whole to its targets, zooming in where they are too small to read. */
  function enter(): void {
    if (isTooFine) camera.approach(focus ?? { x: lens.width / 2, y: lens.height / 2 });
    summon({});
  }

  function onKey(event: KeyboardEvent) {
    const key = keyOf(event);
    const pointing: Record<string, () => void> = {
      ArrowDown: () => pointer.turn(1),
      ArrowUp: () => pointer.turn(-1),
      Enter: () => pointer.pick(),
    };
    const own = targets ? (key === "Enter" || key in ARROWS) && enter : pointing[key];
    const under = targets?.find(({ key }) => key === (event.target as HTMLElement).dataset.key);
    const action =
      zoomForKey(camera, key, event.shiftKey, under) ||
      (event.shiftKey && mover.nudge(pointer.chosen(), ARROWS[key])) ||
      (event.target === event.currentTarget && own);
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  if (!props.testId) framing.current = camera.framing;
  const chosen = pointer.chosen();
  const isPickable = props.seek && chosen?.position;
  const name = props.name ?? words().stage.label;
  return (
    <figure
      ref={figure}
      class={camera.isZoomed ? "stage zoomed" : "stage"}
      data-testid={props.testId ?? "stage"}
      data-view={props.view}
      tabIndex={camera.canZoom || props.seek ? 0 : undefined}
      onKeyDown={onKey}
      onBlur={() => pointer.aimAt()}
    >
      <div class="sight">
        <div ref={element} class="view">
          <canvas
            ref={canvas}
            role="img"
            aria-label={props.isHurried ? name : `${name}: ${description ?? picture.describe?.()}`}
            class={places && chosen?.isMovable ? "movable" : isPickable ? "pickable" : undefined}
            {...mover.handlers}
            onPointerMove={(event) => {
              mover.follow(event);
              pointer.aimAt({ x: event.offsetX, y: event.offsetY });
            }}
            onPointerLeave={() => pointer.aimAt()}
            onClick={({ offsetX: x, offsetY: y }) =>
              isTooFine ? camera.approach({ x, y }) : pointer.pick({ x, y })
            }
          />
          {targets && <Targets targets={targets} camera={camera} summons={summons} />}
        </div>
        {needsZoom && (targets || wholeCell < SMALLEST_TARGET) && (
          <ZoomCue camera={camera} targets={targets} />
        )}
      </div>
      <span class="spoken" aria-live="polite">
        {typeof pointer.aim === "string" && chosen?.label}
      </span>
      {needsZoom && (
        <ZoomButtons camera={camera} approach={focus && (() => camera.approach(focus))} />
      )}
    </figure>
  );
}
