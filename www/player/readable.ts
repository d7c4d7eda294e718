import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Playable } from "./playable.js";

/** Nobody reads a panel more often than this, and fast play needs the time for the stage. */
const REFRESH_MS = 100;

/** A run's frame, which during fast play follows only now and then. */
export function useReadableFrame<Frame>(
  playable: Playable,
  run: { frame: ReadonlySignal<Frame> },
): Frame {
  const readable = useMemo(() => {
    let [shown, since] = [run.frame.peek(), 0];
    return computed(() => {
      const frame = run.frame.value;
      if (!playable.playing.value || performance.now() - since >= REFRESH_MS)
        [shown, since] = [frame, performance.now()];
      return shown;
    });
  }, [playable, run]);
  return readable.value;
}
