import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Frame, Track } from "../kit/track.js";
import type { Playback } from "./playback.js";

/** Nobody reads a panel more often than this, and fast play needs the time for the stage. */
const REFRESH_MS = 100;

/** The run's frame, which during fast play follows only now and then. */
export function useReadableFrame(playback: Playback, track: Track): Frame {
  const readable = useMemo(() => {
    let [shown, since] = [track.frame.peek(), 0];
    return computed(() => {
      const frame = track.frame.value;
      if (!playback.playing.value || performance.now() - since >= REFRESH_MS)
        [shown, since] = [frame, performance.now()];
      return shown;
    });
  }, [playback, track]);
  return readable.value;
}
