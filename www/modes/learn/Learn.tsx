import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { infoOf, plainStrategy } from "../../kit/facts.js";
import type { Anchor, Chapter, Guide } from "../../kit/guide.js";
import { JobStatus, useJob } from "../../kit/jobs/useJob.js";
import type { Measure } from "../../kit/jobs/worker.js";
import type { Track } from "../../kit/track.js";
import { progressIn, recordProgress } from "../../platform/progress.js";
import { go } from "../../platform/visit.js";
import { Reading } from "../../player/input/source.js";
import { Lanes } from "../../player/Lane.js";
import { Layout } from "../../player/Layout.js";
import { newDials, usePlayback } from "../../player/playback.js";
import { Transport } from "../../player/Transport.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Scroller, Select } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { Game } from "../play/Game.js";
import { ChapterText } from "./Chapter.js";
import "./learn.css";
import { learnWords } from "./words.js";

const snapshotAt = (track: Track, anchor?: Anchor) =>
  track.aside((run) => {
    if (anchor) {
      const [kind, nth] = anchor;
      if (nth < 0) run.seek(run.length);
      run.seekNth([kind], nth < 0 ? run.count([kind]).known + 1 + nth : nth);
    }
    return run.snapshot();
  });

function Course({ workspace, guide }: { workspace: Workspace; guide: Guide }) {
  const { lesson } = workspace;
  const ids = Object.keys(guide.chapters);
  const { chapter: saved, finished } = useMemo(() => progressIn(lesson.id), [lesson]);
  const index = Math.max(
    0,
    ids.indexOf(workspace.choices.value.chapter ?? (finished ? "" : saved) ?? ""),
  );
  const id = ids[index] as string;
  const chapter = guide.chapters[id] as Chapter;
  const reading = useMemo(() => new Reading(lesson.id, chapter.source), [chapter]);
  const { input } = reading;
  const dials = useMemo(() => newDials(chapter.level, chapter.speed), [chapter]);
  const playback = usePlayback(
    lesson,
    input,
    [chapter.strategy ?? plainStrategy(lesson), chapter.vs],
    dials,
  );
  const at = useMemo(() => snapshotAt(playback.main, chapter.at), [playback]);
  useLayoutEffect(() => playback.place(at.position), [playback]);
  useEffect(() => recordProgress(lesson.id, { chapter: id }), [id]);

  const strategies = useMemo(
    () => [...new Set([...infoOf(lesson).strategies, playback.main.strategy])],
    [chapter],
  );
  const job = useJob("measure", [lesson.id, input, strategies]);
  const of = (strategy: string) =>
    job.value?.find((measure) => measure.strategy === strategy) as Measure;
  const pages = guide.pages();
  const title = pages[id]?.title ?? "";
  const page = job.state === "done" ? pages[id]?.page({ input, at, of }) : undefined;

  const [picks, setPicks] = useState<Record<string, number>>({});
  const isUnanswered = (!page || page.question) && picks[id] === undefined;

  function watch(): void {
    const { main, rival } = playback;
    const moment = { strategy: main.strategy, vs: rival?.strategy, level: dials.level.value };
    go({
      lesson: lesson.id,
      params: { ...reading.params, ...moment, step: String(main.scene.position) },
    });
  }
  const isLast = index === ids.length - 1;
  const open = (chosen?: string) => chosen && workspace.choose({ chapter: chosen });
  function finish(): void {
    recordProgress(lesson.id, { finished: true });
    workspace.choose({ mode: lesson.predict ? "predict" : "watch", chapter: undefined });
  }
  const paging = { next: () => open(ids[index + 1]), previous: () => open(ids[index - 1]) };
  useKeys(chapter.byHand ? { PageDown: paging.next, PageUp: paging.previous } : {});
  const text = learnWords();
  const side = (
    <>
      <div class="row contents">
        <Button disabled={index === 0} onClick={paging.previous}>
          {text.previous}
        </Button>
        <Select
          label={text.chapter}
          value={id}
          options={Object.fromEntries(
            ids.map((other, nth) => [other, `${nth + 1}/${ids.length} · ${pages[other]?.title}`]),
          )}
          onChange={open}
        />
        <Button primary onClick={isLast ? finish : paging.next}>
          {isLast ? (lesson.predict ? text.finish : text.end) : text.next}
        </Button>
      </div>
      <Scroller class="card panel prose chapter" label={text.chapter}>
        <h2 aria-live="polite">{title}</h2>
        {page ? (
          <ChapterText
            page={page}
            turn={index + 1}
            picked={picks[id]}
            onPick={(option) => setPicks({ ...picks, [id]: option })}
          />
        ) : (
          <JobStatus job={job} />
        )}
        {!chapter.byHand && !isUnanswered && (
          <button type="button" class="link" onClick={watch}>
            {text.watch}
          </button>
        )}
      </Scroller>
    </>
  );
  return (
    <Layout class="learning" side={side}>
      {chapter.byHand ? (
        <Game workspace={workspace} input={input} />
      ) : (
        <>
          <Lanes
            playback={playback}
            standIn={isUnanswered ? (page ? text.answerFirst : "") : undefined}
          />
          <Transport playback={playback} paging={paging} />
        </>
      )}
    </Layout>
  );
}

export default function Learn({ workspace }: { workspace: Workspace }) {
  const load = workspace.lesson.learn;
  if (!load) return null;
  return (
    <Loaded load={load}>
      {({ default: guide }) => <Course workspace={workspace} guide={guide} />}
    </Loaded>
  );
}
