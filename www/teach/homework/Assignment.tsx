// A student's way through a homework: a name, the questions, and the hand-in.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Flaw, type Homework, rules } from "../../kit/jobs/homework.js";
import { Marks } from "../../modes/predict/Marks.js";
import { predictWords } from "../../modes/predict/words.js";
import { Layout } from "../../player/Layout.js";
import { CopyButton } from "../../share/controls.js";
import { Button } from "../../ui/controls.js";
import { download, fileStem } from "../../ui/output.js";
import { Confirm, outlineOf, Refusal, Title } from "./parts.js";
import { titleOf } from "./sets.js";
import { TaskCard } from "./TaskCard.js";
import { homeworkWords } from "./words.js";
import { answer, begin, erase, handInFile, seat, seatedWork, type Work, worksOn } from "./work.js";

function Welcome({ homework }: { homework: Homework }) {
  const text = homeworkWords();
  const [name, setName] = useState("");
  const [flaw, setFlaw] = useState<Flaw>();
  const isBegun = useMemo(() => worksOn(homework).length > 0, []);
  function submit(event: Event): void {
    event.preventDefault();
    setFlaw(begin(homework, name));
  }
  return (
    <main class="homework slender">
      <div>
        <Title>{titleOf(homework)}</Title>
        <p class="lead">{outlineOf(homework)}</p>
      </div>
      <form class="card stack" onSubmit={submit}>
        <p>{text.howItGoes}</p>
        <div class="row entries">
          <label class="entry grow">
            {text.name}
            <input
              type="text"
              autoComplete="off"
              autoCorrect="off"
              spellcheck={false}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <button type="submit" class="primary">
            {text.start}
          </button>
        </div>
        {flaw && <Refusal>{text.refusal(flaw, rules("limits", {}), 0)}</Refusal>}
        {isBegun && <p class="warning">{text.begun}</p>}
        <p class="remark">{text.nameHint(rules("limits", {}).name)}</p>
      </form>
      <p class="remark">{text.practiceForStudent}</p>
    </main>
  );
}

function Leaving({ work }: { work: Work }) {
  const text = homeworkWords();
  return (
    <div class="row">
      <Button onClick={() => (seat.value = undefined)}>{text.switchStudent}</Button>
      <Confirm label={text.eraseMine} question={text.eraseAsk} onConfirm={() => erase(work)} />
    </div>
  );
}

function Code({ homework, work, onGoOn }: { homework: Homework; work: Work; onGoOn(): void }) {
  const text = homeworkWords();
  const left = homework.concepts.length - work.picks.length;
  const fileName = `${fileStem(homework.title, work.name) || "homework"}.hand-in.json`;
  return (
    <section class="card stack" aria-label={text.handIn}>
      <h2>{text.handIn}</h2>
      {left > 0 && (
        <p class="warning">
          {text.left(left)} <Button onClick={onGoOn}>{text.goOn}</Button>
        </p>
      )}
      <p>{text.sendCode}</p>
      <code class="hand-in" data-testid="hand-in-code">
        {work.code}
      </code>
      <div class="row">
        <CopyButton primary label={text.copyCode} text={() => work.code} />
        <Button onClick={() => download(fileName, handInFile(homework, work))}>{text.save}</Button>
      </div>
    </section>
  );
}

function Doing({ homework, work }: { homework: Homework; work: Work }) {
  const [text, predict] = [homeworkWords(), predictWords()];
  const tasks = useMemo(() => rules("tasks", { code: work.code }), [work.code]);
  const [count, answered] = [tasks.length, work.picks.length];
  const wanted = seat.value?.at ?? answered;
  // Past the last question is the hand-in.
  const at = wanted >= count ? count : Math.min(wanted, answered);
  const show = (next: number) => (seat.value = { token: work.token, at: next });
  useEffect(() => {
    scrollTo(0, 0);
    // The card of another lesson is a new one, and does not take over the focus.
    if (document.activeElement === document.body) document.querySelector("h1")?.focus();
  }, [at]);
  const marks = tasks.map(({ isRight }) => isRight);
  const right = marks.filter(Boolean).length;
  const progress = (
    <>
      <Marks marks={marks} current={at} open={(earlier) => () => show(earlier)} />
      <p data-testid="score" data-value={right}>
        <b>{answered > 0 && predict.score(right, at < count ? answered : count)}</b>
      </p>
    </>
  );
  const task = tasks[at];
  if (!task) {
    return (
      <main key="end" class="homework slender">
        <div>
          <Title>{titleOf(homework)}</Title>
          <p class="lead">{work.name}</p>
        </div>
        <Code homework={homework} work={work} onGoOn={() => show(answered)} />
        <div class="card stack">{progress}</div>
        <Leaving work={work} />
        <p class="remark">{text.practiceForStudent}</p>
      </main>
    );
  }
  const side = (
    <div class="card stack">
      {progress}
      <p class="remark">{text.kept}</p>
      <div class="row">
        <Button onClick={() => show(count)}>
          {answered < count ? text.handInEarly : text.handIn}
        </Button>
      </div>
      <Leaving work={work} />
    </div>
  );
  return (
    <main class="assignment">
      <Layout class="slim" side={side}>
        <div class="row whose">
          <Title>{titleOf(homework)}</Title>
          <b data-testid="student">{work.name}</b>
        </div>
        <TaskCard
          task={task}
          heading={predict.question(at + 1, count)}
          pick={at < answered ? (work.picks[at] ?? null) : undefined}
          onAnswer={(pick) => at === answered && answer(work, pick)}
          onward={answered < count ? predict.next : text.handIn}
          onNext={() => show(answered)}
        />
      </Layout>
    </main>
  );
}

export function Assignment({ homework }: { homework: Homework }) {
  const work = seatedWork(homework);
  return work ? (
    <Doing key={work.token} {...{ homework, work }} />
  ) : (
    <Welcome homework={homework} />
  );
}
