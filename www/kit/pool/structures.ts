// The questions on a forest, a graph and a heap, which need no knowledge of the lesson.

import type { Contents, Item, Probe, View } from "../../lib/index.js";
import type { Probing, Setting } from "../practice.js";
import type { Scene } from "../scene.js";
import { forestPicture } from "../views/forest.js";
import { graphPicture } from "../views/graph.js";
import { heapPicture } from "../views/heap.js";
import { keyOf, type ViewOf } from "../views/items.js";
import { heldAs } from "../views/staged.js";
import { isMember, pickOne, pickSome } from "./pickable.js";
import { poolWords } from "./words.js";

type Of<Kind extends Probe["kind"]> = Extract<Probe, { kind: Kind }>;

const optionOf = (item: Item, label = item.name) => ({ key: keyOf(item), label });
/** A cell's name, such as `3,4`, would run into a list or a sentence. */
const said = (name = ""): string => (name.includes(",") ? `(${name})` : name);
const namesIn = (set: number, items: Item[]): string =>
  items.flatMap(({ name }, index) => (isMember(set, index) ? said(name) : [])).join(", ");

/** The probe's view, and the run's own of that id. */
function viewsOf<Kind extends Contents["kind"]>(view: View | Of<"cut">["graph"]) {
  return [view as ViewOf<Kind>, (scene: Scene) => heldAs<Kind>(scene, view.id as never)] as const;
}

/** What a wrong set lacks, and what it has too much. */
function setSlips(guess: number | null, right: number, items: Item[]): string {
  const text = poolWords();
  const given = guess ?? right;
  const [missed, extra] = [namesIn(right & ~given, items), namesIn(given & ~right, items)];
  return [missed && text.missed(missed), extra && text.extra(extra)].filter(Boolean).join(" ");
}

function climb(probe: Of<"root" | "compression">) {
  const [forest, own] = viewsOf<"forest">(probe.forest);
  const items = forest.contents.nodes.map(({ item }) => item);
  const way = probe.way.map((index) => said(items[index]?.name));
  const options = items.map((item) => optionOf(item));
  return { forest, own, items, options, way, start: way[0] ?? "", root: way.at(-1) ?? "" };
}

function root(probe: Of<"root">, { next }: Probing): Setting {
  const { forest, own, options, way, start, root } = climb(probe);
  return {
    form: "one",
    ask: (answering) => ({
      picture: pickOne(forestPicture(forest), options, answering),
      text: poolWords().root.ask(start),
    }),
    explain: () => ({
      picture: forestPicture(own(next())),
      text: poolWords().root.why(way.join(" → "), root),
    }),
  };
}

function compression(
  probe: Of<"compression">,
  { now, next, right: [moved = 0] }: Probing,
): Setting {
  const { forest, own, items, options, way, start, root } = climb(probe);
  return {
    form: "set",
    ask: (answering) => ({
      ...pickSome(forestPicture(forest), options, answering),
      text: poolWords().compression.ask(start, root),
    }),
    explain(guess) {
      const text = poolWords().compression;
      const before = own(now());
      const why = moved
        ? text.why(way.join(" → "), namesIn(moved, items), root, way.at(-2) ?? "")
        : text.nothing(start, root);
      return {
        picture: moved ? forestPicture(own(next()), before) : forestPicture(before),
        text: `${why} ${setSlips(guess, moved, items)}`.trim(),
      };
    },
  };
}

function cut(probe: Of<"cut">, { next, right: [across = 0] }: Probing): Setting {
  const [graph, own] = viewsOf<"graph">(probe.graph);
  const { nodes, edges } = graph.contents;
  const items = edges.map(({ item }) => item);
  const inside = nodes.flatMap(({ item, isInside }) => (isInside ? item.name : [])).join(", ");
  return {
    form: "set",
    ask(answering) {
      const text = poolWords().cut;
      const lit = edges.map((edge, index) => ({
        ...edge,
        // A decided edge that is current would get the sign of its verdict.
        item: {
          ...edge.item,
          isCurrent: isMember(answering.marked, index) && edge.item.status === "undecided",
        },
      }));
      const picture = graphPicture({ ...graph, contents: { ...graph.contents, edges: lit } });
      const options = items.map((item) => optionOf(item, text.edge(item.name, item.value ?? 0)));
      return { ...pickSome(picture, options, answering), text: text.ask(inside) };
    },
    explain(guess) {
      const marked = own(next());
      const { name = "", value = 0 } =
        marked.contents.edges.find(({ item }) => item.isCurrent)?.item ?? {};
      const why = poolWords().cut.why(namesIn(across, items), name, value);
      return {
        picture: graphPicture(marked),
        text: `${why} ${setSlips(guess, across, items)}`.trim(),
      };
    },
  };
}

function sift(probe: Of<"sift">, { now, next, right }: Probing): Setting {
  const [heap, own] = viewsOf<"heap">(probe.heap);
  const { slots } = heap.contents;
  const valueAt = (slot = 0) => slots[slot]?.value ?? 0;
  const [start, ...passed] = probe.way;
  const [entry, way] = [valueAt(start), probe.popped ? "down" : "up"] as const;
  return {
    form: "one",
    ask(answering) {
      const text = poolWords().sift;
      const options = slots.map((item, slot) => optionOf(item, text.slot(slot, valueAt(slot))));
      return {
        picture: pickOne(heapPicture(heap), options, answering),
        text: probe.popped ? text.askPop(probe.popped.value ?? 0, entry) : text.askPush(entry),
      };
    },
    explain() {
      const text = poolWords().sift;
      const [before, later] = [own(now()), own(next())];
      // What the lesson has made of an entry plays no part in a sift.
      const plain = later.contents.slots.map((item) => ({ ...item, status: "undecided" as const }));
      const after = { ...later, contents: { ...later.contents, slots: plain } };
      const [rest = 0, tie] = right;
      const sentences = [
        passed.length > 0
          ? text.moves[way](entry, passed.map(valueAt).join(", "), rest)
          : text.stays[way](entry, rest),
        tie !== undefined && text.tie(tie),
        text.array(after.contents.slots.map(({ value }) => value).join(", ")),
      ];
      return { picture: heapPicture(after, before), text: sentences.filter(Boolean).join(" ") };
    },
  };
}

/** Nothing for a probe that only its lesson can draw. */
export function structureSetting(probing: Probing): Setting | undefined {
  const { probe } = probing;
  if (probe.kind === "root") return root(probe, probing);
  if (probe.kind === "compression") return compression(probe, probing);
  if (probe.kind === "cut") return cut(probe, probing);
  return probe.kind === "sift" ? sift(probe, probing) : undefined;
}
