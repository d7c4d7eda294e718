import { useMemo, useState } from "preact/hooks";
import type { LessonId } from "../lib/index.js";
import { Drafts } from "../platform/drafts.js";
import { type Failure, loadEngine } from "../platform/engine.js";
import { record } from "../platform/history.js";
import { visit } from "../platform/visit.js";
import { Button } from "../ui/controls.js";
import { explain, trouble } from "../words/explain.js";
import { words } from "../words/index.js";
import { Header } from "./Header.js";

interface Props {
  lesson?: LessonId;
  code?: Failure | "part";
  error?: unknown;
}

/** Stands in for a lesson that cannot run, and looks after the user's text until it can. */
export function Unavailable({ lesson, code, error }: Props) {
  const { params, kept } = visit.value;
  const drafts = useMemo(() => new Drafts(`draft:${lesson}`), [lesson]);
  const [text, setText] = useState(kept?.draft ?? kept?.input ?? params.input ?? drafts.latest);
  function type(draft: string): void {
    setText(draft);
    drafts.keep(draft);
    visit.value = { ...visit.value, kept: { ...kept, draft } };
    record(visit.value, "replace");
  }
  return (
    <>
      <Header lesson={lesson} />
      <main class="card panel unavailable">
        <h1 class="spoken">Chalkstep</h1>
        <p class="error" role="alert" data-testid="error">
          {explain(code ? trouble(code) : error)}
        </p>
        {lesson && (
          <textarea
            data-testid="input"
            aria-label={words().input.box}
            rows={10}
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
        <Button primary onClick={code === "load" ? loadEngine : () => location.reload()}>
          {words().retry}
        </Button>
      </main>
    </>
  );
}
