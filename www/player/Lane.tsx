import { isMistake, narrate, strategyName } from "../kit/facts.js";
import { Legend } from "../kit/stage/Legend.js";
import type { Picture } from "../kit/stage/picture.js";
import { Stage } from "../kit/stage/Stage.js";
import type { Track } from "../kit/track.js";
import { Strip } from "../kit/views/Lists.js";
import { isPhone } from "../platform/settings.js";
import { IconButton } from "../ui/Icon.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Dials, Playback } from "./playback.js";
import { RaceLine } from "./RaceLine.js";
import { useReadableFrame } from "./readable.js";
import { Beside, usePicture, ViewTabs } from "./stages.js";

interface LanesProps {
  playback: Playback;
  /** Said in place of the sentence and the strategy's name, where they would answer a question. */
  standIn?: string;
  /** The small views are shown elsewhere. */
  isAlone?: boolean;
  /** Takes the stage in place of the run's own picture, to show what is only supposed. */
  sketch?: Picture;
  closeUp?: number;
}

function TrackStrip({ playback, track }: { playback: Playback; track: Track }) {
  return <Strip lesson={track.lesson} scene={useReadableFrame(playback, track).scene} />;
}

function PutBack({ places }: Pick<Dials, "places">) {
  if (places.value.size === 0) return null;
  const putBack = () => (places.value = new Map());
  return <IconButton icon="undo" label={words().stage.putBack} onClick={putBack} />;
}

/** One run: its result so far, its stage and its sentence. */
function Lane(props: LanesProps & { track: Track }) {
  const { playback, track, standIn, isAlone, sketch, closeUp } = props;
  const { lesson, rival } = playback;
  const { scene, answer, strategy } = track;
  const [frame, shown] = [track.frame.value, playback.stageOf(track)];
  const own = usePicture(track, frame, shown);
  const picture = sketch ?? own;
  const prefix = track === rival ? "vs-" : "";
  const isWrong = isMistake(lesson, strategy);
  const { transport } = words();
  return (
    <div class="lane card">
      <div class="status">
        {(rival || isWrong) && standIn === undefined && (
          <b class={isWrong ? "bad" : ""}>{strategyName(lesson, strategy)}</b>
        )}
        <span class="so-far">
          {(answer === undefined || !(rival || isPhone.value)) && lesson.words().status(scene)}
        </span>
        {answer !== undefined && (
          <span
            class={isWrong ? "answer bad" : "answer good"}
            data-testid={`${prefix}answer`}
            data-value={answer}
          >
            {isWrong ? transport.wrongAnswer : transport.answer} <b>{figure(answer)}</b>
          </span>
        )}
        {track === playback.main && <PutBack places={playback.dials.places} />}
        {!rival && <ViewTabs playback={playback} track={track} shown={shown} />}
      </div>
      {rival && (
        <div class="work" data-testid={`${prefix}work`} data-value={scene.work}>
          <progress
            aria-label={lesson.words().unit}
            value={scene.work}
            max={playback.leader.horizon.value.work || 1}
          />
          <span>
            {lesson.words().unit} <b>{figure(scene.work)}</b>
          </span>
          <ViewTabs playback={playback} track={track} shown={shown} />
        </div>
      )}
      <div class="stages">
        <Stage
          picture={picture}
          view={shown}
          closeUp={closeUp}
          places={playback.dials.places}
          moment={sketch ?? frame}
          motionMs={sketch || frame.before ? playback.motionMs : 0}
          isHurried={playback.playing.value}
          seek={(position) => playback.lead(track, () => track.seek(position))}
          testId={prefix ? "vs-stage" : undefined}
        />
        {!isAlone && !isPhone.value && <Beside playback={playback} track={track} />}
      </div>
      {!isPhone.value && <Legend entries={picture.legend} />}
      {!isPhone.value && <TrackStrip playback={playback} track={track} />}
      <p
        class="narration"
        data-testid={`${prefix}narration`}
        aria-live={playback.playing.value || prefix ? "off" : "polite"}
      >
        {standIn ?? narrate(lesson, scene)}
      </p>
    </div>
  );
}

export function Lanes(props: LanesProps) {
  const { playback } = props;
  const { main, rival } = playback;
  return (
    <>
      {rival && <RaceLine tracks={[main, rival]} />}
      <div class={rival ? "lanes race" : "lanes"}>
        <Lane {...props} track={main} />
        {rival && <Lane playback={playback} isAlone={props.isAlone} track={rival} />}
      </div>
    </>
  );
}
