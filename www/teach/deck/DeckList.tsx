// The list of a deck's slides, with all that can be done to the deck.

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { engineState } from "../../platform/engine.js";
import { LONGEST_LINK, writeLink } from "../../platform/link.js";
import { isPhone, present } from "../../platform/settings.js";
import { newId, storageFailed } from "../../platform/storage.js";
import { isLocal } from "../../platform/visit.js";
import { OpenFile } from "../../player/input/OpenFile.js";
import { Shelf } from "../../player/shelf.js";
import { shareWords } from "../../share/words.js";
import { Button } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { notify } from "../../ui/notices.js";
import { copy } from "../../ui/output.js";
import { words } from "../../words/index.js";
import { type Edit, retitle } from "./edits.js";
import { MOST } from "./format.js";
import { Limited } from "./Limited.js";
import { type Name, type Named, ownLanguage, showList, showSlide } from "./named.js";
import { Slides } from "./Slides.js";
import { linkTo, saveDeck } from "./sending.js";
import { BLANK, change, changes, discard, ownDecks, turnToOwn, undo } from "./store.js";
import { deckWords, orSay, titleOf } from "./words.js";

function newDeck(): void {
  const blank = ownDecks().find(({ title, slides }) => !title && slides.length === 0);
  const id = blank?.id ?? newId();
  if (!blank) change(id, () => BLANK);
  showList({ deck: id });
}

function Decks({ shown }: { shown?: Name }) {
  const lessons = useContext(Shelf).filter(({ plan }) => plan);
  // By name, so that they keep their places while they are worked on.
  const decks = ownDecks().sort(
    (a, b) => a.title.localeCompare(b.title, "en", { numeric: true }) || (a.id < b.id ? -1 : 1),
  );
  const text = deckWords();
  const item = (name: Name, label: string) => (
    <a
      key={name.deck ?? name.ready}
      href={writeLink("deck", { ...ownLanguage(), ...name })}
      aria-current={name.deck === shown?.deck && name.ready === shown?.ready ? "page" : undefined}
    >
      {label}
    </a>
  );
  return (
    <nav class="decks" aria-label={text.decks}>
      <h2>{text.mine}</h2>
      {decks.map((deck) => item({ deck: deck.id }, text.sized(titleOf(deck), deck.slides.length)))}
      <div class="row">
        <Button onClick={newDeck}>{text.newDeck}</Button>
        <OpenFile />
      </div>
      {lessons.length > 0 && <h2>{text.readyOnes}</h2>}
      {lessons.map((cover) => item({ ready: cover.id }, cover.title().name))}
    </nav>
  );
}

/** The first edit of a deck that is not the teacher's makes a copy that is. */
function editOf(deck: Named) {
  return (edit: Edit, gesture?: string): void =>
    orSay(() => {
      const id = (deck.origin === "own" && deck.name.deck) || newId();
      change(id, edit, { start: { title: deck.title, slides: deck.slides }, gesture });
      if (deck.origin === "own") return;
      const scroll = scrollY;
      showList({ deck: id }, "replace");
      scrollTo(0, scroll);
      notify({ text: () => deckWords().copied });
    });
}

function Sending({ deck }: { deck: Named }) {
  const [long, setLong] = useState<{ deck: Named; length: number }>();
  const [text, share] = [deckWords(), shareWords()];
  function give(): void {
    if (!isPhone.value) present(true);
    showSlide(deck, 0);
  }
  function copyLink(): void {
    const link = linkTo(deck);
    setLong(link.length > LONGEST_LINK ? { deck, length: link.length } : undefined);
    void copy(link);
  }
  const isLong = long?.deck === deck;
  return (
    <>
      <Button primary onClick={give}>
        {text.give}
      </Button>
      <Button disabled={engineState.value !== "ready"} onClick={copyLink}>
        {share.copyLink}
      </Button>
      <Button primary={isLong} onClick={() => saveDeck(deck)}>
        {share.save}
      </Button>
      {isLong && (
        <p class="warning" role="alert" data-testid="long-link">
          {text.tooLong(long.length)}
        </p>
      )}
    </>
  );
}

/** `children` say what went wrong on the way here. */
export function DeckList({ deck, children }: { deck?: Named; children: ComponentChildren }) {
  const text = deckWords();
  const ownId = deck?.origin === "own" ? deck.name.deck : undefined;
  const hasSlides = deck !== undefined && deck.slides.length > 0;
  useLayoutEffect(() => present(false), []);
  useEffect(() => void (ownId && turnToOwn(ownId)), [ownId]);
  function takeBack(): void {
    const id = undo();
    if (id && id !== ownId) showList({ deck: id });
  }
  useKeys({ "Ctrl+Z": () => orSay(takeBack) });
  function discardOwn(id: string, title: string): void {
    discard(id);
    showList({}, "replace");
    const action = { label: () => words().undo, run: () => orSay(takeBack) };
    notify({ text: () => deckWords().discarded(title), action });
  }
  return (
    <main class="deck-page listing">
      <div class="deck">
        <h1 class={deck ? "spoken" : undefined}>{deck ? titleOf(deck) : text.decks}</h1>
        {children}
        {deck && (
          <div class="title">
            <Limited
              label={text.title}
              placeholder={text.untitled}
              value={deck.title}
              most={MOST.title}
              onChange={(title) => editOf(deck)(retitle(title), "title")}
            />
            <p class="remark">
              {text.origins[deck.origin]} {isLocal && hasSlides && shareWords().local}
            </p>
          </div>
        )}
        {ownId && storageFailed.value && <p class="warning">{text.unkept}</p>}
        <div class="row deck-tools">
          {hasSlides && <Sending deck={deck} />}
          <span class="row">
            {(deck || changes.value.length > 0) && (
              <Button disabled={changes.value.length === 0} onClick={() => orSay(takeBack)}>
                {words().undo}
              </Button>
            )}
            {deck &&
              (ownId ? (
                <Button onClick={() => discardOwn(ownId, titleOf(deck))}>{text.discard}</Button>
              ) : (
                <Button onClick={() => editOf(deck)((same) => same)}>{text.keep}</Button>
              ))}
          </span>
        </div>
        {hasSlides && <Slides deck={deck} edit={editOf(deck)} />}
        <p class={hasSlides ? "remark" : "card how"}>{hasSlides ? text.more : text.how}</p>
      </div>
      <Decks shown={deck?.name} />
    </main>
  );
}
