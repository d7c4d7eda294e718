import { isMistake, raceVerdict } from "../kit/facts.js";
import type { Track } from "../kit/track.js";

/** How the two strategies differ, and at the end why one won. A mistake has a bar of its own. */
export function RaceLine({ tracks }: { tracks: [Track, Track] }) {
  const { lesson } = tracks[0];
  if (tracks.some(({ strategy }) => isMistake(lesson, strategy))) return null;
  const { strategies } = lesson.words();
  const isOver = tracks.every(({ answer }) => answer !== undefined);
  return (
    <p class={isOver ? "race-line over" : "race-line"} data-testid="race-line" role="status">
      {isOver
        ? raceVerdict(lesson, tracks[0].scene, tracks[1].scene)
        : tracks.map(({ strategy }, at) => (
            <span key={at}>
              <b>{strategies[strategy]?.name}:</b> {strategies[strategy]?.note}{" "}
            </span>
          ))}
    </p>
  );
}
