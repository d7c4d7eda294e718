import { useEffect, useMemo, useState } from "preact/hooks";
import { LESSON_IDS, LESSONS } from "../lessons/index.js";
import type { LessonId } from "../lib/index.js";
import { Reading } from "../player/input/source.js";
import { TrackStage } from "../player/Lane.js";
import { firstExample, type Lesson, plainStrategy } from "../player/lesson.js";
import { newDials, usePlayback } from "../player/playback.js";
import { Button } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { useLoaded } from "../ui/Loaded.js";
import { words } from "../words/index.js";
import { engineState, loadEngine } from "./engine.js";
import "./home.css";
import { writeLink } from "./link.js";
import { isSingleFile } from "./offline.js";
import { progressIn } from "./progress.js";
import { reducedMotion } from "./settings.js";
import { visit } from "./visit.js";

function Preview({ lesson, isPlaying }: { lesson: Lesson; isPlaying: boolean }) {
  const { input } = useMemo(() => new Reading(lesson.id, firstExample(lesson)), [lesson]);
  const { strategy = plainStrategy(lesson), level, speed, from } = lesson.preview;
  const dials = useMemo(() => newDials(level, speed), [lesson]);
  const playback = usePlayback(lesson, input, [strategy], dials);
  useEffect(() => {
    playback.range.loop = true;
    playback.seek(from);
  }, [playback]);
  useEffect(() => (isPlaying ? playback.play() : playback.pause()), [playback, isPlaying]);
  return <TrackStage fixed track={playback.main} motionMs={playback.motionMs} testId="preview" />;
}

function Card({ id, isPlaying }: { id: LessonId; isPlaying: boolean }) {
  const lesson = useLoaded(LESSONS[id].load).module?.default;
  const { name, note } = LESSONS[id].title();
  const { home, modes } = words();
  const { chapter, finished } = progressIn(id);
  return (
    <article class="card">
      <a class="preview" href={writeLink(id)} aria-label={`${modes.watch}: ${name}`}>
        {lesson && engineState.value === "ready" && (
          <Preview lesson={lesson} isPlaying={isPlaying} />
        )}
      </a>
      <h2>{name}</h2>
      <p>{note}</p>
      <div class="row">
        <a class="button primary" href={writeLink(id, { mode: "learn" })}>
          {finished ? home.again : chapter ? home.resume : home.start}
        </a>
        <a class="button" href={writeLink(id)}>
          {modes.watch}
        </a>
        <a class="button" href={writeLink(id, { mode: "check" })}>
          {modes.check}
        </a>
      </div>
    </article>
  );
}

export function Home() {
  const [isPlaying, setPlaying] = useState(!reducedMotion.value);
  const { home, trouble, transport, retry } = words();
  const missing = visit.value.lesson;
  return (
    <main class="home">
      <h1>{home.headline}</h1>
      <p class="lead">{home.lead}</p>
      {engineState.value === "failed" ? (
        <p class="error" role="alert" data-testid="error">
          {trouble.load} <Button onClick={loadEngine}>{retry}</Button>
        </p>
      ) : (
        missing && (
          <p class="error" role="alert" data-testid="error">
            {trouble.noLesson(missing.slice(0, 40))}
          </p>
        )
      )}
      <div class="cards">
        {LESSON_IDS.map((id) => (
          <Card key={id} id={id} isPlaying={isPlaying} />
        ))}
      </div>
      <p class="row">
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? transport.pause : transport.play}
          onClick={() => setPlaying(!isPlaying)}
        />
        <span class="remark">{home.promise}</span>
        {!isSingleFile && (
          <a href="./chalkstep.html" download>
            {home.download}
          </a>
        )}
      </p>
    </main>
  );
}
