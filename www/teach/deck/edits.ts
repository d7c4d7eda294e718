// Changes to a deck. They name slides by id, since another tab may have moved them.

import type { Deck, Slide } from "./format.js";

export type Edit = (deck: Deck) => Deck;

const ofSlides =
  (change: (slides: Slide[]) => Slide[]): Edit =>
  (deck) => ({ ...deck, slides: change(deck.slides) });

export const retitle =
  (title: string): Edit =>
  (deck) => ({ ...deck, title });

export const append = (slide: Slide): Edit => ofSlides((slides) => [...slides, slide]);

export const remove = (id: string): Edit =>
  ofSlides((slides) => slides.filter((slide) => slide.id !== id));

export const revise = (id: string, change: Partial<Slide>): Edit =>
  ofSlides((slides) => slides.map((slide) => (slide.id === id ? { ...slide, ...change } : slide)));

export const move = (id: string, to: number): Edit =>
  ofSlides((slides) => {
    const moved = slides.filter((slide) => slide.id === id);
    return slides.filter((slide) => slide.id !== id).toSpliced(to, 0, ...moved);
  });

const idsOf = ({ slides }: Deck): string => slides.map(({ id }) => id).join();

/** Takes back the change from `before` to `after`, and keeps what other tabs have done since. */
export const revert =
  (before: Deck, after: Deck): Edit =>
  (now) => {
    const find = ({ slides }: Deck, id: string) => slides.find((slide) => slide.id === id);
    const back = <Value>(was: Value, became: Value, is: Value) => (was === became ? is : was);
    const order = idsOf(before) === idsOf(after) ? [now] : [before, now];
    const ids = new Set(order.flatMap(({ slides }) => slides.map(({ id }) => id)));
    const slides = [...ids].flatMap((id) => {
      const [was, became, is] = [before, after, now].map((deck) => find(deck, id));
      if (!became) return is ?? was ?? [];
      if (!was || !is) return [];
      const [link, note] = [
        back(was.link, became.link, is.link),
        back(was.note, became.note, is.note),
      ];
      return { id, link, note };
    });
    return { title: back(before.title, after.title, now.title), slides };
  };
