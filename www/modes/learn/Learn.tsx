import { useMemo } from "preact/hooks";
import type { Guide } from "../../kit/guide.js";
import { JobStatus } from "../../kit/jobs/useJob.js";
import { puzzleOf } from "../../kit/staging.js";
import { isPhone, language, presenting, wantsCode } from "../../platform/settings.js";
import { go, slideParams } from "../../platform/visit.js";
import { CodePanel } from "../../player/CodePanel.js";
import { Lanes } from "../../player/Lane.js";
import { Layout } from "../../player/Layout.js";
import { Beside } from "../../player/stages.js";
import { Transport } from "../../player/Transport.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Scroller, Select } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import { Game } from "../play/Game.js";
import { useBeats } from "./beats.js";
import { Paragraph, Quiz } from "./Chapter.js";
import { type Course, useCourse } from "./course.js";
import "./learn.css";
import { learnWords } from "./words.js";

function Contents({ workspace, course }: { workspace: Workspace; course: Course }) {
  const { ids, pages, isOver } = course;
  const { predict } = workspace.lesson;
  const text = learnWords();
  const finish = () =>
    workspace.choose({ mode: predict ? "predict" : "watch", chapter: undefined, beat: 0 });
  const onward = course.page.question && !course.isChapterOver ? text.reveal : text.next;
  return (
    <div class="row contents">
      <Button disabled={course.isAtStart} onClick={course.previous}>
        {text.previous}
      </Button>
      <Select
        label={text.chapter}
        value={course.id}
        options={Object.fromEntries(
          ids.map((id, nth) => [id, `${nth + 1}/${ids.length} · ${pages[id]?.title}`]),
        )}
        onChange={course.open}
      />
      <Button primary onClick={isOver ? finish : course.next}>
        {isOver ? (predict ? text.finish : text.end) : onward}
      </Button>
    </div>
  );
}

function Lecture({ workspace, guide }: { workspace: Workspace; guide: Guide }) {
  const { lesson } = workspace;
  const course = useCourse(workspace, guide);
  const { chapter, page, beat, picked, isRevealed } = course;
  const { beats, byHand } = chapter;
  const { reading, playback, job, facts, position } = useBeats(workspace, chapter, beat);
  const { main, rival, dials } = playback;
  // As a slide, the chapter hands the clicker back to its deck at the end.
  const isSlideOver = slideParams.value && course.isChapterOver;
  useKeys({ PageDown: isSlideOver ? undefined : course.next, PageUp: course.previous });

  const paragraph = useMemo(
    () => (job.state === "done" ? page.text(facts)[beat] : undefined),
    [job.state, page, beat],
  );
  const isOnShow = !playback.playing.value && (main.isAtEnd || main.scene.position === position);
  const isSketched = isOnShow && dials.view.value === beats[beat]?.view;
  const sketch = useMemo(
    () => (isSketched ? beats[beat]?.sketch?.(main.scene) : undefined),
    [isSketched, beats[beat], language.value],
  );
  const isUnanswered = page.question && picked === undefined && !isRevealed;
  const isOpenToView = !byHand && !isUnanswered;
  const hasCode = isOpenToView && wantsCode.value;
  const hasPuzzleBeside =
    !hasCode && !byHand && !rival && !isPhone.value && playback.stageOf(main) !== puzzleOf(lesson);
  const text = learnWords();

  function watch(): void {
    const [step, vstep] = playback.tracks.map(({ scene }) => String(scene.position));
    const moment = { strategy: main.strategy, vs: rival?.strategy, step, vstep };
    const shown = { level: dials.level.value, view: dials.view.value };
    go({
      lesson: lesson.id,
      params: { ...reading.params, ...moment, ...shown, ...workspace.bookmark },
    });
  }
  const side = (
    <>
      {!presenting.value && <Contents workspace={workspace} course={course} />}
      <Scroller class="card panel prose chapter" label={text.chapter}>
        <div class="row heading">
          <h2>{page.title}</h2>
          {beats.length > 1 && <span class="remark">{`${beat + 1}/${beats.length}`}</span>}
        </div>
        <div aria-live="polite">
          {paragraph ? <Paragraph text={paragraph} isOnShow={isOnShow} /> : <JobStatus job={job} />}
        </div>
        {page.question && (
          <Quiz
            {...{ picked, isRevealed }}
            question={page.question}
            turn={course.index + 1}
            onPick={course.pick}
          />
        )}
        {page.task && course.isChapterOver && (byHand || !presenting.value) && (
          <p class="task">{page.task}</p>
        )}
        {isOpenToView && !presenting.value && (
          <div class="row heading onward">
            <button type="button" class="link" onClick={watch}>
              {text.watch}
            </button>
            <Button pressed={wantsCode.value} onClick={() => (wantsCode.value = !wantsCode.value)}>
              {words().panels.code}
            </Button>
          </div>
        )}
      </Scroller>
      {hasCode && (
        <div class="card panes">
          <CodePanel playback={playback} track={rival ?? main} />
        </div>
      )}
      {hasPuzzleBeside && <Beside playback={playback} track={main} most={1} />}
    </>
  );
  return (
    <Layout class={rival && !hasCode ? "learning wide" : "learning"} side={side}>
      {byHand ? (
        <Game workspace={workspace} input={reading.input} />
      ) : (
        <>
          <Lanes
            playback={playback}
            isAlone={!hasCode || rival !== undefined}
            sketch={sketch}
            closeUp={beats[beat]?.closeUp}
            standIn={isUnanswered ? text.answerFirst : sketch && text.supposed}
          />
          <Transport playback={playback} />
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
      {({ default: guide }) => <Lecture workspace={workspace} guide={guide} />}
    </Loaded>
  );
}
