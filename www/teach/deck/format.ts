// A deck as a file, which is also what its link holds. docs/formats.md describes it.

import { DECK_FORMAT } from "../../platform/formats.js";
import { asFields, asText } from "../../platform/storage.js";
import { fragmentOf } from "./moment.js";

const VERSION = 1;

/** In characters, but for the first and the last. A deck within the others fits in such a file. */
export const MOST = { slides: 200, title: 120, note: 2000, links: 1_500_000, bytes: 4 * 2 ** 20 };

export interface Slide {
  /** Outlasts a change of order. It is in storage, and in no file. */
  id: string;
  link: string;
  note: string;
}

export interface Deck {
  title: string;
  slides: Slide[];
}

export type Problem =
  | { code: "notJson"; line?: number; detail: string }
  | { code: "notDeck" }
  | { code: "noVersion" }
  | { code: "newer" }
  | { code: "noSlides" }
  | { code: "badTitle" }
  | { code: "badSlide"; slide: number }
  | { code: "manySlides" }
  | { code: "longTitle" }
  | { code: "longNote"; slide: number }
  | { code: "longLinks" }
  | { code: "hugeFile" }
  | { code: "cutLink" }
  | { code: "missing" };

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** Gives the deck back, or throws if it is past a limit. */
export function withinLimits(deck: Deck): Deck {
  const { title, slides } = deck;
  const slide = slides.findIndex(({ note }) => note.length > MOST.note) + 1;
  if (slides.length > MOST.slides) throw new Refusal({ code: "manySlides" });
  if (title.length > MOST.title) throw new Refusal({ code: "longTitle" });
  if (slide) throw new Refusal({ code: "longNote", slide });
  if (slides.reduce((sum, { link }) => sum + link.length, 0) > MOST.links)
    throw new Refusal({ code: "longLinks" });
  return deck;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Each browser words it its own way, and some quote the place in lieu of a line.
    const detail = (error as Error).message;
    const line = Number(/\bline (\d+) column/.exec(detail)?.[1]) || undefined;
    throw new Refusal({ code: "notJson", line, detail });
  }
}

function slideIn(value: unknown, at: number): Slide {
  const fields = asFields(value);
  const [link, note] = [fields.link ?? "", fields.note ?? ""].map(asText);
  if (typeof value !== "object" || link === undefined || note === undefined)
    throw new Refusal({ code: "badSlide", slide: at + 1 });
  return { id: asText(fields.id) ?? String(at), link, note: note.replace(/\r\n?/g, "\n") };
}

/** The deck in a value from a file or from storage. Its links are not looked at. */
export function deckIn(value: unknown): Deck {
  const { title, slides } = asFields(value);
  const name = asText(title ?? "");
  if (name === undefined) throw new Refusal({ code: "badTitle" });
  if (!Array.isArray(slides)) throw new Refusal({ code: "noSlides" });
  if (slides.length > MOST.slides) throw new Refusal({ code: "manySlides" });
  return withinLimits({ title: name, slides: slides.map(slideIn) });
}

export function readDeck(text: string): Deck {
  if (text.length > MOST.bytes) throw new Refusal({ code: "hugeFile" });
  const file = asFields(parsed(text));
  if (file.format !== DECK_FORMAT) throw new Refusal({ code: "notDeck" });
  if (Number(file.version) > VERSION) throw new Refusal({ code: "newer" });
  if (file.version !== VERSION) throw new Refusal({ code: "noVersion" });
  const { title, slides } = deckIn(file);
  if (slides.length === 0) throw new Refusal({ code: "noSlides" });
  return {
    title,
    slides: slides.map((slide, at) => ({
      ...slide,
      id: String(at),
      link: fragmentOf(slide.link) ?? slide.link,
    })),
  };
}

export function writeDeck({ title, slides }: Deck, indent?: number): string {
  const bare = slides.map(({ link, note }) => ({ link, note }));
  const file = { format: DECK_FORMAT, version: VERSION, title, slides: bare };
  return JSON.stringify(file, undefined, indent);
}
