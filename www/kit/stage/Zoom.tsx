// The keys and buttons that zoom, and the line that says how.

import { IconButton } from "../../ui/Icon.js";
import { words } from "../../words/index.js";
import { type Camera, CLOSE_LEAF } from "./camera.js";
import type { Spot, Target } from "./picture.js";
import { areTooFine } from "./reach.js";
import { ARROWS } from "./Targets.js";
import { cueWords } from "./words.js";

const ZOOM_STEP = 1.6;
const touchScreen = matchMedia("(pointer: coarse)");

/** What a key does to the camera, if anything. Zooming keeps the spot `about` where it is. */
export function zoomForKey(camera: Camera, key: string, hasShift: boolean, about?: Spot) {
  if (!camera.canZoom) return undefined;
  const { width, height } = camera.lens;
  const way = hasShift && ARROWS[key];
  if (way)
    return () => camera.reveal({ x: (width * (1 + way.x)) / 2, y: (height * (1 + way.y)) / 2 });
  const by = (factor: number) => () => camera.zoomBy(factor, about);
  return { "+": by(ZOOM_STEP), "=": by(ZOOM_STEP), "-": by(1 / ZOOM_STEP), 0: camera.fit }[key];
}

export function ZoomButtons({ camera, approach }: { camera: Camera; approach?: () => void }) {
  const { stage } = words();
  return (
    <div class="zoom">
      <IconButton icon="plus" label={stage.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton icon="minus" label={stage.zoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="fit" label={stage.fit} onClick={camera.fit} />
      {approach && <IconButton icon="follow" label={stage.follow} onClick={approach} />}
    </div>
  );
}

function cueFor({ isZoomed, lens }: Camera, targets?: Target[]) {
  if (targets && areTooFine(targets)) return "pick";
  if (!isZoomed || lens.scale < CLOSE_LEAF) return "read";
  return targets?.some(({ paint }) => paint) ? "moveAside" : "move";
}

/** A line under the picture, which stays once zoomed so that the picture keeps its size. */
export function ZoomCue({ camera, targets }: { camera: Camera; targets?: Target[] }) {
  return (
    <p class="cue">
      {cueWords()[touchScreen.matches ? "touch" : "mouse"][cueFor(camera, targets)]}
    </p>
  );
}
