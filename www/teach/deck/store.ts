// The decks that this browser keeps: the teacher's own, and apart from them those that were opened.
// Every change starts from what is stored at that moment, so that two tabs lose nothing.

import { signal } from "@preact/signals";
import { asFields, asList, asText, browser, newId, tab } from "../../platform/storage.js";
import { type Edit, revert } from "./edits.js";
import { type Deck, deckIn, MOST, withinLimits, writeDeck } from "./format.js";

const MOST_OPENED = 8;
const MOST_UNDONE = 100;
export const BLANK: Deck = { title: "", slides: [] };

/** Whoever reads a deck follows its changes, in this tab and in others. */
export const revision = signal(0);
addEventListener("storage", () => revision.value++);

function recall(key: string, store = browser): unknown {
  void revision.value;
  return store.recall(key);
}

function asDeck(stored: unknown): Deck | undefined {
  try {
    return deckIn(stored);
  } catch {
    return undefined;
  }
}

/** The one last worked on is first. */
export const ownIds = (): string[] => asList(recall("decks")).flatMap((id) => asText(id) ?? []);
export const ownDeck = (id?: string): Deck | undefined => asDeck(recall(`deck:${id}`));

export const ownDecks = (): (Deck & { id: string })[] =>
  ownIds().flatMap((id) => {
    const deck = ownDeck(id);
    return deck ? { ...deck, id } : [];
  });

/** With no deck, it goes. */
function keep(id: string, deck?: Deck): void {
  browser.store(`deck:${id}`, deck);
  browser.store("decks", [...(deck ? [id] : []), ...ownIds().filter((other) => other !== id)]);
  revision.value++;
}

/** Makes it the deck that moments are added to. */
export function turnToOwn(id: string): void {
  const deck = ownDeck(id);
  if (deck && ownIds()[0] !== id) keep(id, deck);
}

interface Change {
  id: string;
  before?: Deck;
  after?: Deck;
  gesture?: string;
}

/** This tab's changes, the latest last. */
export const changes = signal<Change[]>([]);

function note(change: Change): void {
  const last = changes.value.at(-1);
  const isSame = change.gesture && last?.id === change.id && last.gesture === change.gesture;
  changes.value = isSame
    ? changes.value.with(-1, { ...change, before: last.before })
    : [...changes.value, change].slice(-MOST_UNDONE);
}

/**
 * Changes an own deck, or makes it from `start`. Changes with the same `gesture` in a row are undone
 * as one. Throws if the deck would pass a limit.
 */
export function change(id: string, edit: Edit, { start = BLANK, gesture = "" } = {}): Deck {
  const before = ownDeck(id) ?? start;
  const after = withinLimits(edit(before));
  keep(id, after);
  if (after !== before) note({ id, before, after, gesture });
  return after;
}

export function discard(id: string): void {
  note({ id, before: ownDeck(id) });
  keep(id);
}

/** Takes back the last change, and gives the id of its deck. */
export function undo(): string | undefined {
  const { id, before, after } = changes.value.at(-1) ?? {};
  changes.value = changes.value.slice(0, -1);
  if (id && before)
    keep(id, after ? withinLimits(revert(before, after)(ownDeck(id) ?? after)) : before);
  return id;
}

const openedIn = (store: typeof browser) =>
  asList(recall("opened-decks", store)).flatMap((stored) => {
    const [id, deck] = [asText(asFields(stored).id), asDeck(stored)];
    return id && deck ? { ...deck, id } : [];
  });

export const openedDeck = (id?: string): Deck | undefined =>
  openedIn(tab).find((deck) => deck.id === id) ?? openedIn(browser).find((deck) => deck.id === id);

/** Keeps someone's deck: in the tab that shows it, and in the browser for a bookmark. Gives its id. */
export function keepOpened(deck: Deck): string {
  const text = writeDeck(deck);
  const id = openedIn(browser).find((other) => writeDeck(other) === text)?.id ?? newId();
  // A large one would take the room of the teacher's own decks and drafts.
  for (const [store, room] of [
    [tab, MOST.bytes],
    [browser, MOST.links / 3],
  ] as const) {
    let left = room;
    function fits(one: Deck): boolean {
      const { length } = writeDeck(one);
      if (length > left) return false;
      left -= length;
      return true;
    }
    const others = openedIn(store).filter((other) => other.id !== id);
    store.store("opened-decks", [{ ...deck, id }, ...others].filter(fits).slice(0, MOST_OPENED));
  }
  revision.value++;
  return id;
}
