import { useEffect, useState } from "preact/hooks";
import type { ProgramLanguage } from "../../check/program.js";
import { SandboxError } from "../../check/sandbox.js";
import { starterCode } from "../../check/suite.js";
import { infoOf } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { recall, store } from "../../platform/storage.js";
import { Layout } from "../../player/Layout.js";
import type { Workspace } from "../../player/workspace.js";
import { Busy, Button, Scroller } from "../../ui/controls.js";
import { explain } from "../../words/explain.js";
import { words } from "../../words/index.js";
import "../modes.css";
import { showCounterexample } from "../watch/counterexample.js";
import "./check.css";
import { Program } from "./Program.js";
import { Result } from "./Result.js";
import { useCheck } from "./useCheck.js";
import { checkWords } from "./words.js";

const LANGUAGES = { javascript: "JavaScript", java: "Java", cpp: "C++", python: "Python" };

function Mistakes({ lesson }: { lesson: Lesson }) {
  const text = checkWords();
  return (
    <Scroller class="card panel prose mistakes" label={text.mistakes}>
      <h2>{text.mistakes}</h2>
      <p class="remark">{text.mistakesNote}</p>
      {infoOf(lesson).mistakes.map((mistake) => {
        const { name = mistake, note } = lesson.words().strategies[mistake] ?? {};
        return (
          <div key={mistake}>
            <p>{note}</p>
            <Button onClick={() => showCounterexample(lesson, mistake)}>{text.see(name)}</Button>
          </div>
        );
      })}
    </Scroller>
  );
}

function Script({ lesson, check }: { lesson: Lesson; check: ReturnType<typeof useCheck> }) {
  const key = `solution:${lesson.id}`;
  const [code, setCode] = useState(recall(key, ""));
  useEffect(
    () => void starterCode(lesson.id).then((starter) => setCode((typed) => typed || starter)),
    [],
  );
  const { progress } = check;
  const text = checkWords();
  return (
    <>
      <textarea
        class="solution"
        data-testid="solution"
        aria-label={text.code}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={code}
        onInput={({ currentTarget: { value } }) => {
          setCode(value);
          store(key, value);
        }}
      />
      <div class="row">
        <Button primary disabled={progress !== undefined} onClick={() => check.start(code)}>
          {text.run}
        </Button>
        {progress ? (
          <Busy
            label={text.stages[progress.stage]}
            share={progress.total && progress.done / progress.total}
            onCancel={check.cancel}
          />
        ) : (
          <span class="remark">{check.isCancelled ? words().cancelled : text.private}</span>
        )}
      </div>
    </>
  );
}

export default function Check({ workspace: { lesson } }: { workspace: Workspace }) {
  const [chosen, setChosen] = useState(recall<string>("check-language", "javascript"));
  const language = chosen in LANGUAGES ? chosen : "javascript";
  const check = useCheck(lesson.id);
  const result = language === "javascript" ? check.result : undefined;
  const text = checkWords();
  const side = (
    <>
      {check.error ? (
        <p class="error" role="alert" data-testid="error">
          {check.error instanceof SandboxError ? text.noSandbox : explain(check.error)}
        </p>
      ) : null}
      <div class="result" aria-live="polite">
        {result && (
          <Scroller class="card panel prose" label={words().modes.check}>
            <Result lesson={lesson} result={result} />
          </Scroller>
        )}
      </div>
      {!result && infoOf(lesson).mistakes.length > 0 && <Mistakes lesson={lesson} />}
    </>
  );
  return (
    <Layout class="checking" side={side}>
      <section class="card panel prose bench" aria-label={text.title}>
        <h2>{text.title}</h2>
        <p>{text.intro}</p>
        <div class="row">
          <span class="remark">{text.language}</span>
          {Object.entries(LANGUAGES).map(([id, name]) => (
            <Button
              key={id}
              pressed={id === language}
              onClick={() => {
                setChosen(id);
                store("check-language", id);
              }}
            >
              {name}
            </Button>
          ))}
        </div>
        {language === "javascript" ? (
          <Script lesson={lesson} check={check} />
        ) : (
          <Program lesson={lesson} language={language as ProgramLanguage} />
        )}
      </section>
    </Layout>
  );
}
