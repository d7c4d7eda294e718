import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SandboxError } from "../../check/sandbox.js";
import { starterCode } from "../../check/suite.js";
import { infoOf } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { CHECK_LANGUAGES, checkLanguage, Solution } from "../../platform/solution.js";
import { Layout } from "../../player/Layout.js";
import type { Workspace } from "../../player/workspace.js";
import { Busy, Button, Scroller, Select } from "../../ui/controls.js";
import { useInView } from "../../ui/inView.js";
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

interface ScriptProps {
  solution: Solution;
  starter: string;
  code: string;
  check: ReturnType<typeof useCheck>;
}

function Script({ solution, starter, code, check }: ScriptProps) {
  const others = solution.drafts.all.filter((other) => other !== code);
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
        onInput={({ currentTarget }) => solution.write(currentTarget.value, starter)}
      />
      <div class="row">
        <Button primary disabled={progress !== undefined} onClick={() => check.start(code)}>
          {text.run}
        </Button>
        {others.length > 0 && (
          <Select
            label={text.recent}
            value=""
            options={Object.fromEntries(
              others.map((other, at) => [
                at,
                text.size(other.trimEnd().split("\n").length, other.length),
              ]),
            )}
            onChange={(at) => solution.replace(others[Number(at)] ?? code)}
          >
            <option value="" disabled>
              {text.recent}
            </option>
          </Select>
        )}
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
  const [language, setLanguage] = useState(checkLanguage.recall);
  const solution = useMemo(() => new Solution(lesson.id), [lesson]);
  const [starter, setStarter] = useState("");
  useEffect(() => void starterCode(lesson.id).then(setStarter), [lesson]);
  const check = useCheck(lesson.id);
  const code = solution.text.value ?? starter;
  const result = language === "javascript" ? check.result : undefined;
  const text = checkWords();
  const verdict = useRef<HTMLDivElement>(null);
  useInView([verdict], [result?.verdict, check.error]);
  const side = (
    <>
      <div ref={verdict} class="result" aria-live="polite">
        {check.error ? (
          <p class="error" role="alert" data-testid="error">
            {check.error instanceof SandboxError ? text.noSandbox : explain(check.error)}
          </p>
        ) : null}
        {result && (
          <Scroller class="card panel prose" label={words().modes.check}>
            {check.code !== code && <p class="warning">{text.outdated}</p>}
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
          {CHECK_LANGUAGES.map((id) => (
            <Button
              key={id}
              pressed={id === language}
              onClick={() => {
                setLanguage(id);
                checkLanguage.store(id);
              }}
            >
              {LANGUAGES[id]}
            </Button>
          ))}
        </div>
        {language === "javascript" ? (
          <Script solution={solution} starter={starter} code={code} check={check} />
        ) : (
          <Program lesson={lesson} language={language} />
        )}
      </section>
    </Layout>
  );
}
