// A binary min-heap as a tree and as its array, with the latest sift played swap by swap.

import type { Item } from "../../lib/index.js";
import { figure } from "../../words/grammar.js";
import { between, clamp, faded, line, mix, text } from "../stage/pen.js";
import { isSmall, type LegendEntry, type Picture, type Size, type Spot } from "../stage/picture.js";
import { drawBox, drawIndex, rowOf } from "./array.js";
import type { ViewOf } from "./items.js";
import { drawArrow, drawNode, emptyPicture, inTurn } from "./nodes.js";
import { viewWords } from "./words.js";

type Heap = ViewOf<"heap">;

/** Pixels that a node needs, across and down. */
const LEAST_ROOM = 19;

const depthOf = (slot: number): number => 31 - Math.clz32(slot + 1);
const parentOf = (slot: number): number => (slot - 1) >> 1;
const slotOf = ({ number = 0 }: Item): number => number;
const wordsOf = ({ name, value }: Item): string => (value === undefined ? name : String(value));
const entryText = ({ name, value }: Item): string =>
  value === undefined ? name : `${figure(value)} (${name})`;

/** Whole levels fill the width. Below them a large heap shows one way down, as pairs of twins. */
function layOut({ contents, isPartial, total }: Heap, size: Size) {
  const held = Math.max(
    3,
    depthOf(Math.max(...contents.slots.map(slotOf), isPartial ? 0 : total - 1, 0)) + 1,
  );
  const wide = isPartial ? 3 : Math.min(held, Math.floor(Math.log2(size.width / LEAST_ROOM)) + 1);
  const levels = Math.min(isPartial ? held : wide, Math.floor(size.height / LEAST_ROOM));
  const rise = size.height / levels;
  const column = Math.min(size.width - 8, size.height * 2.8) / 2 ** (wide - 1);
  const radius = clamp(Math.min(rise * (isPartial ? 0.44 : 0.3), column * 0.42), 5, 40);
  const widest = Math.min(column - 2, radius * 4.4);
  function at(slot: number): Spot {
    const depth = depthOf(slot);
    if (depth >= levels) return at(parentOf(slot));
    const y = (depth + 0.5) * rise;
    if (depth < wide)
      return {
        x: size.width / 2 + ((slot + 1.5) / 2 ** depth - 1.5) * column * 2 ** (wide - 1),
        y,
      };
    // The way leans towards the middle, where there is room.
    const middle = mix(at(parentOf(slot)).x, size.width / 2, 0.2);
    return { x: middle + widest * (slot % 2 ? -0.8 : 0.8), y };
  }
  return { at, radius, widest, shows: (slot: number) => depthOf(slot) < levels };
}

/** Where the entry now in `slot` is, part-way through the sift: between which slots, and how far. */
function travel({ contents: { sift, popped }, total }: Heap, slot: number, progress: number) {
  // After a pop the last entry first moves up to the root; after a push it first appears.
  const way = [popped ? total : (sift[0] ?? 0), ...sift];
  const moves = way.length - 1;
  const nth = sift.indexOf(slot);
  if (nth < 0) return { from: slot, to: slot, share: 1 };
  if (nth < sift.length - 1)
    return { from: sift[nth + 1] as number, to: slot, share: inTurn(progress, nth + 1, moves) };
  const move = Math.min(Math.floor(progress * moves), moves - 1);
  return {
    from: way[move] as number,
    to: way[move + 1] as number,
    share: inTurn(progress, move, moves),
  };
}

function legendOf({ contents: { slots, sift } }: Heap): LegendEntry[] {
  const words = viewWords().heap;
  const entries: (LegendEntry | false)[] = [
    { shape: "line", stroke: "muted", text: words.rule },
    sift.length > 1 && { shape: "line", stroke: "accent", text: words.sift },
    slots.some(({ status }) => status === "rejected") && {
      shape: "disc",
      fill: "badSoft",
      stroke: "bad",
      dashed: true,
      text: words.useless,
    },
  ];
  return entries.filter((entry) => entry !== false);
}

export function heapPicture(heap: Heap, before?: Heap): Picture {
  const { slots, smallest, sift, popped } = heap.contents;
  const words = viewWords().heap;
  if (slots.length === 0 && !popped) return emptyPicture(words.empty);
  const moves = Math.max(1, sift.length);
  return {
    pace: Math.min(0.8 + moves * 0.7, 5),
    legend: legendOf(heap),
    describe: () =>
      [
        `${words.array}: ${slots.map((item) => `[${slotOf(item)}] ${entryText(item)}`).join(", ") || "–"}`,
        `${words.next}: ${smallest.map(wordsOf).join(", ") || "–"}`,
        ...(popped ? [`${words.popped}: ${entryText(popped)}`] : []),
      ].join("; "),
    draw(view, played) {
      const { palette } = view;
      const progress = before ? played : 1;
      const row = isSmall(view) ? undefined : rowOf(view, Math.max(slots.length, 7), 0);
      const { at, radius, widest, shows } = layOut(heap, {
        width: view.width,
        height: row?.top ?? view.height,
      });
      const shown = slots.filter((item) => shows(slotOf(item)));
      const unit = clamp(radius / 14, 1, 2.4);
      const moving = (item: Item, place: (slot: number) => Spot) => {
        const { from, to, share } = travel(heap, slotOf(item), progress);
        return between(place(from), place(to), share);
      };
      const opacity = (item: Item) => (item.isCurrent && !popped ? inTurn(progress, 0, moves) : 1);
      const lastOnTop = (items: Item[]) =>
        items.toSorted((a, b) => Number(a.isCurrent) - Number(b.isCurrent));

      for (const slot of shown.map(slotOf).filter((slot) => slot > 0))
        line(view, [at(slot), at(parentOf(slot))], { stroke: palette.muted, width: unit });
      for (const [nth, slot] of sift.slice(1).entries())
        drawArrow(view, [at(sift[nth] as number), at(slot)], radius * 1.25, {
          stroke: palette.accent,
          width: unit * 2.2,
        });
      for (const item of lastOnTop(shown)) {
        const manner = {
          words: wordsOf(item),
          label: `[${slotOf(item)}] ${entryText(item)}`,
          widest,
        };
        faded(view, opacity(item), () => drawNode(view, item, moving(item, at), radius, manner));
      }
      if (popped) {
        // The top row is empty but for the root.
        const type = clamp(radius * 0.6, 11, 20);
        const afterWord = type * 5 + radius * 1.5;
        const out = { x: Math.min(afterWord, at(0).x - widest / 2 - radius * 1.6), y: at(0).y };
        const manner = { words: wordsOf(popped), label: entryText(popped), widest };
        drawNode(view, popped, between(at(0), out, inTurn(progress, 0, moves)), radius, manner);
        if (out.x === afterWord)
          text(view, words.popped, { ...out, x: type * 2.6 }, type, palette.muted);
      }
      if (shown.length < heap.total && !isSmall(view))
        text(
          view,
          viewWords().part(shown.length, heap.total),
          { x: view.width - 90, y: 12 },
          12,
          palette.muted,
          500,
        );
      if (!row) return;
      const boxOf = (slot: number) => {
        const nth = slots.findIndex((item) => slotOf(item) === slot);
        return row.at(nth < 0 ? slots.length : nth);
      };
      for (const [nth, item] of slots.entries()) drawIndex(view, row, nth, String(slotOf(item)));
      for (const item of lastOnTop(slots))
        faded(view, opacity(item), () =>
          drawBox(view, row, moving(item, boxOf), item, wordsOf(item)),
        );
    },
  };
}
