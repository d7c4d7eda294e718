import { LANGUAGES } from "../../check/languages.js";
import { runsInPage } from "../../check/page/checks.js";
import { takeReport } from "../../check/page/handOver.js";
import type { pastedOutput } from "../../check/page/solution.js";
import { caseIn, type PasteTrouble } from "../../check/pasted.js";
import { PROGRAMS, type ProgramLanguage } from "../../check/programs/commands.js";
import { isReport, REPORT_FILE } from "../../check/report.js";
import { go, pageAddress } from "../../platform/visit.js";
import type { Workspace } from "../../player/workspace.js";
import { Button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { download } from "../../ui/output.js";
import { explain } from "../../words/explain.js";
import { words } from "../../words/index.js";
import { Command } from "./Command.js";
import { checkWords } from "./words.js";

interface Props {
  workspace: Workspace;
  language: ProgramLanguage;
  code: string;
  output: ReturnType<typeof pastedOutput>;
  trouble?: PasteTrouble;
}

function Steps({ workspace, language, code, output, trouble }: Props) {
  const { lesson, document } = workspace;
  const program = PROGRAMS[language];
  const { file } = LANGUAGES[language];
  const text = checkWords();
  async function save(): Promise<void> {
    const loaded = await import("../../check/program.js").catch(() => undefined);
    if (!loaded) return notify({ text: () => words().trouble.part, tone: "error" });
    download(program.file, loaded.testProgram(lesson.id, language, pageAddress()));
  }
  async function paste(pasted: string): Promise<void> {
    output.write(pasted);
    try {
      if (isReport(pasted)) await takeReport(pasted, lesson.id, document.reading.peek().params);
    } catch (error) {
      notify({ text: () => explain(error), tone: "error" });
    }
  }
  const play = () => go({ lesson: lesson.id, params: { input: caseIn(output.text.value) } });
  return (
    <>
      <ol class="instructions">
        <li>
          <div class="row">
            <span>{text.steps.get}</span>
            <Button primary={!runsInPage(language)} onClick={save}>
              {text.download(program.file)}
            </Button>
            <Button onClick={() => download(file, code)}>{text.save(file)}</Button>
          </div>
        </li>
        <li>
          <div class="row">
            <span>{"onWindows" in program ? text.steps.run : text.steps.runAnywhere}</span>
            <Command line={program.command} />
            {"onWindows" in program && <Command line={program.onWindows} note="PowerShell:" />}
          </div>
        </li>
        <li>
          <p>{text.steps.open(REPORT_FILE)}</p>
          <textarea
            aria-label={text.output}
            placeholder={text.output}
            rows={2}
            spellcheck={false}
            value={output.text.value}
            onInput={({ currentTarget }) => paste(currentTarget.value)}
          />
          {trouble && (
            <p class="warning" role="status" data-testid="warning">
              {text.pasted[trouble]}{" "}
              {trouble === "only-case" && <Button onClick={play}>{text.open}</Button>}
            </p>
          )}
        </li>
      </ol>
      <Command line={`chalkstep check ${lesson.id} ${file} --open`} note={text.withCommand} />
    </>
  );
}

/** The way to check a solution on the user's own computer. */
export function Program(props: Props) {
  const text = checkWords();
  if (runsInPage(props.language))
    return (
      <details open={Boolean(props.output.text.peek()) || undefined}>
        <summary>{text.onComputer}</summary>
        <Steps {...props} />
      </details>
    );
  return (
    <>
      <p>{props.language === "python" ? text.noPythonHere : text.needsCompiler}</p>
      <Steps {...props} />
    </>
  );
}
