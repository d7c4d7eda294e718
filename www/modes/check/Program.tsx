import { useMemo, useState } from "preact/hooks";
import { type ProgramLanguage, testProgram } from "../../check/program.js";
import type { Lesson } from "../../kit/lesson.js";
import { asText, tab } from "../../platform/storage.js";
import { go, pageAddress } from "../../platform/visit.js";
import { Button } from "../../ui/controls.js";
import { Loaded } from "../../ui/Loaded.js";
import { copy, download } from "../../ui/output.js";
import { words } from "../../words/index.js";
import { checkWords } from "./words.js";

/** For a language that the browser cannot run: a test program, and a way back from its output. */
export function Program({ lesson, language }: { lesson: Lesson; language: ProgramLanguage }) {
  const load = useMemo(
    () => () => testProgram(lesson.id, language, { base: pageAddress() }),
    [lesson, language],
  );
  const key = `output:${lesson.id}`;
  const [output, setOutput] = useState(() => asText(tab.recall(key)) ?? "");
  function write(pasted: string): void {
    setOutput(pasted);
    tab.store(key, pasted || undefined);
  }
  const text = checkWords();
  return (
    <Loaded load={load}>
      {({ fileName, solutionFileName, command, source }) => {
        const [get, run, read] = text.steps(solutionFileName);
        return (
          <ol class="instructions">
            <li>
              <p>{get}</p>
              <Button primary onClick={() => download(fileName, source)}>
                {text.download(fileName)}
              </Button>
            </li>
            <li>
              <p>{run}</p>
              <p class="row">
                <code>{command}</code>
                <Button onClick={() => copy(command)}>{words().panels.copy}</Button>
              </p>
            </li>
            <li>
              <p>{read}</p>
              <textarea
                aria-label={text.output}
                rows={5}
                spellcheck={false}
                value={output}
                onInput={({ currentTarget }) => write(currentTarget.value)}
              />
              <Button
                disabled={!output.trim()}
                onClick={() => go({ lesson: lesson.id, params: { input: output } })}
              >
                {text.open}
              </Button>
            </li>
          </ol>
        );
      }}
    </Loaded>
  );
}
