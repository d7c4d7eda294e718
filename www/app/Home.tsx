import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { firstExample, plainStrategy } from "../kit/facts.js";
import type { Cover, Lesson } from "../kit/lesson.js";
import { engineFailure, engineState } from "../platform/engine.js";
import { writeLink } from "../platform/link.js";
import { reducedMotion } from "../platform/settings.js";
import { isSingleFile, visit } from "../platform/visit.js";
import { OpenFile, useFileDrops } from "../player/input/OpenFile.js";
import { Reading } from "../player/input/source.js";
import { newDials, usePlayback } from "../player/playback.js";
import { Shelf } from "../player/shelf.js";
import { Preview } from "../player/stages.js";
import { EngineFailure } from "../ui/EngineFailure.js";
import { IconButton } from "../ui/Icon.js";
import { SingleFileLink } from "../ui/SingleFileLink.js";
import { words } from "../words/index.js";
import { useLesson } from "./useLesson.js";
import { Ways } from "./Ways.js";
import { homeWords } from "./words.js";
import "./home.css";

function Playing({ lesson, isPlaying }: { lesson: Lesson; isPlaying: boolean }) {
  const { input } = useMemo(() => new Reading(lesson.id, firstExample(lesson)), [lesson]);
  const { strategy = plainStrategy(lesson), level, speed, from } = lesson.preview;
  const dials = useMemo(() => newDials(level, speed), [lesson]);
  const playback = usePlayback(lesson, input, [strategy], dials);
  useEffect(() => {
    playback.range.loop = true;
    playback.seek(from);
  }, [playback]);
  useEffect(() => (isPlaying ? playback.play() : playback.pause()), [playback, isPlaying]);
  return <Preview track={playback.main} motionMs={playback.motionMs} testId="preview" />;
}

function Card({ cover, isPlaying }: { cover: Cover; isPlaying: boolean }) {
  const { lesson } = useLesson(cover);
  const { name, note } = cover.title();
  return (
    <article class="card">
      <a class="preview" href={writeLink(cover.id)} aria-label={`${words().modes.watch}: ${name}`}>
        {lesson && engineState.value === "ready" && (
          <Playing lesson={lesson} isPlaying={isPlaying} />
        )}
      </a>
      <h3>{name}</h3>
      <p class="remark">{note}</p>
    </article>
  );
}

export default function Home() {
  const [isPlaying, setPlaying] = useState(!reducedMotion.value);
  const [{ trouble, transport }, text] = [words(), homeWords()];
  const lessons = useContext(Shelf);
  const missing = visit.value.lesson;
  const failure = engineFailure.value;
  useFileDrops();
  return (
    <main class="home">
      <div>
        <h1>{text.headline}</h1>
        <p class="lead">{text.lead}</p>
      </div>
      {failure ? (
        <EngineFailure failure={failure} />
      ) : (
        missing && (
          <p class="error" role="alert" data-testid="error">
            {trouble.noLesson(missing.slice(0, 40))}
          </p>
        )
      )}
      <Ways />
      <div class="row heading">
        <h2>{text.watch}</h2>
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? transport.pause : transport.play}
          onClick={() => setPlaying(!isPlaying)}
        />
      </div>
      <div class="cards">
        {lessons.map((cover) => (
          <Card key={cover.id} cover={cover} isPlaying={isPlaying} />
        ))}
      </div>
      <p class="row">
        <OpenFile />
        {!isSingleFile && <SingleFileLink class="button" />}
        <span class="remark">{text.promise}</span>
      </p>
    </main>
  );
}
