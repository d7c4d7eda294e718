import { useMemo } from "preact/hooks";
import { isMistake, narrate, strategyName } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import type { Picture } from "../kit/stage/picture.js";
import { Stage } from "../kit/stage/Stage.js";
import type { Frame, Track } from "../kit/track.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import type { Playback } from "./playback.js";

/** A lesson draws only forward motion: a step back plays that in reverse. */
export function pictureOf(lesson: Lesson, { scene, before }: Frame): Picture {
  if (!before || before.position < scene.position) return lesson.picture(scene, before);
  const [settled, undone] = [lesson.picture(scene), lesson.picture(before, scene)];
  return {
    ...settled,
    draw: (view, progress) =>
      progress < 1 ? undone.draw(view, 1 - progress) : settled.draw(view, 1),
  };
}

/** The stage of one run. */
export function TrackStage(props: {
  track: Track;
  motionMs?: number;
  testId?: string;
  fixed?: boolean;
}) {
  const { track, motionMs, ...rest } = props;
  const frame = track.frame.value;
  const picture = useMemo(() => pictureOf(track.lesson, frame), [frame]);
  const description = track.lesson.words().describe(frame.scene);
  return (
    <Stage
      {...rest}
      picture={picture}
      description={description}
      moment={frame}
      motionMs={frame.before ? motionMs : 0}
    />
  );
}

interface LanesProps {
  playback: Playback;
  /** Said in place of the sentence and the strategy's name, where they would answer a question. */
  standIn?: string;
}

/** One run: its result so far, its stage and its sentence. */
function Lane({ playback, track, standIn }: LanesProps & { track: Track }) {
  const { lesson, rival } = playback;
  const { scene, answer, strategy } = track;
  const prefix = track === rival ? "vs-" : "";
  const isWrong = isMistake(lesson, strategy);
  const { transport } = words();
  return (
    <div class="lane card">
      <div class="row status">
        {(rival || isWrong) && standIn === undefined && (
          <b class={isWrong ? "bad" : ""}>{strategyName(lesson, strategy)}</b>
        )}
        <span>{lesson.words().status(scene)}</span>
        {answer !== undefined && (
          <span
            class={isWrong ? "answer bad" : "answer good"}
            data-testid={`${prefix}answer`}
            data-value={answer}
          >
            {isWrong ? transport.wrongAnswer : transport.answer} <b>{figure(answer)}</b>
          </span>
        )}
      </div>
      {rival && (
        <div class="row work" data-testid={`${prefix}work`} data-value={scene.work}>
          <progress
            aria-label={lesson.words().unit}
            value={scene.work}
            max={playback.leader.horizon.value.work || 1}
          />
          <span>
            {lesson.words().unit} <b>{figure(scene.work)}</b>
          </span>
        </div>
      )}
      <TrackStage
        track={track}
        motionMs={playback.motionMs}
        testId={prefix ? "vs-stage" : undefined}
      />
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

export function Lanes({ playback, standIn }: LanesProps) {
  return (
    <div class="lanes">
      <Lane playback={playback} track={playback.main} standIn={standIn} />
      {playback.rival && <Lane playback={playback} track={playback.rival} />}
    </div>
  );
}
