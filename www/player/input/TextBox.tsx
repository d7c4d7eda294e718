import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../words/index.js";
import type { InputDocument } from "./document.js";

/** Laying out a long text is slow: past `prompt` it waits for the picture, past `ever` for a click. */
const CHARACTERS = { prompt: 20_000, ever: 1_000_000 };
const WAIT_MS = 250;

export function TextBox({
  document,
  box,
  isOpen,
}: {
  isOpen: boolean;
  document: InputDocument;
  box: RefObject<HTMLTextAreaElement | null>;
}) {
  const [reading, typed] = [document.reading.value, document.typed.value];
  const [isHeldBack, setHeldBack] = useState(false);

  function fill(limit: number): void {
    const { text } = document;
    const shown = text.length > limit && box.current?.value !== text ? "" : text;
    // A text box turns every line end into \n, which is no reason to move the caret.
    if (box.current && box.current.value !== shown) box.current.value = shown;
    setHeldBack(shown !== text);
  }

  useLayoutEffect(() => {
    if ("text" in reading.source || typed !== undefined) fill(CHARACTERS.prompt);
    else if (box.current) box.current.value = "";
    if (!isOpen) return;
    const timer = setTimeout(() => fill(CHARACTERS.ever), WAIT_MS);
    return () => clearTimeout(timer);
  }, [reading, typed, isOpen]);

  return (
    <textarea
      ref={box}
      data-testid="input"
      hidden={!isOpen}
      aria-label={words().input.box}
      aria-invalid={document.error.value !== undefined}
      aria-describedby="input-report"
      placeholder={isHeldBack ? words().input.huge : words().input.box}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onFocus={() => fill(Number.POSITIVE_INFINITY)}
      onInput={({ currentTarget }) => document.type(currentTarget.value)}
      onBlur={() => document.endRun()}
    />
  );
}
