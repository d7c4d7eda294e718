import { useLayoutEffect, useState } from "preact/hooks";
import { conceptsOf } from "../../kit/facts.js";
import { JobStatus } from "../../kit/jobs/useJob.js";
import { useOwned } from "../../kit/owned.js";
import type { Asked } from "../../kit/pool/posing.js";
import { conceptName } from "../../kit/pool/words.js";
import { Track } from "../../kit/track.js";
import type { Question as PoolQuestion } from "../../lib/index.js";
import { ALL } from "../../platform/attempt.js";
import { progressIn } from "../../platform/progress.js";
import { presenting } from "../../platform/settings.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Layout } from "../../player/Layout.js";
import { StrategyMenu, Toolbar } from "../../player/Toolbar.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Scroller, Select } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { words } from "../../words/index.js";
import { Marks } from "./Marks.js";
import { QuestionCard } from "./QuestionCard.js";
import { type Round, useRound } from "./round.js";
import { predictWords } from "./words.js";

interface Props {
  workspace: Workspace;
  track: Track;
  round: Round;
}

function Question({ workspace, track, round }: Props) {
  const { questions, picks, index, isOver, isSingle, score } = round;
  const question = questions[index] as Asked;
  const [shown, setShown] = useState<{ question: Asked; pick: number | null }>();
  const isRevealed = shown?.question === question && index >= picks.length;
  const pick = isRevealed ? shown.pick : picks[index];
  const text = predictWords();
  const isAnswered = pick !== undefined;
  const isAtEnd = isOver || isSingle;
  const next = () => (isAtEnd ? round.restart() : round.show());
  const reveal = () =>
    setShown({ question, pick: track.run.solution(question as PoolQuestion) ?? null });
  const canReveal = isSingle && !isAnswered;
  useKeys({ PageDown: canReveal ? reveal : isAnswered && !isAtEnd ? next : undefined });
  useLayoutEffect(() => {
    workspace.asked = question.concept && `${question.concept}.${question.stop.position}`;
    return () => (workspace.asked = undefined);
  }, [question]);

  const onward = picks.length === questions.length ? text.finish : text.next;
  const closing = score === questions.length ? text.perfect : text.missed;
  const watch = () =>
    workspace.choose(
      { mode: "watch", strategy: track.strategy, vs: undefined },
      question.stop.position,
    );
  return (
    <QuestionCard
      {...{ question, pick, isRevealed }}
      isRestated={isSingle}
      examined={track}
      onAnswer={round.answer}
      heading={isSingle ? "" : text.question(index + 1, questions.length)}
      summary={isOver ? `${text.score(score, questions.length)}. ${closing}` : undefined}
    >
      {canReveal && (
        <button type="button" class="link reveal" onClick={reveal}>
          {text.reveal}
        </button>
      )}
      {isAnswered && (
        <Button primary={!isSingle} onClick={next}>
          {isSingle ? text.more : isOver ? text.again : onward}
        </Button>
      )}
      {isAnswered && !isOver && <Button onClick={watch}>{text.watch}</Button>}
    </QuestionCard>
  );
}

function TopicMenu({ round, track }: Omit<Props, "workspace">) {
  const text = predictWords();
  const ids = conceptsOf(track.lesson, track.strategy);
  if (ids.length < 2) return null;
  const names = Object.fromEntries(ids.map((id) => [id, conceptName(id)]));
  return (
    <Select<string>
      captioned
      label={text.topic}
      value={ids.includes(round.concept) ? round.concept : ALL}
      options={{ [ALL]: text.everything, ...names }}
      onChange={round.restart}
    />
  );
}

function NoQuestion({ round }: Pick<Props, "round">) {
  const text = predictWords();
  const isNarrowed = round.isSingle || round.concept !== ALL;
  return (
    <p data-testid="narration">
      {isNarrowed ? text.noneSuch : text.none}{" "}
      {isNarrowed && <Button onClick={() => round.restart(ALL)}>{text.again}</Button>}
    </p>
  );
}

function Score({ round, track }: Omit<Props, "workspace">) {
  const text = predictWords();
  const { questions, marks } = round;
  const { best } = progressIn(track.lesson.id);
  return (
    <Scroller class="card panel prose" label={text.title}>
      <h2>{text.title}</h2>
      <p>{text.intro}</p>
      <Marks
        marks={questions.map((_, at) => marks[at])}
        current={round.isOver ? undefined : round.index}
      />
      <p data-testid="score" data-value={round.score}>
        <b>{marks.length > 0 && text.score(round.score, marks.length)}</b>{" "}
        {best && <span class="remark">{text.best(...best)}</span>}
      </p>
      <div class="row">
        {marks.map(
          (right, at) =>
            right || (
              <Button key={at} onClick={() => round.show(at)}>
                {text.look(at + 1)}
              </Button>
            ),
        )}
      </div>
    </Scroller>
  );
}

export default function Predict({ workspace }: { workspace: Workspace }) {
  const { lesson, document } = workspace;
  const [input, strategy] = [document.input, workspace.rightStrategy];
  const track = useOwned(() => new Track(lesson, input, strategy), [lesson, input, strategy]);
  const round = useRound(workspace, track);
  const { job, questions } = round;
  const side = (
    <>
      {!round.isSingle && <Score round={round} track={track} />}
      {!presenting.value && <InputPanel workspace={workspace} secret />}
    </>
  );
  return (
    <Layout side={round.isSingle && presenting.value ? undefined : side}>
      <Toolbar workspace={workspace}>
        <StrategyMenu workspace={workspace} rightOnly />
        <TopicMenu round={round} track={track} />
      </Toolbar>
      {round.isReady ? (
        <Question {...{ workspace, track, round }} />
      ) : (
        <div class="lane card loading">
          <JobStatus job={job} />
          {job.state === "done" &&
            (questions.length === 0 ? (
              <NoQuestion round={round} />
            ) : (
              <p data-testid="narration">{words().working}</p>
            ))}
        </div>
      )}
    </Layout>
  );
}
