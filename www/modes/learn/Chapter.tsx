import type { Page, Question } from "../../kit/guide.js";
import { learnWords } from "./words.js";

interface Answering {
  /** Moves the right option away from the top. */
  turn: number;
  picked?: number;
  onPick(option: number): void;
}

function Quiz({
  question: { ask, options },
  turn,
  picked,
  onPick,
}: Answering & { question: Question }) {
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
          onClick={() => onPick(index)}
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

export function ChapterText({
  page: { text, task, question },
  ...answering
}: Answering & { page: Page }) {
  return (
    <>
      {text.map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
      {task && <p class="task">{task}</p>}
      {question && <Quiz question={question} {...answering} />}
    </>
  );
}
