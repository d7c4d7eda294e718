import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Kind } from "../lib/index.js";
import { Scroller } from "../ui/controls.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Lesson, Scene } from "./lesson.js";
import type { Playback } from "./playback.js";
import type { Track } from "./track.js";

/** One data structure, with its name. */
export function Part(props: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <div class={`part ${props.class ?? ""}`}>
      <h3>{props.title}</h3>
      {props.children}
    </div>
  );
}

/** A row of small boxes. `total` says how many there are, if only the first are given. */
export function Chips(props: {
  items: Iterable<string>;
  total?: number;
  tone?(item: string, at: number): string | false | undefined;
}) {
  const items = [...props.items];
  const more = (props.total ?? 0) - items.length;
  return (
    <div class="chips">
      {items.map((item, at) => (
        <span key={at} class={`chip ${props.tone?.(item, at) || ""}`}>
          {item}
        </span>
      ))}
      {items.length === 0 && <span class="remark">{words().panels.empty}</span>}
      {more > 0 && <span class="remark">{words().panels.more(more)}</span>}
    </div>
  );
}

function Counters({ lesson, scene }: { lesson: Lesson; scene: Scene }) {
  const { unit, counters } = lesson.words();
  const occurs = ([kind]: [string, string]) => lesson.programs[scene.strategy]?.includes(kind);
  const counts = Object.entries(counters).filter(occurs);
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
  const { Panels } = track.lesson;
  const scene = useReadableScene(playback, track);
  const name = title ?? words().panels.state;
  return (
    <Scroller class="card panel state-panel" label={name}>
      <h2 class={title ? "" : "spoken"}>{name}</h2>
      <Counters lesson={track.lesson} scene={scene} />
      <Panels scene={scene} seek={(position) => playback.lead(track, () => track.seek(position))} />
    </Scroller>
  );
}
