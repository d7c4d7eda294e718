// What the page says about the text in the box: how it was read, or what is wrong and where.

import { useContext, useEffect, useMemo } from "preact/hooks";
import { JobStatus, useJob } from "../../kit/jobs/useJob.js";
import { type ChalkstepError, recognise } from "../../lib/index.js";
import { hasEveryLesson, needEngine } from "../../platform/engine.js";
import type { CheckLanguage } from "../../platform/link.js";
import { go } from "../../platform/visit.js";
import { Button, Select } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { explain, explainWarning } from "../../words/explain.js";
import { words } from "../../words/index.js";
import { Shelf } from "../shelf.js";
import type { InputDocument } from "./document.js";

/** Characters quoted on each side of a bad place. */
const CONTEXT = 22;

function Excerpt({ text, offset, length }: { text: string; offset: number; length: number }) {
  const end = offset + Math.min(length, 2 * CONTEXT);
  const before = text
    .slice(Math.max(0, offset - CONTEXT), offset)
    .split(/[\r\n]/)
    .at(-1);
  const [marked, ...rest] = text.slice(offset, end).split(/[\r\n]/);
  const after = rest.length > 0 ? "" : text.slice(end, end + CONTEXT).split(/[\r\n]/)[0];
  return (
    <code>
      {before}
      <mark>{marked || " "}</mark>
      {after}
    </code>
  );
}

/** For text in the input box that is a solution, or a test program's output. */
export function ToCheck(props: {
  document: InputDocument;
  isOutput?: boolean;
  language?: CheckLanguage;
}) {
  const { document, isOutput, language = "javascript" } = props;
  const { lesson, drafts, reading } = document;
  async function take(): Promise<void> {
    const { takeCode, takeOutput } = await import("../../check/page/handOver.js");
    // It stays among the recent inputs, but the lesson should not open on it.
    drafts.withdraw();
    if (isOutput) await takeOutput(lesson.id, document.text);
    else takeCode(lesson.id, document.text, language, reading.value.params);
  }
  const tell = (error: unknown) => notify({ text: () => explain(error), tone: "error" });
  return (
    <>
      {isOutput && <p class="warning">{words().input.isOutput}</p>}
      <Button primary onClick={() => take().catch(tell)}>
        {words().input.toCheck}
      </Button>
    </>
  );
}

export function InputError({
  document,
  select,
}: {
  document: InputDocument;
  select?(from: number, to: number): void;
}) {
  const error = document.error.value as ChalkstepError;
  const { lesson } = document;
  // The text that the error is about, and not what has been typed since.
  const text = useMemo(() => document.text, [error]);
  // The error stands without the other lessons, which only add an offer.
  const mayBeForeign = error.fault && !lesson.ownFaults?.includes(error.fault.code);
  useEffect(() => void (mayBeForeign && needEngine().catch(() => {})), [error]);
  const canRecognise = mayBeForeign && hasEveryLesson.value;
  const owner = useMemo(() => (canRecognise ? recognise(text) : undefined), [error, canRecognise]);
  const foreign = useContext(Shelf).find(({ id }) => id === owner && id !== lesson.id);
  const repaired = error.fault && lesson.repair?.(error.fault, text);
  const { fault, line, column = 1, offset = 0, length = 0 } = error;
  const { input } = words();
  // A text box counts a line end as one character.
  const inBox = (at: number) => text.slice(0, at).replaceAll("\r\n", "\n").length;
  function repair(mended: string): void {
    document.pick({ text: mended, isOwn: true });
    requestAnimationFrame(() => select?.(mended.length, mended.length));
  }
  return (
    <div class="error" role="alert" data-testid="error">
      <p>{explain(error)}</p>
      {line !== undefined && (
        <p class="row">
          <Button onClick={() => select?.(inBox(offset), inBox(offset + length))}>
            {input.place(line, column)}
          </Button>
          <Excerpt text={text} offset={offset} length={length} />
        </p>
      )}
      {repaired && <Button onClick={() => repair(repaired)}>{lesson.words().repair}</Button>}
      {fault?.code === "is-solution" && lesson.check && (
        <ToCheck document={document} language={fault.language} />
      )}
      {foreign && (
        <Button onClick={() => go({ lesson: foreign.id, params: { input: text } })}>
          {input.foreign(foreign.title().name)}
        </Button>
      )}
      <p class="remark">{input.lastGood}</p>
    </div>
  );
}

function Expected({ document }: { document: InputDocument }) {
  const job = useJob("solve", [document.lesson.id, document.input]);
  if (job.value === undefined) return <JobStatus job={job} />;
  const [expected, ours] = [String(document.case.expected), String(job.value)];
  return (
    <p class={expected === ours ? "good" : "bad"} data-testid="expected">
      {expected === ours ? words().input.agrees(ours) : words().input.differs(expected, ours)}
    </p>
  );
}

/** With `secret`, nothing here tells the answer. */
export function ReadingReport({ document, secret }: { document: InputDocument; secret?: boolean }) {
  const { cases } = document.reading.value;
  const { form, warnings, expected } = document.case;
  const { input } = words();
  return (
    <>
      {cases.length > 1 && (
        <Select
          label={input.cases}
          value={String(document.caseIndex.value)}
          options={Object.fromEntries(
            cases.map((_, at) => [at, input.caseOf(at + 1, cases.length)]),
          )}
          onChange={(index) => document.pickCase(Number(index))}
        />
      )}
      <p class="remark" data-testid="reading">
        {input.readAs(input.forms[form], document.lesson.words().size(document.input))}
      </p>
      {warnings
        .filter(({ code }) => !secret || code !== "beyond-judge")
        .map((warning, at) => (
          <p
            key={at}
            class={warning.code === "beyond-judge" ? "remark" : "warning"}
            data-testid="warning"
          >
            {explainWarning(warning)}
          </p>
        ))}
      {expected !== undefined && !secret && <Expected document={document} />}
    </>
  );
}
