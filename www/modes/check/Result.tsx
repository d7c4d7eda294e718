import { useMemo } from "preact/hooks";
import type { CheckResult, Failure, Finding, Unusable } from "../../check/result.js";
import { plainStrategy } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { useOwned } from "../../kit/owned.js";
import { pictureOf } from "../../kit/staging.js";
import { Track } from "../../kit/track.js";
import { go } from "../../platform/visit.js";
import { Reading } from "../../player/input/source.js";
import { Preview } from "../../player/stages.js";
import { Button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { words } from "../../words/index.js";
import { checkWords } from "./words.js";

const LONGEST_QUOTE = 400;
const quoted = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

function advice(failure: Failure | Unusable): string[] {
  const text = checkWords();
  switch (failure.kind) {
    case "wrong-answer":
      return failure.wrongType ? [text.wrongType(failure.got.type)] : [];
    case "stack-overflow":
      return [text.thrown(failure.error), text.overflow];
    case "time-out":
      return [text.timeOut(failure.limitMs / 1000)];
    case "left-over-state":
      return [text.leftOver, ...advice(failure.symptom)];
    case "no-solution":
      return [text.noSolution];
    case "syntax-error":
      return [text.thrown(failure.error), text.otherLanguage];
    default:
      return [text.thrown(failure.error)];
  }
}

function Heading({ failure }: { failure: Failure | Unusable }) {
  return (
    <>
      <h2 class="bad" data-testid="verdict" data-value={failure.kind}>
        {checkWords().kinds[failure.kind]}
      </h2>
      {advice(failure).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

function Counterexample({
  lesson,
  finding,
  behavesLike,
}: {
  lesson: Lesson;
  finding: Finding;
  behavesLike: string[];
}) {
  const { failure, input, expected } = finding;
  const text = checkWords();
  const plain = plainStrategy(lesson);
  const reading = useMemo(() => new Reading(lesson.id, { text: input }), [input]);
  const track = useOwned(() => new Track(lesson, reading.input, plain), [reading]);
  const symptom = failure.kind === "left-over-state" ? failure.symptom : failure;
  const yours = symptom.kind === "wrong-answer" && (symptom.got.text || '""');
  const facts = [
    [text.earlier, failure.kind === "left-over-state" && quoted(failure.earlier.join("\n"))],
    [text.input, quoted(input)],
    [text.yours, yours],
    [words().transport.rightAnswer, String(expected)],
  ];
  function open(): void {
    go({ lesson: lesson.id, params: { input } });
    if (!yours) return;
    notify({
      text: () => checkWords().reminder(quoted(yours), String(expected)),
      tone: "input",
    });
  }
  return (
    <>
      <Heading failure={failure} />

      <dl class="facts" data-testid="counterexample" data-value={quoted(input)}>
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <code>{value}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
      {pictureOf(lesson, track.frame.value).grid && <Preview track={track} />}
      <p class="remark">
        {finding.repeatable ? (finding.minimal ? text.minimal : text.notMinimal) : text.unsteady}
      </p>
      <Button primary onClick={open}>
        {text.open}
      </Button>
      {behavesLike.map((mistake) => {
        const { name = mistake, note } = lesson.words().strategies[mistake] ?? {};
        return (
          <p key={mistake} class="warning" data-testid="likeness" data-value={mistake}>
            <b>{text.like(name)}</b> {note}{" "}
            <Button
              onClick={() =>
                go({ lesson: lesson.id, params: { input, strategy: mistake, vs: plain } })
              }
            >
              {text.race}
            </Button>
          </p>
        );
      })}
    </>
  );
}

export function Result({ lesson, result }: { lesson: Lesson; result: CheckResult }) {
  if (result.verdict === "unusable") return <Heading failure={result.reason} />;
  if (result.verdict === "failed") return <Counterexample lesson={lesson} {...result} />;
  return (
    <>
      <h2 class="good" data-testid="verdict" data-value="passed">
        {checkWords().passed}
      </h2>
      <p>{checkWords().tried(result.tried)}</p>
    </>
  );
}
