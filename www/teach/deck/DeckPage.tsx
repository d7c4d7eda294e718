// `#/deck`: opens a deck's link or file, leads to a slide, or shows the list.

import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { engineFailure, engineState, loadEngine } from "../../platform/engine.js";
import { useInbox } from "../../platform/inbox.js";
import { slideParams, type Visit, visit } from "../../platform/visit.js";
import { useFileDrops } from "../../player/input/OpenFile.js";
import { Shelf } from "../../player/shelf.js";
import { Button } from "../../ui/controls.js";
import { words } from "../../words/index.js";
// Comes along, so that the first slide has its bar and its clicker from the start.
import "./DeckBar.js";
import { DeckList } from "./DeckList.js";
import type { Deck } from "./format.js";
import { type Named, named, showList, showSlide, slideAt, useNamed } from "./named.js";
import "./page.css";
import { deckInFile, deckInLink } from "./sending.js";
import { keepOpened, ownDecks } from "./store.js";
import { deckWords, reason, titleOf } from "./words.js";

/** Opens the deck that came as a file or in the link. Says why not, if it could not. */
function useOpening(opened: Visit): (() => string) | undefined {
  const lessons = useContext(Shelf);
  const [failure, setFailure] = useState<{ opened: Visit; say(): string }>();
  function open(reading: Promise<Deck>, source: string, how?: "replace"): void {
    reading.then(
      (deck) => {
        if (visit.peek() !== opened) return;
        const kept = named(deck, { deck: keepOpened(deck) }, "opened", lessons);
        showSlide(kept, source ? 0 : slideAt(deck, opened.params), how);
      },
      (error) => setFailure({ opened, say: () => source + reason(error) }),
    );
  }
  useInbox("deck", ([file]) => {
    // An entry that was made only to bring the file here gives way to the first slide.
    const isErrand = opened.isUnrecorded && Object.keys(opened.params).length === 0;
    if (file) open(deckInFile(file), `${file.name}: `, isErrand ? "replace" : undefined);
  });
  const isReady = engineState.value === "ready";
  useEffect(() => {
    const { z } = opened.params;
    if (z !== undefined && isReady) open(deckInLink(z), "", "replace");
  }, [opened, isReady]);
  return failure?.opened === opened ? failure.say : undefined;
}

/** Leads on to the slide. One that names no lesson stays here, under its note. */
function AtSlide({ deck, opened }: { deck: Named; opened: Visit }) {
  const at = slideAt(deck, opened.params);
  const isAstray = !deck.moments[at];
  useEffect(() => {
    if (visit.peek() !== opened) return;
    if (deck.slides.length === 0) showList(deck.name, "replace");
    else if (!isAstray) showSlide(deck, at, "replace");
  }, [opened, isAstray]);
  return (
    <main class="deck-page">
      <h1>{titleOf(deck)}</h1>
      {isAstray && (
        <p class="error" role="alert" data-testid="error">
          {deckWords().astray([at + 1])}
        </p>
      )}
    </main>
  );
}

export default function DeckPage() {
  const opened = visit.value;
  const { deck: id, ready, z } = opened.params;
  const isNamed = Boolean(id || ready);
  // Another tab's work must not change which deck is on show.
  const latest = useMemo(() => ownDecks()[0]?.id, [opened, ownDecks().length > 0]);
  const found = useNamed(isNamed ? opened.params : { deck: latest });
  const failure = useOpening(opened);
  useFileDrops();

  const deck = typeof found === "object" ? found : undefined;
  const stopped = engineFailure.value;
  if (deck && slideParams.value) return <AtSlide deck={deck} opened={opened} />;
  if (found === "loading" || (z !== undefined && !failure && !stopped))
    return <p class="loading">{words().loading}</p>;
  const { trouble, retry } = words();
  const absent =
    found === "unloaded" ? trouble.part : deckWords().problems.missing({ code: "missing" });
  const said = failure?.() ?? (stopped ? trouble[stopped] : isNamed && !deck && absent);
  return (
    <DeckList deck={z === undefined ? deck : undefined}>
      {said && (
        <p class="error" role="alert" data-testid="error">
          {said} {stopped && <Button onClick={loadEngine}>{retry}</Button>}
        </p>
      )}
    </DeckList>
  );
}
