import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type CheckResult, type Finding, kindOf } from "../../check/result.js";
import {
  adviceOn,
  factsOf,
  headingOf,
  printedBy,
  quoted,
  remarkOn,
  shownAnswer,
  shownReturn,
  timeOf,
  toneOf,
} from "../../check/sentences/describe.js";
import { originalOf, plainStrategy } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { useOwned } from "../../kit/owned.js";
import { pictureOf } from "../../kit/staging.js";
import { Track } from "../../kit/track.js";
import type { CheckLanguage } from "../../platform/link.js";
import { go } from "../../platform/visit.js";
import { Reading } from "../../player/input/source.js";
import { Preview } from "../../player/stages.js";
import { Button, Scroller } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { Growth } from "./Growth.js";
import { checkWords, sentences } from "./words.js";

const SIGNS = { good: "✓", doubt: "△", bad: "✕" };

function Facts({ finding }: { finding: Finding }) {
  return (
    <dl class="facts" data-testid="counterexample" data-value={quoted(finding.input)}>
      {factsOf(finding, sentences()).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <code>{value}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Counterexample({
  lesson,
  finding,
  watch,
}: Pick<Props, "lesson" | "watch"> & { finding: Finding }) {
  const { outcome, input, expected, behavesLike = [], compared = 0 } = finding;
  const [text, say] = [checkWords(), sentences()];
  const plain = plainStrategy(lesson);
  const reading = useMemo(() => new Reading(lesson.id, { text: input }), [input]);
  const track = useOwned(() => new Track(lesson, reading.input, plain), [reading]);
  const [yours, printed] = [shownReturn(outcome), printedBy(finding)];
  function open(): void {
    go({ lesson: lesson.id, params: { input } });
    if (yours)
      notify({ text: () => checkWords().reminder(yours, shownAnswer(expected)), tone: "input" });
  }
  return (
    <>
      <Facts finding={finding} />
      {pictureOf(lesson, track.frame.value).grid && <Preview track={track} />}
      <p class="remark">{remarkOn(finding, say)}</p>
      <div class="row">
        {watch}
        <Button onClick={open}>{text.open}</Button>
      </div>
      {behavesLike.map((mistake) => {
        const { name, note } = lesson.words().strategies[mistake] ?? {};
        const race = () =>
          go({
            lesson: lesson.id,
            params: { input, strategy: mistake, vs: originalOf(lesson, mistake) },
          });
        return (
          name && (
            <p key={mistake} class="warning" data-testid="likeness" data-value={mistake}>
              <b>{say.like(name, compared)}</b> {note} <Button onClick={race}>{text.race}</Button>
            </p>
          )
        );
      })}
      {printed && (
        <>
          <p class="remark">{say.printed}</p>
          <Scroller class="printed" label={say.printed}>
            <pre data-testid="printed">{printed}</pre>
          </Scroller>
        </>
      )}
    </>
  );
}

interface Props {
  lesson: Lesson;
  result: CheckResult;
  starter: string;
  /** Where the result came from, if not from the page. */
  origin?: string;
  /** What earned the result, if that is known. */
  solution?: { language: CheckLanguage; code: string };
  /** The way to watch the code run. */
  watch?: ComponentChildren;
  /** Checks again, with this function as the entry. */
  onEntry?(entry: string): void;
}

export function Result({ lesson, result, starter, origin, solution, watch, onEntry }: Props) {
  const [say, kind, tone] = [sentences(), kindOf(result), toneOf(result)];
  const time = timeOf(result, origin ? "computer" : "browser", say);
  const entries = "outcome" in result && "entries" in result.outcome && result.outcome.entries;
  return (
    <>
      {origin && <p class="remark">{origin}</p>}
      <h2 class={tone} data-testid="verdict" data-value={kind}>
        {SIGNS[tone]} {headingOf(result, say)}
      </h2>
      {adviceOn(result, say).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {time && <p data-testid="largest-time">{time}</p>}
      {kind === "no-solution" && <pre class="signature">{starter}</pre>}
      {entries && (
        <p class="row">
          {onEntry
            ? entries.map((entry) => (
                <Button key={entry} onClick={() => onEntry(entry)}>
                  {checkWords().checkEntry(entry)}
                </Button>
              ))
            : checkWords().nameEntry}
        </p>
      )}
      {result.verdict === "failed" && (
        <Counterexample lesson={lesson} finding={result} watch={watch} />
      )}
      {result.verdict === "passed" && watch}
      {solution && result.verdict !== "unusable" && <Growth lesson={lesson} {...solution} />}
    </>
  );
}

/** A verdict belongs to the code that earned it. The input still helps while a fault is mended. */
export function Outdated({ result }: { result: CheckResult }) {
  const text = checkWords();
  return (
    <>
      <p class="warning">{text.outdated}</p>
      {result.verdict !== "passed" && <p class="remark">{text.before}</p>}
      {result.verdict !== "passed" &&
        adviceOn(result, sentences()).map((line) => (
          <p key={line} class="remark">
            {line}
          </p>
        ))}
      {result.verdict === "failed" && <Facts finding={result} />}
    </>
  );
}
