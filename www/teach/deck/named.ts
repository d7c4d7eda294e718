// The deck that the address names, and the ways to its list and its slides.

import { useContext, useMemo } from "preact/hooks";
import type { Cover } from "../../kit/lesson.js";
import { type Link, type Params, wholeNumber } from "../../platform/link.js";
import { language } from "../../platform/settings.js";
import { go, visit } from "../../platform/visit.js";
import { Shelf } from "../../player/shelf.js";
import { useLoaded } from "../../ui/Loaded.js";
import { type Deck, deckIn } from "./format.js";
import { momentOf, rangeOf } from "./moment.js";
import { openedDeck, ownDeck, revision } from "./store.js";

/** A kept deck's id, or the lesson of a ready one. */
export type Name = Pick<Params, "deck" | "ready">;

export interface Named extends Deck {
  name: Name;
  origin: "own" | "opened" | "ready";
  /** What each slide opens; nothing where its link names no lesson. */
  moments: (Link | undefined)[];
}

export const named = (
  deck: Deck,
  name: Name,
  origin: Named["origin"],
  lessons: Cover[],
): Named => ({
  ...deck,
  name,
  origin,
  moments: deck.slides.map(({ link }) => momentOf(link, lessons)),
});

const nothing = async () => undefined;

/** Fetches a part that a lesson may not have. */
export const usePart = <Part>(load?: () => Promise<{ default: Part }>) =>
  useLoaded<{ default: Part } | undefined>(load ?? nothing);

export function useNamed({ deck: id, ready }: Name): Named | "loading" | "unloaded" | "missing" {
  const lessons = useContext(Shelf);
  const load = id ? undefined : lessons.find((cover) => cover.id === ready)?.plan;
  const { module, failed } = usePart(load);
  const found = useMemo(() => {
    if (module) return named(deckIn(module.default()), { ready }, "ready", lessons);
    const own = ownDeck(id);
    const deck = own ?? openedDeck(id);
    return deck && named(deck, { deck: id }, own ? "own" : "opened", lessons);
  }, [id, module, revision.value, language.value]);
  return found ?? (failed ? "unloaded" : load ? "loading" : "missing");
}

/** The slide that the address names, from 0 and held to the deck's length. */
export const slideAt = ({ slides }: Deck, { slide }: Params): number =>
  Math.max(0, Math.min(wholeNumber(slide) ?? 1, slides.length) - 1);

/** A link that named its language goes on doing so, for the sake of a reload. */
export const ownLanguage = (): Params => ({ lang: visit.peek().params.lang && language.peek() });

export const showList = (name: Name, how?: "replace"): void =>
  go({ lesson: "deck", params: { ...ownLanguage(), ...name } }, how);

/** A slide that names no lesson is shown by the deck's own page. */
export function showSlide({ name, moments }: Named, at: number, how?: "replace"): void {
  const { lesson = "deck", params = {}, isCut } = moments[at] ?? {};
  const range = rangeOf(params);
  // In a race the range counts the steps of whichever run leads, which is not known yet.
  const start = range && { step: params.vs ? "0" : String(range.from), vstep: undefined };
  const place = { deck: name.deck, ready: name.ready, slide: String(at + 1) };
  go(
    {
      lesson,
      isCut,
      isTurnedTo: true,
      params: { ...ownLanguage(), ...params, ...start, ...place },
    },
    how,
  );
}
