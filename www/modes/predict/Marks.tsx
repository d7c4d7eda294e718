import type { Mark } from "../../kit/jobs/homework.js";
import "../modes.css";
import { predictWords } from "./words.js";

interface Props {
  marks: Mark[];
  current?: number;
  /** What an answered question leads to: an address, or an action. */
  open?(at: number): string | (() => void);
}

export function Marks({ marks, current, open }: Props) {
  const text = predictWords();
  return (
    <ol class="marksheet">
      {marks.map((mark, at) => {
        const tone = mark === undefined ? "" : mark ? "good" : "bad";
        const look = { class: `chip ${tone} ${at === current ? "now" : ""}` };
        const face = `${at + 1}${{ good: " ✓", bad: " ✕", "": "" }[tone]}`;
        const target = mark === undefined ? undefined : open?.(at);
        const label = `${face} ${mark ? text.wasRight : text.wasWrong}`;
        return (
          <li key={at} aria-current={at === current ? "step" : undefined}>
            {target === undefined ? (
              <span {...look}>{face}</span>
            ) : typeof target === "string" ? (
              <a {...look} aria-label={label} href={target}>
                {face}
              </a>
            ) : (
              <button {...look} type="button" aria-label={label} onClick={target}>
                {face}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
