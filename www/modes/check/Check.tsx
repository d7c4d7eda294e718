import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LANGUAGES, starterCode } from "../../check/languages.js";
import { Check as Checking, type CheckState, runsInPage } from "../../check/page/checks.js";
import { takeServedReport } from "../../check/page/handOver.js";
import {
  checkLanguage,
  isChoosingInput,
  pastedOutput,
  Solution,
} from "../../check/page/solution.js";
import { readPasted } from "../../check/pasted.js";
import { lineOf } from "../../check/result.js";
import { rulesOf } from "../../check/suite.js";
import { CHECK_LANGUAGES } from "../../platform/link.js";
import { visit } from "../../platform/visit.js";
import { OpenFile } from "../../player/input/OpenFile.js";
import { Layout } from "../../player/Layout.js";
import type { Workspace } from "../../player/workspace.js";
import { Busy, Button, Scroller } from "../../ui/controls.js";
import { useInView } from "../../ui/inView.js";
import { useKeys } from "../../ui/keys.js";
import { notify } from "../../ui/notices.js";
import { explain } from "../../words/explain.js";
import { words } from "../../words/index.js";
import "../modes.css";
import "./check.css";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Loaded } from "../../ui/Loaded.js";
import { Editor } from "./Editor.js";
import { Mistakes } from "./Mistakes.js";
import { Program } from "./Program.js";
import { Outdated, Result } from "./Result.js";
import { OtherLanguage, OtherSolutions } from "./solutions.js";
import { WatchInput, WatchResult } from "./Watching.js";
import { checkWords } from "./words.js";

/** Apart from the rest, which need not be drawn again at each case. */
function Running({ check, onRun }: { check: Checking; onRun(): void }) {
  const progress = check.progress.value;
  const text = checkWords();
  return (
    <div class="row">
      <Button primary disabled={progress !== undefined} onClick={onRun}>
        {text.run}
      </Button>
      {progress ? (
        <Busy
          label={text.stages[progress.stage]}
          share={progress.share}
          onCancel={() => check.cancel()}
        />
      ) : (
        <span class="remark">
          {check.state.value.isCancelled ? words().cancelled : text.private}
        </span>
      )}
    </div>
  );
}

function Trouble({ error }: Pick<CheckState, "error">) {
  const { troubles } = checkWords();
  const own = Object.entries(troubles).find(([code]) => code === Object(error).code)?.[1];
  return (
    <p class="error" role="alert" data-testid="error">
      {own ?? explain(error)}
    </p>
  );
}

function Bench({ workspace }: { workspace: Workspace }) {
  const { lesson } = workspace;
  const opened = visit.value;
  const language = workspace.choices.value.code ?? checkLanguage.recall();
  // The address names the language, so that Back returns to it and no other tab changes it.
  useLayoutEffect(() => {
    if (workspace.choices.peek().code) return;
    workspace.choices.value = { ...workspace.choices.peek(), code: language };
    workspace.remember("replace");
  });
  // A visit may have brought another solution or output.
  const solution = useMemo(() => new Solution(lesson.id, language), [lesson, language, opened]);
  const output = useMemo(() => pastedOutput(lesson.id), [lesson, opened]);
  const starter = useMemo(() => starterCode(lesson.id, language), [lesson, language]);
  const { takesScripts } = useMemo(() => rulesOf(lesson.id).judge, [lesson]);
  useEffect(() => {
    const name = opened.params.report;
    if (name)
      takeServedReport(name).catch((error) =>
        notify({ text: () => explain(error), tone: "error" }),
      );
  }, [opened]);

  const check = Checking.of(lesson.id, language);
  const { result, error, code: checked, isImported } = check.state.value;
  const code = solution.text.value ?? starter;
  const isCurrent = checked === code;
  const outputText = language === "javascript" ? "" : output.text.value.trim();
  const pasted = useMemo(() => outputText && readPasted(lesson.id, outputText), [outputText]);
  function run(entry?: string): void {
    if (!runsInPage(language)) return;
    if (language !== "javascript") output.write("");
    void check.start(solution.text.peek() ?? starter, entry);
  }
  function edit(written: string): void {
    solution.write(written, starter);
    if (typeof pasted === "object" && pasted.verdict === "passed") output.write("");
  }
  useKeys({ "Ctrl+Enter": () => run() });

  const text = checkWords();
  const watched = { workspace, language, code };
  const found = typeof pasted === "object" ? pasted : isCurrent ? result : undefined;
  const finding = found?.verdict === "failed" ? found : undefined;
  const watch = (
    <WatchResult {...watched} finding={finding} isImported={isImported && found === result} />
  );
  const about = { lesson, starter, watch };
  const shown =
    typeof pasted === "object" ? (
      <Result {...about} result={pasted} origin={text.fromOutput} />
    ) : !result ? undefined : isCurrent ? (
      <Result
        {...about}
        result={result}
        origin={isImported ? text.fromComputer : undefined}
        solution={{ language, code }}
        onEntry={runsInPage(language) ? run : undefined}
      />
    ) : (
      <Outdated result={result} />
    );
  const verdict = useRef<HTMLDivElement>(null);
  useInView([verdict], [result?.verdict, typeof pasted === "object", error]);
  const side = (
    <>
      {isChoosingInput.value && <InputPanel workspace={workspace} />}
      <div ref={verdict} class="result" aria-live="polite">
        {error ? <Trouble error={error} /> : null}
        {shown && (
          <Scroller class="card panel prose" label={words().modes.check}>
            {shown}
          </Scroller>
        )}
      </div>
      {!shown && <Mistakes lesson={lesson} />}
    </>
  );
  return (
    <Layout class="checking" side={side}>
      <section class="card panel prose bench" aria-label={text.title}>
        <h2>{text.title}</h2>
        <p>
          {text.intro} {takesScripts ? text.judgeTakesAll : text.judgeTakesTwo}
        </p>
        <div class="row">
          {CHECK_LANGUAGES.map((id) => (
            <Button
              key={id}
              pressed={id === language}
              onClick={() => {
                checkLanguage.store(id);
                workspace.choose({ code: id });
              }}
            >
              {LANGUAGES[id].name}
            </Button>
          ))}
          <span class="spacer" />
          <OtherSolutions solution={solution} code={code} />
          <OpenFile workspace={workspace} />
        </div>
        <Editor
          language={language}
          label={text.code(LANGUAGES[language].name)}
          code={code}
          failingLine={result && isCurrent && !pasted ? lineOf(result) : undefined}
          onChange={edit}
          onRun={() => run()}
        />
        <OtherLanguage workspace={workspace} language={language} solution={solution} />
        {runsInPage(language) && <Running check={check} onRun={() => run()} />}
        {runsInPage(language) && (
          <WatchInput {...watched} isSecond={Boolean(finding || (found && isImported))} />
        )}
        {language !== "javascript" && (
          <Program
            key={language}
            workspace={workspace}
            language={language}
            code={code}
            output={output}
            trouble={typeof pasted === "string" && pasted ? pasted : undefined}
          />
        )}
        {!runsInPage(language) && !finding && <WatchInput {...watched} isSecond={false} />}
      </section>
    </Layout>
  );
}

const loadReplay = () => import("../replay/Replay.js");

export default function Check({ workspace }: { workspace: Workspace }) {
  const id = workspace.choices.value.recording;
  if (!id) return <Bench workspace={workspace} />;
  return (
    <Loaded load={loadReplay}>
      {({ default: Replay }) => <Replay key={id} workspace={workspace} id={id} />}
    </Loaded>
  );
}
