import { useMemo } from "preact/hooks";
import { pseudocode } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import type { Scene } from "../kit/scene.js";
import { Legend } from "../kit/stage/Legend.js";
import { pictureOf, puzzleOf, stagesOf } from "../kit/staging.js";
import type { Track } from "../kit/track.js";
import { Gallery } from "../kit/views/Gallery.js";
import { List } from "../kit/views/Lists.js";
import type { Kind } from "../lib/index.js";
import { isPhone } from "../platform/settings.js";
import { Scroller } from "../ui/controls.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Playback } from "./playback.js";
import { useReadableFrame } from "./readable.js";

function Counters({ lesson, scene }: { lesson: Lesson; scene: Scene }) {
  const { unit, counters } = lesson.words();
  const occurring = useMemo<string[]>(
    () => pseudocode(lesson, scene.strategy).flatMap(({ kinds }) => kinds),
    [lesson, scene.strategy],
  );
  const counts = Object.entries(counters).filter(([kind]) => occurring.includes(kind));
  const last = counts.slice(-1).map(([kind, name]) => [name, scene.tally[kind as Kind]] as const);
  return (
    <dl class="counters" data-testid="counters">
      {[[unit, scene.work] as const, ...last].map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** All that one run holds, as text. */
export function DataPanel({ playback, track }: { playback: Playback; track: Track }) {
  const { lesson } = track;
  const { scene } = useReadableFrame(playback, track);
  const [names, staged] = [lesson.words(), stagesOf(lesson, scene)];
  const picture = (id: string) => pictureOf(lesson, { scene }, id);
  const seek = (position: number) => playback.lead(track, () => track.seek(position));
  return (
    <Scroller
      class="panel data-panel"
      label={`${words().panels.data}: ${names.strategies[track.strategy]?.name}`}
    >
      {isPhone.value && <Legend entries={picture(playback.stageOf(track)).legend} />}
      <Counters lesson={lesson} scene={scene} />
      {scene.views.map((view) => {
        const { id, contents } = view;
        return (
          contents.kind !== "layer" && (
            <div key={id} class="part" data-view={id} data-kind={contents.kind}>
              <h3>{names.views[id]?.(view, scene)}</h3>
              {staged.includes(id) && <p>{picture(id).describe?.()}</p>}
              {"items" in contents && <List {...{ lesson, scene, view }} items={contents.items} />}
              {contents.kind === "gallery" && (
                <Gallery {...{ view, scene, seek }} width={contents.width} />
              )}
            </div>
          )
        );
      })}
      <div class="part">
        <h3>{names.stages[puzzleOf(lesson)]}</h3>
        <p>{names.describe(scene)}</p>
      </div>
    </Scroller>
  );
}
