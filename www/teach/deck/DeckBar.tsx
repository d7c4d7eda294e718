// The bar over a slide: its note, and the way through the deck.

import { useLayoutEffect, useRef } from "preact/hooks";
import { isPhone, presenting } from "../../platform/settings.js";
import { go, visit } from "../../platform/visit.js";
import { Button } from "../../ui/controls.js";
import { IconButton, type IconProps } from "../../ui/Icon.js";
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
import { deckWords, orSay } from "./words.js";

/** A note of more characters or lines than this is set in smaller type. */
const SHORT_NOTE = { characters: 160, lines: 2 };

function leave(): void {
  const workspace = Workspace.onShow.peek();
  if (workspace) workspace.leaveDeck();
  else go({ lesson: "", params: {} });
}

/** In words, where there is room for them. */
const Way = (props: IconProps) =>
  isPhone.value || presenting.value ? (
    <IconButton {...props} />
  ) : (
    <Button {...props}>{props.label}</Button>
  );

function Note({ note, title }: { note: string; title: string }) {
  const isLong = note.length > SHORT_NOTE.characters || note.split("\n").length > SHORT_NOTE.lines;
  return (
    <div class={isLong ? "note long" : "note"} aria-live="polite" aria-atomic="true">
      {!presenting.value && title && <span class="remark">{title}</span>}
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
  useKeys({ PageDown: standing === "ranging" ? finishRange : next }, "last");
  useKeys({ PageUp: previous }, standing === "begun" ? "last" : "first");

  const slide = slides[at];
  function replace(): void {
    if (!workspace || !slide || !name.deck) return;
    change(name.deck, revise(slide.id, { link: linkOf(workspace, moments[at]) }));
    const action = { label: () => words().undo, run: () => orSay(undo) };
    notify({ text: () => deckWords().replaced(at + 1), action });
  }
  const astray = moments.flatMap((moment, nth) => (moment ? [] : nth + 1));
  return (
    <>
      <div class="row paging">
        <IconButton icon="back" label={text.previous} disabled={isFirst} onClick={previous} />
        <b data-testid="slide">{`${Math.min(at + 1, slides.length)} / ${slides.length}`}</b>
        <IconButton primary icon="forward" label={text.next} disabled={isLast} onClick={next} />
      </div>
      <Note note={slide?.note ?? ""} title={deck.title} />
      <div class="row ways">
        <Way
          icon="undo"
          label={standing === "played" ? text.again : text.back}
          disabled={standing === "at"}
          onClick={() => showSlide(deck, at, standing === "off" ? undefined : "replace")}
        />
        {!presenting.value && (
          <>
            {deck.origin === "own" && (
              <Way
                icon="edit"
                label={text.replace}
                disabled={!workspace}
                onClick={() => orSay(replace)}
              />
            )}
            <Way icon="list" label={text.list} onClick={() => showList(name)} />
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
