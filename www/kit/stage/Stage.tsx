import { useLayoutEffect, useRef } from "preact/hooks";
import { palette, reducedMotion } from "../../platform/settings.js";
import { IconButton } from "../../ui/Icon.js";
import { useSize } from "../../ui/size.js";
import { words } from "../../words/index.js";
import { type Camera, useCamera } from "./camera.js";
import { centreOf, type Framing, framingOf, type Lens, type Picture } from "./picture.js";
import { Targets } from "./Targets.js";

interface Props {
  picture: Picture;
  /** The picture as text, for a screen reader. */
  description: string;
  /** Motion starts again whenever this changes. */
  moment?: unknown;
  motionMs?: number;
  testId?: string;
  /** No zoom, for a preview. */
  fixed?: boolean;
}

/** How the main stage is zoomed, so that an export shows the same part. */
export const framing: { current?: Framing } = {};

export const eased = (share: number): number => share * share * (3 - 2 * share);

function paint(canvas: HTMLCanvasElement, picture: Picture, lens: Lens, progress: number): void {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(lens.width * density), Math.round(lens.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context || width < 40 || height < 40) return;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, lens.width, lens.height);
  picture.draw(
    { ...lens, context, density, palette: palette.peek(), lit: [], things: [] },
    progress,
  );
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
  const duration = reducedMotion.value ? 0 : motionMs;

  useLayoutEffect(() => {
    if (focus && picture.closeUp && camera.needsZoom) camera.approach(focus, picture.closeUp);
    else if (focus) camera.reveal(focus);
  }, [picture.focus?.row, picture.focus?.col, camera.needsZoom, size.width > 0]);

  useLayoutEffect(() => {
    let request = 0;
    const frame = () => {
      const share = duration > 0 ? (performance.now() - motion.current.began) / duration : 1;
      if (canvas.current) paint(canvas.current, picture, lens, eased(Math.min(1, share)));
      if (share < 1) request = requestAnimationFrame(frame);
    };
    frame();
    return () => cancelAnimationFrame(request);
  }, [picture, palette.value, lens.width, lens.height, lens.left, lens.top, lens.scale]);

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
    const action = actions[event.key];
    if (!action || !camera.canZoom || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  if (!props.testId) framing.current = camera.isZoomed ? framingOf(picture, lens) : undefined;
  const targets = size.width > 0 ? picture.targets?.(lens) : undefined;
  return (
    <figure
      class={camera.isZoomed ? "stage zoomed" : "stage"}
      data-testid={props.testId ?? "stage"}
      tabIndex={camera.canZoom ? 0 : undefined}
      onKeyDown={onKey}
    >
      <div ref={element} class="view">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`${words().stage.label}: ${description}`}
          onClick={({ offsetX, offsetY }) =>
            targets?.length === 0 && camera.approach({ x: offsetX, y: offsetY })
          }
        />
        {targets && <Targets targets={targets} onFocus={camera.reveal} />}
      </div>
      {camera.needsZoom && (
        <ZoomButtons camera={camera} approach={focus && (() => camera.approach(focus))} />
      )}
    </figure>
  );
}
