// The bar over a slide: its note, and the way through the deck.

import { useLayoutEffect, useRef } from "preact/hooks";
import { presenting } from "../../platform/settings.js";
import { go, visit } from "../../platform/visit.js";
import { Button } from "../../ui/controls.js";
import { IconButton } from "../../ui/Icon.js";
import { useKeys } from "../../ui/keys.js";
import { notify } from "../../ui/notices.js";
import { useSize } from "../../ui/size.js";
import { words } from "../../words/index.js";
import { linkOf } from "./capture.js";
import "./bar.css";
import { Workspace } from "../../player/workspace.js";
import { revise } from "./edits.js";
import { useLive } from "./live.js";
import { type Named, showList, showSlide, slideAt, useNamed } from "./named.js";
import { change, undo } from "./store.js";
import { deckWords, orSay, titleOf } from "./words.js";

/** A note of more characters or lines than this is set in smaller type. */
const SHORT_NOTE = { characters: 160, lines: 2 };

function leave(): void {
  const workspace = Workspace.onShow.peek();
  if (workspace) workspace.leaveDeck();
  else go({ lesson: "", params: {} });
}

function Note({ note }: { note: string }) {
  const isLong = note.length > SHORT_NOTE.characters || note.split("\n").length > SHORT_NOTE.lines;
  return (
    <div class={isLong ? "note long" : "note"} aria-live="polite" aria-atomic="true">
      {/* A long note scrolls, so the keyboard must reach it. */}
      <p key={note} data-testid="note" tabIndex={note ? 0 : undefined}>
        {note}
      </p>
    </div>
  );
}

function Giving({ deck }: { deck: Named }) {
  const { slides, moments, name } = deck;
  const at = slideAt(deck, visit.value.params);
  const { workspace, standing, finishRange } = useLive(moments[at]);
  const [isFirst, isLast] = [at === 0, at >= slides.length - 1];
  const text = deckWords();
  const previous = () => isFirst || showSlide(deck, at - 1);
  const next = () => (isLast ? notify({ text: () => deckWords().atEnd }) : showSlide(deck, at + 1));
  // A chapter or a question has the first claim on the way forward, and a begun chapter on the way back.
  useKeys({ PageDown: finishRange ?? next }, "last");
  useKeys({ PageUp: previous }, standing === "begun" ? "last" : "first");

  const slide = slides[at];
  function replace(): void {
    if (!workspace || !slide || !name.deck) return;
    change(name.deck, revise(slide.id, { link: linkOf(workspace, moments[at]) }));
    const action = { label: () => words().undo, run: () => orSay(undo) };
    notify({ text: () => deckWords().replaced(at + 1), action });
  }
  const astray = moments.flatMap((moment, nth) => (moment ? [] : nth + 1));
  const isMoved = standing === "off" || standing === "begun";
  return (
    <>
      <div class="row paging">
        <IconButton icon="back" label={text.previous} disabled={isFirst} onClick={previous} />
        <b data-testid="slide">{`${Math.min(at + 1, slides.length)} / ${slides.length}`}</b>
        <IconButton primary icon="forward" label={text.next} disabled={isLast} onClick={next} />
      </div>
      <Note note={slide?.note ?? ""} />
      <div class="row ways">
        {isMoved && deck.origin === "own" && !presenting.value && (
          <Button onClick={() => orSay(replace)}>{text.replace}</Button>
        )}
        <IconButton
          icon="undo"
          label={standing === "played" ? text.again : text.back}
          primary={standing === "off"}
          disabled={standing === "at"}
          onClick={() => showSlide(deck, at, standing === "off" ? undefined : "replace")}
        />
        {!presenting.value && (
          <>
            <Button onClick={() => showList(name)}>
              <span class="title">{titleOf(deck)}</span>
              <span class="remark">{text.list}</span>
            </Button>
            <IconButton icon="close" label={text.leave} onClick={leave} />
          </>
        )}
      </div>
      {isFirst && moments[0] && astray.length > 0 && !presenting.value && (
        <p class="error" role="alert" data-testid="error">
          {text.astray(astray)}
        </p>
      )}
    </>
  );
}

export function DeckBar() {
  const deck = useNamed(visit.value.params);
  const bar = useRef<HTMLElement>(null);
  const { height } = useSize(bar);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty("--bar", `${height}px`);
    return () => void style.removeProperty("--bar");
  }, [height]);
  const text = deckWords();
  const isSaidByPage = visit.value.lesson === "deck";
  return (
    <aside ref={bar} class="deck-bar" aria-label={text.deck}>
      {typeof deck === "object" ? (
        <Giving deck={deck} />
      ) : deck === "loading" || isSaidByPage ? null : (
        <>
          <p class="note" role="alert" data-testid="error">
            {deck === "missing" ? text.problems.missing({ code: deck }) : words().trouble.part}
          </p>
          <IconButton icon="close" label={text.leave} onClick={leave} />
        </>
      )}
    </aside>
  );
}
