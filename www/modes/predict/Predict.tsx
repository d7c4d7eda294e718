import { useEffect, useMemo, useRef } from "preact/hooks";
import { progressIn } from "../../app/progress.js";
import { presenting } from "../../app/settings.js";
import type { Stop } from "../../lib/index.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { JobStatus, useJob } from "../../player/jobs/useJob.js";
import { Layout } from "../../player/Layout.js";
import { useOwned } from "../../player/playback.js";
import { rightStrategy, StrategyMenu, Toolbar } from "../../player/Toolbar.js";
import { sceneOf, Track } from "../../player/track.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Scroller } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import { Board } from "../Board.js";
import type { Practice } from "../practice.js";
import { type Round, roundFor } from "./round.js";
import { predictWords } from "./words.js";

interface Props {
  workspace: Workspace;
  track: Track;
  round: Round;
  stops: Stop[];
}

function Question({ workspace, track, round, stops, practice }: Props & { practice: Practice }) {
  const { lesson, run, input, strategy } = track;
  const isOver = round.index.value >= stops.length;
  const index = Math.min(round.index.value, stops.length - 1);
  const [stop, verdict] = [stops[index] as Stop, round.verdicts.value[index]];
  const [question, scene] = useMemo(
    () => [run.ask(stop), sceneOf(run, input, strategy)] as const,
    [track, stop],
  );
  const text = predictWords();
  const answer = (guess?: number) => round.answer(guess, track, stops);
  const prompt = verdict
    ? practice.explain(scene, verdict, question)
    : practice.ask({ scene, question, answer });
  const isLast = round.verdicts.value.length === stops.length;
  const next = () => (isOver ? round.restart() : round.advance());
  useKeys({ PageDown: verdict && !isOver ? next : undefined });

  // What was just picked is gone, so the keyboard goes on from the next thing to press.
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (round.verdicts.value.length === 0 || document.activeElement !== document.body) return;
    board.current
      ?.querySelector<HTMLElement>('.targets [tabindex="0"], .choices button')
      ?.focus({ preventScroll: true });
  }, [verdict, index]);

  const said = verdict ? `${verdict.right ? text.right : text.wrong} ${prompt.text}` : prompt.text;
  const summary = `${text.score(round.score, stops.length)}. ${round.score === stops.length ? text.perfect : text.missed}`;
  return (
    <div ref={board} class="lanes">
      <Board
        prompt={{ ...prompt, text: isOver ? summary : said }}
        status={`${text.question(index + 1, stops.length)} · ${lesson.words().status(scene)}`}
        description={lesson.words().describe(scene)}
        moment={verdict ?? stop}
        tone={verdict && !isOver ? (verdict.right ? "good" : "bad") : undefined}
      >
        {verdict && (
          <Button primary onClick={next}>
            {isOver ? text.again : isLast ? text.finish : text.next}
          </Button>
        )}
        {verdict && !isOver && (
          <Button
            onClick={() =>
              workspace.choose({ mode: "watch", strategy, vs: undefined }, stop.position)
            }
          >
            {text.watch}
          </Button>
        )}
      </Board>
    </div>
  );
}

function Score({ round, stops, track }: Omit<Props, "workspace">) {
  const text = predictWords();
  const verdicts = round.verdicts.value;
  const { best } = progressIn(track.lesson.id);
  return (
    <Scroller class="card panel prose" label={text.title}>
      <h2>{text.title}</h2>
      <p>{text.intro}</p>
      <ol class="marksheet">
        {stops.map((_, at) => {
          const tone = verdicts[at] ? (verdicts[at].right ? "good" : "bad") : "";
          return (
            <li key={at} class={`chip ${tone} ${at === round.index.value ? "now" : ""}`}>
              {{ good: "✓", bad: "✕", "": at + 1 }[tone]}
            </li>
          );
        })}
      </ol>
      <p data-testid="score" data-value={round.score}>
        <b>{verdicts.length > 0 && text.score(round.score, verdicts.length)}</b>{" "}
        {best && <span class="remark">{text.best(...best)}</span>}
      </p>
      <div class="row">
        {verdicts.map(
          ({ right }, at) =>
            right || (
              <Button key={at} onClick={() => (round.index.value = at)}>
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
  const [input, strategy] = [document.input, rightStrategy(workspace)];
  const track = useOwned(() => new Track(lesson, input, strategy), [lesson, input, strategy]);
  const round = roundFor(input, strategy, workspace.attempt);
  useEffect(() => workspace.attempted(round.attempt), [round, round.verdicts.value]);
  const job = useJob("quiz", [lesson.id, input, strategy, round.seed.value]);
  const stops = job.value ?? [];
  const reach =
    stops[Math.min(round.index.value, stops.length - 1)]?.reveal ?? Number.POSITIVE_INFINITY;
  const isReached = track.horizon.value.position >= reach;
  useEffect(
    () => void (isReached && !round.isGraded && round.grade(track, stops)),
    [round, isReached],
  );
  const side = (
    <>
      <Score round={round} stops={stops} track={track} />
      {!presenting.value && <InputPanel workspace={workspace} secret />}
    </>
  );
  return (
    <Layout side={side}>
      <Toolbar workspace={workspace}>
        <StrategyMenu workspace={workspace} rightOnly />
      </Toolbar>
      {isReached && round.isGraded ? (
        <Loaded load={lesson.practice}>
          {({ default: practice }) => (
            <Question {...{ workspace, track, round, stops, practice }} />
          )}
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
