// Where hand-ins come in: pasted, chosen, dropped here or dropped on another page.

import { useState } from "preact/hooks";
import type { Homework } from "../../kit/jobs/homework.js";
import { useInbox } from "../../platform/inbox.js";
import { go, visit } from "../../platform/visit.js";
import { ChooseFiles, useDrops } from "../../player/input/OpenFile.js";
import { Button } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import { type Batch, isEmpty, LONGEST_TEXT, MOST_HAND_INS, readFiles, readText } from "./batch.js";
import { Refusal } from "./parts.js";
import { add, nextPaste } from "./pile.js";
import { resultsWords } from "./resultsWords.js";
import { paramsOf, titled } from "./sets.js";

export function Intake({ homework }: { homework?: Homework }) {
  const text = resultsWords();
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState<keyof typeof text.refusals>();
  const [share, setShare] = useState<number>();

  /** Says whether the batch was taken. */
  function take(batch: Batch): boolean {
    const next = add(batch, homework);
    setRefusal(next === "full" ? next : undefined);
    if (next === "full") return false;
    if (next && next.id !== homework?.id && visit.peek().lesson === "results")
      go({ lesson: "results", params: paramsOf(titled(next)) });
    return true;
  }
  function takeText(): void {
    const batch = pasted.length > LONGEST_TEXT ? undefined : readText(pasted, nextPaste());
    if (!batch) setRefusal("long");
    else if (isEmpty(batch)) setRefusal("none");
    else if (take(batch)) setPasted("");
  }
  async function takeFiles(files: File[]): Promise<void> {
    if (files.length > MOST_HAND_INS) return setRefusal("full");
    take(await readFiles(files, setShare).finally(() => setShare(undefined)));
  }
  useInbox("results", takeFiles);
  useDrops(takeFiles);

  return (
    <section class="card stack intake" aria-label={text.handIns}>
      <label class="entry">
        {text.paste}
        <textarea
          rows={homework ? 2 : 5}
          autoComplete="off"
          spellcheck={false}
          data-testid="codes"
          placeholder="CHALK1…"
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && takeText()
          }
        />
      </label>
      <div class="row">
        <Button primary disabled={!pasted} onClick={takeText}>
          {text.grade}
        </Button>
        <ChooseFiles label={text.chooseFiles} take={takeFiles} />
        {share === undefined ? (
          <span class="remark">{text.orDrop}</span>
        ) : (
          <progress aria-label={words().working} value={share} />
        )}
      </div>
      {refusal && <Refusal>{text.refusals[refusal](MOST_HAND_INS)}</Refusal>}
    </section>
  );
}
