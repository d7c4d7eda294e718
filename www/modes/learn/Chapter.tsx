import { useLayoutEffect } from "preact/hooks";
import { phrasesOf, type Question } from "../../kit/guide.js";
import { pointsAt, spokenOf } from "../../kit/stage/pointing.js";
import { learnWords } from "./words.js";

interface QuizProps {
  question: Question;
  /** Moves the right option away from the top. */
  turn: number;
  picked?: number;
  /** Shows the right option while none is picked. */
  isRevealed: boolean;
  onPick(option: number): void;
}

export function Quiz({ question: { ask, options }, turn, picked, isRevealed, onPick }: QuizProps) {
  const { right, wrong } = learnWords();
  const order = options.map((_, at) => (at + turn) % options.length);
  const shown = picked ?? (isRevealed ? 0 : undefined);
  const verdict = picked === undefined ? "✓" : picked === 0 ? right : wrong;
  return (
    <fieldset>
      <legend>{ask}</legend>
      {order.map((index) => (
        <button
          key={index}
          type="button"
          aria-pressed={shown === index}
          onClick={() => onPick(index)}
        >
          {options[index]?.[0]}
        </button>
      ))}
      <p role="status" class={shown === 0 ? "good" : "bad"} data-testid="reply">
        {shown !== undefined && `${verdict} ${options[shown]?.[1]}`}
      </p>
    </fieldset>
  );
}

/** While its moment is on show, a paragraph keeps the first thing that it points at lit. */
export function Paragraph({ text, isOnShow }: { text: string; isOnShow: boolean }) {
  const phrases = phrasesOf(text);
  const first = isOnShow ? phrases.find(({ keys }) => keys) : undefined;
  useLayoutEffect(() => {
    spokenOf.value = first?.keys ?? [];
    return () => {
      spokenOf.value = [];
    };
  }, [first?.keys?.join()]);
  return (
    <p data-testid="beat">
      {phrases.map((phrase, at) =>
        phrase.keys ? (
          <b
            key={at}
            class={phrase === first ? "pointer lit" : "pointer"}
            data-keys={phrase.keys.join(" ")}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus lights it, as the pointer does
            tabIndex={0}
            {...pointsAt(...phrase.keys)}
          >
            {phrase.words}
          </b>
        ) : (
          phrase.words
        ),
      )}
    </p>
  );
}
