// Names each hand-in that does not count, and says why.

import { useState } from "preact/hooks";
import type { Homework } from "../../kit/jobs/homework.js";
import { writeLink } from "../../platform/link.js";
import { Button, Scroller } from "../../ui/controls.js";
import type { Entry } from "./batch.js";
import { countInstead, dismissUncounted, type Filed } from "./pile.js";
import { resultsWords } from "./resultsWords.js";
import { paramsOf, titled, titleOf } from "./sets.js";

const AT_FIRST = 100;

function placeOf({ from, line }: Entry): string {
  const text = resultsWords();
  const source = typeof from === "number" ? text.pasteNumber(from) : from;
  return line ? text.atLine(source, line) : source;
}

function Reason({ entry, handIn, standing, counted }: Filed) {
  const text = resultsWords();
  if (!handIn || !standing || standing.kind === "counts") {
    return (
      <>
        {text.flaws[entry.flaw ?? "damaged"]} {entry.excerpt && <code>{entry.excerpt}…</code>}
      </>
    );
  }
  if (standing.kind === "foreign") {
    const other = titled(handIn.homework);
    return (
      <>
        {text.foreign(handIn.name)}{" "}
        <a href={writeLink("results", paramsOf(other))}>{titleOf(other)}</a>
      </>
    );
  }
  return (
    <>
      {text[standing.kind](handIn.name, placeOf(counted ?? entry))}{" "}
      {standing.kind === "differs" && (
        <Button onClick={() => countInstead(handIn)}>{text.countInstead}</Button>
      )}
    </>
  );
}

export function Uncounted({ homework, filed }: { homework?: Homework; filed: Filed[] }) {
  const text = resultsWords();
  const [shown, setShown] = useState(AT_FIRST);
  if (filed.length === 0) return null;
  // A class that is pasted twice must not bury the one code that is damaged.
  const isHarmless = ({ standing }: Filed) => Number(standing?.kind === "repeated");
  const sorted = [...filed].sort((a, b) => isHarmless(a) - isHarmless(b));
  return (
    <div class="card stack uncounted">
      <div class="row heading">
        <h2>{text.uncounted(filed.length)}</h2>
        <Button onClick={() => dismissUncounted(homework)}>{text.dismiss}</Button>
      </div>
      <Scroller label={text.uncounted(filed.length)}>
        <ul data-testid="uncounted">
          {sorted.slice(0, shown).map((item, at) => (
            <li key={at} data-kind={item.standing?.kind ?? item.entry.flaw}>
              <b>{placeOf(item.entry)}</b>: <Reason {...item} />
            </li>
          ))}
        </ul>
        {shown < filed.length && (
          <Button onClick={() => setShown(shown + 5 * AT_FIRST)}>{text.more}</Button>
        )}
      </Scroller>
    </div>
  );
}
