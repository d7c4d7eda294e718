import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { pseudocode } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import type { Scene } from "../kit/scene.js";
import type { Track } from "../kit/track.js";
import { Views } from "../kit/views/Views.js";
import type { Kind } from "../lib/index.js";
import { Scroller } from "../ui/controls.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Playback } from "./playback.js";

function Counters({ lesson, scene }: { lesson: Lesson; scene: Scene }) {
  const { unit, counters } = lesson.words();
  const occurring = useMemo<string[]>(
    () => pseudocode(lesson, scene.strategy).flatMap(({ kinds }) => kinds),
    [lesson, scene.strategy],
  );
  const counts = Object.entries(counters).filter(([kind]) => occurring.includes(kind));
  return (
    <dl class="counters" data-testid="counters">
      {[
        [unit, scene.work] as const,
        ...counts.map(([kind, name]) => [name, scene.tally[kind as Kind]] as const),
      ].map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Nobody reads a panel more often than this, and fast play needs the time for the stage. */
const REFRESH_MS = 80;

/** The run's scene, which during play follows only now and then. */
function useReadableScene(playback: Playback, track: Track): Scene {
  const readable = useMemo(() => {
    let [shown, since] = [track.frame.peek().scene, 0];
    return computed(() => {
      const { scene } = track.frame.value;
      if (!playback.playing.value || performance.now() - since >= REFRESH_MS)
        [shown, since] = [scene, performance.now()];
      return shown;
    });
  }, [playback, track]);
  return readable.value;
}

/** The counters and the data structures of one run. */
export function StatePanel({
  playback,
  track = playback.main,
  title,
}: {
  playback: Playback;
  track?: Track;
  title?: string;
}) {
  const scene = useReadableScene(playback, track);
  const name = title ?? words().panels.state;
  return (
    <Scroller class="card panel state-panel" label={name}>
      <h2 class={title ? "" : "spoken"}>{name}</h2>
      <Counters lesson={track.lesson} scene={scene} />
      <Views
        lesson={track.lesson}
        scene={scene}
        seek={(position) => playback.lead(track, () => track.seek(position))}
      />
    </Scroller>
  );
}
