// A deck on its way between computers, as one link or as a file.

import { call } from "../../lib/engine.js";
import { decode } from "../../lib/index.js";
import { LINK_VERSION, writeLink } from "../../platform/link.js";
import { pageAddress } from "../../platform/visit.js";
import { download, fileStem } from "../../ui/output.js";
import { trouble } from "../../words/explain.js";
import { type Deck, MOST, Refusal, readDeck, writeDeck } from "./format.js";
import { type Named, ownLanguage } from "./named.js";

/** Needs the engine. A ready deck is in every copy of the page, so its name is enough. */
export function linkTo(deck: Named): string {
  const { ready } = deck.name;
  const content = ready
    ? { ready, slide: "1" }
    : { v: String(LINK_VERSION), z: call((engine) => engine.pack(writeDeck(deck))) };
  return pageAddress() + writeLink("deck", { ...ownLanguage(), ...content });
}

export function saveDeck(deck: Deck): void {
  download(`${fileStem(deck.title) || "deck"}.chalkstep-deck.json`, `${writeDeck(deck, 2)}\n`);
}

/** Needs the engine. */
export async function deckInLink(packed: string): Promise<Deck> {
  let text: string;
  try {
    text = call((engine) => engine.unpack(packed));
  } catch (error) {
    throw new Refusal({ code: Object(error).code === "text-too-long" ? "hugeFile" : "cutLink" });
  }
  return readDeck(text);
}

export async function deckInFile(file: File): Promise<Deck> {
  if (file.size > MOST.bytes) throw new Refusal({ code: "hugeFile" });
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(trouble("unreadable")));
  return readDeck(decode(bytes));
}
