import type { ComponentChildren } from "preact";
import type { Kind } from "../lib/index.js";
import { Scroller } from "../ui/controls.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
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

function Counters({ track: { lesson, scene, strategy } }: { track: Track }) {
  const { unit, counters } = lesson.words();
  const occurs = ([kind]: [string, string]) => lesson.programs[strategy]?.includes(kind);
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
  const name = title ?? words().panels.state;
  return (
    <Scroller class="card panel state-panel" label={name}>
      <h2 class={title ? "" : "spoken"}>{name}</h2>
      <Counters track={track} />
      <Panels
        scene={track.scene}
        seek={(position) => playback.lead(track, () => track.seek(position))}
      />
    </Scroller>
  );
}
