import { useEffect, useMemo, useRef } from "preact/hooks";
import { JobStatus } from "../../kit/jobs/useJob.js";
import { useOwned } from "../../kit/owned.js";
import type { Questions } from "../../kit/practice.js";
import { sceneOf } from "../../kit/scene.js";
import { Track } from "../../kit/track.js";
import type { Stop } from "../../lib/index.js";
import { progressIn } from "../../platform/progress.js";
import { presenting } from "../../platform/settings.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Layout } from "../../player/Layout.js";
import { StrategyMenu, Toolbar } from "../../player/Toolbar.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Scroller } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import { PromptCard } from "../PromptCard.js";
import { type Round, useRound } from "./round.js";
import { predictWords } from "./words.js";

interface Props {
  workspace: Workspace;
  track: Track;
  round: Round;
}

function Question({ workspace, track, round, questions }: Props & { questions: Questions }) {
  const { lesson, run, input, strategy } = track;
  const { stops, grades, index, isOver, answer } = round;
  const [stop, grade] = [stops[index] as Stop, grades[index]];
  const [question, scene] = useMemo(
    () => [run.ask(stop), sceneOf(run, input, strategy)] as const,
    [track, stop],
  );
  const text = predictWords();
  const prompt = grade
    ? questions.explain(scene, grade, question)
    : questions.ask({ scene, question, answer });
  const isLast = grades.length === stops.length;
  const next = () => (isOver ? round.restart() : round.show());
  useKeys({ PageDown: grade && !isOver ? next : undefined });

  // What was just picked is gone, so the keyboard goes on from the next thing to press.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (grades.length === 0 || document.activeElement !== document.body) return;
    card.current
      ?.querySelector<HTMLElement>('.targets [tabindex="0"], .choices button')
      ?.focus({ preventScroll: true });
  }, [grade, index]);

  const said = grade ? `${grade.right ? text.right : text.wrong} ${prompt.text}` : prompt.text;
  const summary = `${text.score(round.score, stops.length)}. ${round.score === stops.length ? text.perfect : text.missed}`;
  return (
    <div ref={card} class="lanes">
      <PromptCard
        prompt={{ ...prompt, text: isOver ? summary : said }}
        status={`${text.question(index + 1, stops.length)} · ${lesson.words().status(scene)}`}
        description={lesson.words().describe(scene)}
        moment={grade ?? stop}
        tone={grade && !isOver ? (grade.right ? "good" : "bad") : undefined}
      >
        {grade && (
          <Button primary onClick={next}>
            {isOver ? text.again : isLast ? text.finish : text.next}
          </Button>
        )}
        {grade && !isOver && (
          <Button
            onClick={() =>
              workspace.choose({ mode: "watch", strategy, vs: undefined }, stop.position)
            }
          >
            {text.watch}
          </Button>
        )}
      </PromptCard>
    </div>
  );
}

function Score({ round, track }: Omit<Props, "workspace">) {
  const text = predictWords();
  const { stops, grades } = round;
  const { best } = progressIn(track.lesson.id);
  return (
    <Scroller class="card panel prose" label={text.title}>
      <h2>{text.title}</h2>
      <p>{text.intro}</p>
      <ol class="marksheet">
        {stops.map((_, at) => {
          const tone = grades[at] ? (grades[at].right ? "good" : "bad") : "";
          return (
            <li key={at} class={`chip ${tone} ${at === round.index && !round.isOver ? "now" : ""}`}>
              {{ good: "✓", bad: "✕", "": at + 1 }[tone]}
            </li>
          );
        })}
      </ol>
      <p data-testid="score" data-value={round.score}>
        <b>{grades.length > 0 && text.score(round.score, grades.length)}</b>{" "}
        {best && <span class="remark">{text.best(...best)}</span>}
      </p>
      <div class="row">
        {grades.map(
          ({ right }, at) =>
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
  const { job, stops } = round;
  const side = (
    <>
      <Score round={round} track={track} />
      {!presenting.value && <InputPanel workspace={workspace} secret />}
    </>
  );
  return (
    <Layout side={side}>
      <Toolbar workspace={workspace}>
        <StrategyMenu workspace={workspace} rightOnly />
      </Toolbar>
      {lesson.predict && round.isReady ? (
        <Loaded load={lesson.predict}>
          {({ default: questions }) => <Question {...{ workspace, track, round, questions }} />}
        </Loaded>
      ) : (
        <div class="lane card loading">
          <JobStatus job={job} />
          {job.state === "done" && (
            <p data-testid="narration">
              {stops.length === 0 ? predictWords().none : words().working}
            </p>
          )}
        </div>
      )}
    </Layout>
  );
}
