// "Add this moment": a section of Share, and a dialog of its own for the key.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { writeLink } from "../../platform/link.js";
import { newId, storageFailed } from "../../platform/storage.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Select } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import "./add.css";
import { linkOf } from "./capture.js";
import { append } from "./edits.js";
import { MOST } from "./format.js";
import { keyWords } from "./keyWords.js";
import { ownLanguage, showList } from "./named.js";
import { change, ownDeck, ownDecks } from "./store.js";
import { deckWords, reason, titleOf } from "./words.js";

interface Added {
  id: string;
  say(): string;
}

interface Props {
  workspace: Workspace;
  /** With it, the form stands alone and leaves the telling to its caller. */
  onAdded?(added: Added): void;
}

function addSlide(id: string, link: string, note: string): Added {
  const before = ownDeck(id);
  const last = before?.slides.at(-1);
  // A second click, when the note has been cleared by the first.
  if (before && last?.link === link && (!note || note === last.note))
    return { id, say: () => deckWords().already(before.slides.length, titleOf(before)) };
  const deck = change(id, append({ id: newId(), link, note }));
  return { id, say: () => deckWords().added(deck.slides.length, titleOf(deck)) };
}

function Adding({ workspace, onAdded }: Props) {
  const link = useMemo(() => linkOf(workspace), [workspace]);
  const decks = ownDecks();
  const [chosen, setChosen] = useState(decks[0]?.id ?? "");
  const [outcome, setOutcome] = useState<{ added?: Added; say?(): string }>({});
  const box = useRef<HTMLTextAreaElement>(null);
  const text = deckWords();
  // The dialog may open before or after this arrives.
  useLayoutEffect(() => void (onAdded && box.current?.focus()), []);

  function add(): void {
    if (!box.current) return;
    const note = box.current.value.trim();
    if (note.length > MOST.note) {
      setOutcome({ say: () => deckWords().overLimit(note.length, MOST.note) });
      return;
    }
    try {
      const added = addSlide(chosen || newId(), link, note);
      box.current.value = "";
      setChosen(added.id);
      setOutcome({ added });
      onAdded?.(added);
    } catch (error) {
      setOutcome({ say: () => reason(error) });
    }
  }
  function addOnEnter(event: KeyboardEvent): void {
    // Safari ends a Korean syllable before it tells of the key, and then gives the code 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    add();
  }
  const { added, say } = outcome;
  return (
    <div class="adding">
      <div class="row">
        <textarea
          ref={box}
          rows={onAdded ? 3 : 1}
          autofocus={onAdded !== undefined}
          aria-label={text.note}
          placeholder={text.noteHint}
          onKeyDown={addOnEnter}
        />
        {decks.length > 0 && (
          <Select<string> label={text.addTo} value={chosen} onChange={setChosen}>
            {decks.map((deck) => (
              <option key={deck.id} value={deck.id}>
                {text.sized(titleOf(deck), deck.slides.length)}
              </option>
            ))}
            <option value="">{text.newDeck}</option>
          </Select>
        )}
        <Button primary={onAdded !== undefined} onClick={add}>
          {keyWords().add}
        </Button>
      </div>
      <p role="status" class={added ? "good" : "remark"}>
        {added?.say() ?? (onAdded ? text.enterAdds : text.keyAdds)}{" "}
        {chosen && <a href={writeLink("deck", { ...ownLanguage(), deck: chosen })}>{text.open}</a>}
      </p>
      {say && (
        <p class="error" role="alert" data-testid="error">
          {say()}
        </p>
      )}
      {workspace.choices.value.mode === "check" && <p class="remark">{text.noCode}</p>}
      {onAdded && workspace.document.error.value ? <p class="warning">{text.unread}</p> : null}
      {added && storageFailed.value && <p class="warning">{text.unkept}</p>}
    </div>
  );
}

export function AddSection({ workspace }: { workspace: Workspace }) {
  return (
    <section class="share">
      <h3>{deckWords().section}</h3>
      <Adding workspace={workspace} />
    </section>
  );
}

export function AddAlone({ workspace, onDone }: { workspace: Workspace; onDone(): void }) {
  function tell({ id, say }: Added): void {
    onDone();
    const action = { label: () => deckWords().open, run: () => showList({ deck: id }) };
    notify({ text: say, action });
  }
  return <Adding workspace={workspace} onAdded={tell} />;
}
