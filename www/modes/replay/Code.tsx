import { useMemo } from "preact/hooks";
import { LANGUAGES } from "../../check/languages.js";
import { Lines } from "../../player/code/Lines.js";
import { colouredLines } from "../../player/code/listing.js";
import type { CodeLanguage } from "../../player/listings.js";
import { figure } from "../../words/grammar.js";
import type { Reel } from "./reel.js";
import { replayWords } from "./words.js";
import "../../styles/code.css";

/** The student's code, with each line's number and how often it ran. A step does not render it. */
export function Code({ reel }: { reel: Reel }) {
  const { code, language, lineCounts, steppedLines, proof, stop } = reel.opened;
  const text = replayWords();
  const most = lineCounts.reduce((a, b) => Math.max(a, b), 1);
  const lines = useMemo(
    () =>
      colouredLines(code, LANGUAGES[language].extensions[0] as CodeLanguage).map((line, at) => {
        const count = lineCounts[at] ?? 0;
        const gutter = (
          <span class="gutter" style={`--heat:${(100 * count) / most}%`}>
            <span class={proof?.line === at + 1 ? "flawed" : undefined}>{at + 1}</span>
            {count > 0 && (
              <span
                data-testid="line-count"
                data-line={at + 1}
                data-value={count}
                title={text.ran(count)}
              >
                {figure(count)}×
              </span>
            )}
          </span>
        );
        return { ...line, gutter, run: steppedLines[at] ? () => reel.toLine(at + 1) : undefined };
      }),
    [reel, text],
  );
  return (
    <section
      class="card code-panel"
      aria-label={text.code}
      style={`--digits:${figure(most).length}`}
    >
      <Lines lines={lines} current={() => reel.still.line - 1} />
      <p class="remark">{text.hottest(lineCounts.indexOf(most) + 1, most, stop === "finished")}</p>
    </section>
  );
}
