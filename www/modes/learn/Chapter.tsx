import { useState } from "preact/hooks";
import type { Page, Question } from "./guide.js";
import { learnWords } from "./words.js";

function Quiz({ question: { ask, options }, turn }: { question: Question; turn: number }) {
  const [picked, setPicked] = useState<number>();
  const { right, wrong } = learnWords();
  const order = options.map((_, at) => (at + turn) % options.length);
  return (
    <fieldset>
      <legend>{ask}</legend>
      {order.map((index) => (
        <button
          key={index}
          type="button"
          aria-pressed={picked === index}
          onClick={() => setPicked(index)}
        >
          {options[index]?.[0]}
        </button>
      ))}
      <p role="status" class={picked === 0 ? "good" : "bad"} data-testid="reply">
        {picked !== undefined && `${picked === 0 ? right : wrong} ${options[picked]?.[1]}`}
      </p>
    </fieldset>
  );
}

/** A chapter's words. `turn` moves the right option away from the top. */
export function ChapterText({
  page: { text, task, question },
  turn,
}: {
  page: Page;
  turn: number;
}) {
  return (
    <>
      {text.map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
      {task && <p class="task">{task}</p>}
      {question && <Quiz key={turn} question={question} turn={turn} />}
    </>
  );
}
