// The ways from a solution to its recording.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LANGUAGES } from "../../check/languages.js";
import { Check, runsInPage } from "../../check/page/checks.js";
import { importedRecording } from "../../check/page/imported.js";
import { missing } from "../../check/page/missing.js";
import { isChoosingInput } from "../../check/page/solution.js";
import { argumentsOf, isBeyondJudge, RECORDING_FILE } from "../../check/recorders/record.js";
import { LONGEST_CODE } from "../../check/report.js";
import type { Finding, Progress } from "../../check/result.js";
import { adviceOn, headingOf } from "../../check/sentences/describe.js";
import { explainRefusal, recordingWords } from "../../check/sentences/recording.js";
import { firstCase, rulesOf } from "../../check/suite.js";
import { firstExample } from "../../kit/facts.js";
import type { CheckLanguage } from "../../platform/link.js";
import type { Workspace } from "../../player/workspace.js";
import { Busy, Button } from "../../ui/controls.js";
import { download } from "../../ui/output.js";
import { trouble } from "../../words/explain.js";
import { Command } from "./Command.js";
import { checkWords, sentences } from "./words.js";

const INPUT_FILE = "input.txt";

interface Props {
  workspace: Workspace;
  language: CheckLanguage;
  code: string;
}

type Case = Pick<Finding, "input" | "leftOver">;

/** Recording ends when the code changes or the user goes elsewhere, since it would take them away. */
function useRecorder({ workspace, language, code }: Props) {
  const [state, setState] = useState<{ progress?: Progress; say?: () => string }>({});
  const running = useRef<AbortController>(undefined);
  function cancel(): void {
    running.current?.abort();
    setState({});
  }
  // At once: a later clean-up would end a recording that began just after the edit.
  useLayoutEffect(() => cancel, [workspace, language, code]);

  async function record(chosen: Case, signal: AbortSignal): Promise<(() => string) | undefined> {
    const lesson = workspace.lesson.id;
    if (code.length > LONGEST_CODE) throw trouble("hugeCode");
    const { watch } = await import("../../check/page/watching.js").catch(missing);
    const check = Check.of(lesson, language);
    if (check.progress.peek()) check.cancel();
    const entry = check.state.peek().code === code ? check.state.peek().entry : undefined;
    const { parameters } = rulesOf(lesson);
    const recorded = await watch(
      { ...chosen, lesson, language, code, parameters, entry },
      {
        signal,
        params: workspace.document.reading.peek().params,
        onProgress: (progress) => signal.aborted || setState({ progress }),
      },
    );
    if ("unrecorded" in recorded) return () => recordingWords().unrecorded(recorded.unrecorded);
    if (!("unusable" in recorded)) return undefined;
    const result = { verdict: "unusable", outcome: recorded.unusable } as const;
    return () => [`${headingOf(result, sentences())}.`, ...adviceOn(result, sentences())].join(" ");
  }

  async function start(chosen: Case): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ progress: { stage: "testing" } });
    const say = await record(chosen, signal).catch(
      (error) => () =>
        Reflect.get(checkWords().troubles, Object(error).code) ?? explainRefusal(error),
    );
    if (!signal.aborted) setState({ say });
  }
  return { ...state, start, cancel };
}

function RecordButton(props: Props & { label: string; primary?: boolean; chosen(): Case }) {
  const { progress, say, start, cancel } = useRecorder(props);
  return (
    <>
      <Button
        primary={props.primary}
        disabled={Boolean(progress)}
        onClick={() => start(props.chosen())}
      >
        {props.label}
      </Button>
      {progress && (
        <Busy
          label={
            progress.stage === "testing"
              ? recordingWords().recording
              : checkWords().stages[progress.stage]
          }
          share={progress.share}
          onCancel={cancel}
        />
      )}
      {say && (
        <p class="warning" role="alert" data-testid="unrecorded">
          {say()}
        </p>
      )}
    </>
  );
}

function ByCommand({ workspace, language, input }: Props & { input(): string }) {
  const text = recordingWords();
  const line = `chalkstep record ${workspace.lesson.id} ${LANGUAGES[language].file} ${INPUT_FILE} --out ${RECORDING_FILE}`;
  return (
    <details class="by-command">
      <summary>{text.watchByCommand}</summary>
      <p>
        {text.byCommand}{" "}
        <Button onClick={() => download(INPUT_FILE, input())}>{text.saveInput(INPUT_FILE)}</Button>
      </p>
      <Command line={line} />
    </details>
  );
}

/** On the counterexample, or else whatever recording came with an imported result. */
export function WatchResult(props: Props & { finding?: Finding; isImported?: boolean }) {
  const { workspace, language, finding, isImported } = props;
  const text = recordingWords();
  const { id, unrecorded } = isImported ? importedRecording(workspace.lesson.id, language) : {};
  function open(): void {
    workspace.moment = undefined;
    workspace.choose({ recording: id });
  }
  if (id)
    return (
      <Button primary onClick={open}>
        {text.watch}
      </Button>
    );
  if (unrecorded)
    return (
      <p class="warning" data-testid="unrecorded">
        {text.unrecorded(unrecorded)}
      </p>
    );
  if (!finding) return null;
  const { input, leftOver } = finding;
  if (!runsInPage(language)) return <ByCommand {...props} input={() => input} />;
  return (
    <RecordButton {...props} primary label={text.watch} chosen={() => ({ input, leftOver })} />
  );
}

function closeInput(): void {
  isChoosingInput.value = false;
}

/** On the lesson's input, which can be changed here. */
export function WatchInput(props: Props & { isSecond: boolean }) {
  const { lesson, document } = props.workspace;
  const text = recordingWords();
  useLayoutEffect(() => closeInput, []);
  /** A lesson may open on an input that right solutions need not handle. */
  function ownInput(): string | undefined {
    const isOpening =
      JSON.stringify(document.reading.value.source) === JSON.stringify(firstExample(lesson));
    const isPassedOver = isOpening && isBeyondJudge(document.case) && !isChoosingInput.value;
    return isPassedOver ? undefined : argumentsOf(lesson.id, document.input);
  }
  const own = useMemo(ownInput, [document.input, isChoosingInput.value]);
  function chosen(): Case {
    document.readTyped();
    return { input: ownInput() ?? firstCase(lesson.id) };
  }
  function toggleInput(): void {
    isChoosingInput.value = !isChoosingInput.value;
    props.workspace.isInputOpen.value = isChoosingInput.value;
  }
  if (!runsInPage(props.language)) return <ByCommand {...props} input={() => chosen().input} />;
  return (
    <div class="row watching">
      <RecordButton
        {...props}
        label={props.isSecond ? text.watchOther : text.watch}
        chosen={chosen}
      />
      <Button pressed={isChoosingInput.value} onClick={toggleInput}>
        {text.input(own ? lesson.words().size(document.input) : text.firstExample)}
      </Button>
      {!own && isChoosingInput.value && <p class="warning">{text.notJudges}</p>}
    </div>
  );
}
