// What the teacher's and the student's pages share.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Homework } from "../../kit/jobs/homework.js";
import { conceptName } from "../../kit/pool/words.js";
import { engineFailure, engineState } from "../../platform/engine.js";
import { Button, Dialog } from "../../ui/controls.js";
import { EngineFailure } from "../../ui/EngineFailure.js";
import { words } from "../../words/index.js";
import "../../modes/modes.css";
import "./homework.css";
import { conceptsIn } from "./sets.js";
import { homeworkWords } from "./words.js";

/** The title of a screen, which takes the focus when the screen replaces the one that had it. */
export function Title({ children }: { children: ComponentChildren }) {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={title} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Refusal({ children }: { children: ComponentChildren }) {
  return (
    <p class="error" role="alert" data-testid="error">
      {children}
    </p>
  );
}

/** Shows its children once the whole engine is there. */
export function WithEngine({ title, children }: { title: string; children: ComponentChildren }) {
  if (engineState.value === "ready") return <>{children}</>;
  const failure = engineFailure.value;
  return (
    <main class="homework">
      <h1>{title}</h1>
      {failure ? <EngineFailure failure={failure} /> : <p class="loading">{words().loading}</p>}
    </main>
  );
}

export const outlineOf = (homework: Homework): string =>
  `${homeworkWords().questions(homework.concepts.length)} · ${conceptsIn(homework).map(conceptName).join(", ")}`;

interface ConfirmProps {
  label: string;
  question: string;
  onConfirm(): void;
}

/** A button for what cannot be undone. */
export function Confirm({ label, question, onConfirm }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  // Closing, unlike removing, gives the focus back.
  const close = () => body.current?.closest("dialog")?.close();
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <div ref={body} class="stack">
            <p>{question}</p>
            <div class="row">
              <Button primary onClick={confirm}>
                {homeworkWords().erase}
              </Button>
              <Button onClick={close}>{words().cancel}</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
