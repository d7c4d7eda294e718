// A run's pictures: the one on the stage, the small ones beside it, and the choice between them.

import { useMemo } from "preact/hooks";
import type { Picture } from "../kit/stage/picture.js";
import { Stage } from "../kit/stage/Stage.js";
import { pictureOf, puzzleOf, stagesOf } from "../kit/staging.js";
import type { Frame, Track } from "../kit/track.js";
import { isPhone, language } from "../platform/settings.js";
import { Button, Select } from "../ui/controls.js";
import { words } from "../words/index.js";
import type { Playback } from "./playback.js";
import { useReadableFrame } from "./readable.js";

interface Props {
  playback: Playback;
  track: Track;
}

export const usePicture = ({ lesson }: Track, frame: Frame, id?: string): Picture =>
  useMemo(() => pictureOf(lesson, frame, id), [frame, id, language.value]);

/** A run's puzzle alone, with no zoom. */
export function Preview(props: { track: Track; motionMs?: number; testId?: string }) {
  const { track, motionMs, testId } = props;
  const frame = track.frame.value;
  return (
    <Stage
      fixed
      picture={usePicture(track, frame)}
      view={puzzleOf(track.lesson)}
      moment={frame}
      motionMs={frame.before ? motionMs : 0}
      testId={testId}
    />
  );
}

function SmallView({ playback, track, frame, id }: Props & { frame: Frame; id: string }) {
  const name = track.lesson.words().stages[id] ?? id;
  return (
    <div class="small-view">
      <button
        type="button"
        class="link"
        title={words().stage.enlarge}
        onClick={() => (playback.dials.view.value = id)}
      >
        {name}
      </button>
      <Stage
        fixed
        picture={usePicture(track, frame, id)}
        view={id}
        name={name}
        places={playback.dials.places}
        moment={frame}
        motionMs={frame.before ? playback.motionMs : 0}
        seek={(position) => playback.lead(track, () => track.seek(position))}
        testId="small-view"
      />
    </div>
  );
}

/** The pictures that are not on the stage, the puzzle first. */
export function Beside({ playback, track, most = 2 }: Props & { most?: number }) {
  const frame = useReadableFrame(playback, track);
  const ids = playback.besideOf(track, frame.scene).slice(0, most);
  if (ids.length === 0) return null;
  return (
    <div class="beside">
      {ids.map((id, at) => (
        <SmallView key={at} {...{ playback, track, frame, id }} />
      ))}
    </div>
  );
}

export function ViewTabs({ playback, track, shown }: Props & { shown: string }) {
  const { lesson, dials } = playback;
  const ids = stagesOf(lesson, track.frame.peek().scene);
  const [names, text] = [lesson.words().stages, words().stage];
  const chosen = ids.find((id) => id === dials.view.value);
  const choose = (id?: string) => (dials.view.value = id || undefined);
  if (ids.length < 2) return null;
  if (isPhone.value) {
    const options = { "": text.auto, ...Object.fromEntries(ids.map((id) => [id, names[id]])) };
    return (
      <Select<string> label={text.views} value={chosen ?? ""} options={options} onChange={choose} />
    );
  }
  return (
    <fieldset class="segments views" aria-label={text.views}>
      {ids.map((id) => (
        <Button key={id} pressed={id === shown} onClick={() => choose(id)}>
          {names[id]}
        </Button>
      ))}
      <label title={text.autoNote}>
        <input
          type="checkbox"
          checked={!chosen}
          onChange={() => choose(chosen ? undefined : shown)}
        />
        {text.auto}
      </label>
    </fieldset>
  );
}
