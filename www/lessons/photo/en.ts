import type { LessonWords, StepSentences } from "../../kit/lesson.js";
import { ownOf, type Scene, viewOf } from "../../kit/scene.js";
import { listed, english as t } from "../../words/grammar.js";
import { castOf, conditionOf, factorial, type Group, type Misreadings } from "./group.js";
import { checkedOf, isWalk } from "./succession.js";

const OPERATORS = { "=": "exactly", "<": "fewer than", ">": "more than" };

/** How a condition stands: `N and F have 2 between them, and N~F=0 asks for exactly 0`. */
function measured(input: Group, condition: number, between: number, isMet: boolean): string {
  const { a, b, text, operator, gap } = conditionOf(input, condition);
  return t`${a} and ${b} have ${between} between them, ${isMet ? "and" : "but"} ${text} asks for ${OPERATORS[operator]} ${gap}`;
}

const MISREADINGS: Misreadings = {
  "gap-as-distance": ({ a, b, text }, between) =>
    t`For ${text} this mistake uses the distance from ${a} to ${b}, ${between}, in place of the people between`,
  "equals-means-adjacent": ({ a, b, text, operator, gap }, between) =>
    operator === "=" &&
    gap > 0 &&
    t`${a} and ${b} have ${between} between them, and this mistake reads ${text} as side by side`,
};

const checked = (scene: Scene<"photo">, condition: number, between: number, isMet: boolean) =>
  ownOf(MISREADINGS, scene)?.(conditionOf(scene.input, condition), between) ||
  measured(scene.input, condition, between, isMet);

const line = (input: Group, standing: string) =>
  `Standing, from the left: ${listed(standing) || "nobody"}. Conditions: ${input.data.slice(0, 20).join(", ") || "none"}.`;

/** Why the person in the seat `pivot` is the pivot of `line`. */
function pivotOf(line: string, pivot: number): string {
  const [person, tail] = [line.charAt(pivot), line.slice(pivot + 1)];
  return tail.length > 1
    ? `The tail ${tail} falls, so it is in its last order. ${person} comes before ${tail[0]} in the alphabet, so ${person} is the pivot.`
    : `${person} comes before ${tail} in the alphabet, so ${person} is the pivot, and the tail is just ${tail}.`;
}

const partnerOf = (pivot: string, partner: string) =>
  `Of the tail's letters, ${partner} is the next after the pivot ${pivot}, so the two swap.`;

const lastOf = (line: string) =>
  `${line} falls from end to end, so it has no pivot: it is the last line-up.`;

const steps: StepSentences<"photo"> = {
  Began: ({ people, orders }) =>
    t`${people} people can stand in ${orders} orders. Fill the seats from the left, trying everyone in each.`,
  Opened: ({ person }) =>
    `${person} takes seat 1, which opens the branch of all line-ups that start with ${person}.`,
  Placed: ({ person, seat }) =>
    t`${person} takes seat ${seat + 1}, as the next one waiting who has not tried it.`,
  Left: ({ person, seat }) =>
    t`Everything with ${person} in seat ${seat + 1} is done, so ${person} steps out: that is backtracking.`,
  Met: ({ condition, between }, scene) => `${checked(scene, condition, between, true)}: met.`,
  Rejected: ({ condition, between }, scene) =>
    `${checked(scene, condition, between, false)}: this line-up does not count.`,
  Counted: ({ count }, { state }) =>
    t`${state.line} meets every condition, so the count goes up to ${count}.`,
  Cut: ({ condition, between, spared }, { input }) =>
    t`${measured(input, condition, between, false)}. Cut the branch and spare ${spared} line-up(s).`,
  Doomed: ({ condition, spared }, { input }) =>
    t`No choice of the seats left can meet ${conditionOf(input, condition).text}. Cut the branch and spare ${spared} line-up(s).`,
  Cornered: ({ person, spared }) =>
    t`Together, the conditions leave ${person} no seat. Cut the branch and spare ${spared} line-up(s).`,
  Recalled: ({ entry, ways, count }) =>
    t`The same people have the same seats left as in memo entry ${entry + 1}, so add its ${ways} way(s) without searching: ${count}.`,
  Stored: ({ entry, ways }) =>
    t`This branch had ${ways} way(s) to finish. Keep that as memo entry ${entry + 1}, in case the same situation returns.`,
  Finished: ({ count }, scene) =>
    t`Every ${isWalk(scene) ? "line-up is checked" : "branch is done"}, with ${count} valid line-up(s) in all.`,
  Sorted: ({ orders }, { state }) =>
    t`Start in alphabetical order: ${state.line} is the first of ${orders} line-ups. Each of the others is made from the one before it.`,
  Pivot: ({ pivot }, { state }) => pivotOf(state.line, pivot),
  Swapped: ({ pivot, partner }, { state: { line } }) =>
    t`${partnerOf(line.charAt(partner), line.charAt(pivot))} That is the smallest step up for seat ${pivot + 1}.`,
  SwappedFirst: ({ partner, first }, { state: { line } }) =>
    `${partnerOf(line.charAt(partner), first)} Now come the line-ups that start with ${first}.`,
  Reversed: ({ pivot }, { state: { line } }) =>
    `Reverse the tail, from its last order to its first, ${line.slice(pivot + 1)}. That makes ${line}, the next line-up.`,
  Stayed: (_, { state }) =>
    `A tail of one is the same reversed, so ${state.line} is the next line-up.`,
  Exhausted: (_, { state }) => lastOf(state.line),
};

const lesson = {
  problem:
    "N~F=0 asks for exactly 0 people between N and F; < and > work alike. Count the line-ups that meet every condition.",
  unit: "Placements tried",
  sizeUnit: "people",
  skip: "Skip this subtree",
  size: (input) => t`${castOf(input).length} people, ${input.data.length} condition(s)`,
  start: "How many line-ups please everyone? Press play, or go one step at a time.",
  steps,
  status: (scene) =>
    t`Valid line-ups so far: ${scene.state.count}` +
    (isWalk(scene)
      ? t` · checked: ${checkedOf(scene)} of ${factorial(castOf(scene.input).length)}`
      : "") +
    (scene.state.spared > 0
      ? t` · ${viewOf(scene, "memo") ? "cut or recalled, so " : ""}never built: ${scene.state.spared}`
      : ""),
  describe: ({ input, state }) => line(input, state.line),
  phase: (step) =>
    step.kind === "Opened" ? `${step.person}…` : "first" in step ? `${step.first}…` : "",
  code: {
    Began: "count ← 0; for each person:",
    Opened: "put them in seat 1, and call place()",
    place: "place():",
    full: "if everyone stands, for each condition:",
    Met: "if the people between fit it: go on",
    Met_distance: "if the distance between seats fits it: go on ✕",
    Met_adjacent: "if it holds, reading each =k as =0: go on ✕",
    Rejected: "otherwise return",
    Counted: "all are met: count += 1",
    waiting: "for each person who waits:",
    Placed: "put them in the next seat, and call place()",
    Left: "take them out again",
    Finished: "return count",
    each: "for each condition:",
    Met_early: "both stand and it holds: go on",
    Rejected_last: "the last person breaks it: return",
    Cut: "both stand and it is broken: cut",
    Doomed: "the seats left cannot meet it: cut",
    Counted_full: "if everyone stands: count += 1",
    Cornered: "if someone has no allowed seat: cut",
    Recalled: "if the memo knows these seats: count += its ways",
    Stored: "keep this branch's ways in the memo",
    Sorted: "count ← 0; line up in alphabetical order",
    repeat: "repeat:",
    Rejected_skip: "otherwise this line-up fails",
    Pivot: "pivot ← the person before the falling tail",
    Exhausted: "if there is none: leave the loop",
    Swapped: "swap the pivot with the tail's next letter",
    SwappedFirst: "(in seat 1, that brings a new first person)",
    Reversed: "reverse the tail",
    Stayed: "(a tail of one stays as it is)",
  },
  counters: {
    Met: "Checks passed",
    Rejected: "Line-ups rejected",
    Cut: "Cuts",
    Recalled: "Memo hits",
    Pivot: "Pivots found",
  },
  strategies: {
    enumerate: {
      name: "Enumerate (plain)",
      note: "Build every line-up, then check it.",
      complexity: "O(p!·c): p people, c conditions",
    },
    prune: {
      name: "Prune",
      note: "Check after every placement, and cut a lost branch.",
      won: ({ tally, state }) =>
        t`It cut ${tally.Cut + tally.Doomed} subtree(s), and so never built ${state.spared} line-up(s).`,
      complexity: "O(p!·c) at worst",
    },
    memo: {
      name: "Memo",
      note: "Cut too, and count each situation only once.",
      won: ({ tally, state }) =>
        t`With ${tally.Recalled} count(s) read from the memo and ${tally.Cut + tally.Doomed + tally.Cornered} cut(s), it never built ${state.spared} line-up(s).`,
      complexity: "O(s·p·c), s situations",
    },
    successor: {
      name: "Next permutation",
      note: "No recursion: turn each line-up into the next in alphabetical order, and check it.",
      lost: (scene) =>
        t`Next permutation builds all ${checkedOf(scene)} line-ups, and each swap, in a reversal too, places two people. It saves the recursion, not the work.`,
      complexity: "O(p!·c), no recursion",
    },
    "gap-as-distance": {
      name: "gap as distance",
      note: "A gap counts the people between, so neighbours have a gap of 0. This mistake subtracts the seats and forgets the −1.",
    },
    "equals-means-adjacent": {
      name: "= as side by side",
      note: "=2 asks for exactly two people between. This mistake treats every = as =0, which the judge's examples happen to allow.",
    },
  },
  stages: { row: "Row", tree: "Tree", memo: "Memo" },
  views: {
    conditions: (): string => "Conditions",
    stack: (): string => "Call stack",
    line: (): string => "Line-up: one array, and no call stack",
    tree: (): string => "Search tree",
    memo: ({ total }) => t`Memo, ${total} stored: allowed seats ● and ways`,
    gallery: ({ total }, { state: { count } }) =>
      total < count
        ? t`Gallery: ${total} of the ${count} valid line-ups`
        : t`Gallery: ${count} valid line-up(s)`,
  },
  examples: {
    tour: {
      name: "Five friends",
      note: "Small enough to watch whole, with one condition of each kind.",
    },
    between: { name: "People between", note: "A gap of 2 means seats that are 3 apart." },
    "below-zero": { name: "Fewer than none", note: "< is strict, so nothing meets <0." },
    ends: { name: "Opposite ends", note: "A gap of 6 leaves two ways to seat the pair." },
    crowded: {
      name: "Three neighbours",
      note: "Any two of A's wishes can be met, but not all three.",
    },
    largest: {
      name: "Full size, 8 apart",
      note: "Nobody beside the next in the cast: all 8! line-ups to search.",
    },
    twelve: {
      name: "Twelve people",
      note: "Far too many line-ups to build; the memo still counts them.",
    },
  },
  generators: { loose: "Loose conditions", tight: "Tight conditions" },
} satisfies LessonWords<"photo">;

/** What is known of a node of the tree. */
interface NodeFacts {
  ways?: number;
  spared: number;
  source: string;
}

const pictures = {
  row: {
    met: "met, with this many between",
    broken: "broken",
    current: "this step",
    first: "The first valid line-up",
  },
  walk: {
    pivot: "pivot",
    partner: "partner",
    tail: "tail",
    falls: "tail ↘",
    rises: "tail ↗",
    height: "higher is later in the alphabet",
    tailNote: "the tail",
    pair: "the two who swap",
  },
  tree: {
    built: (built: number, all: number) => t`${built} of ${all} nodes built`,
    walked: (checked: number, all: number) =>
      t`${checked} of ${all} leaves visited, one after another`,
    legend: {
      fruitful: "led to a valid line-up",
      barren: "searched in vain",
      cut: "cut",
      recalled: "recalled",
      open: "being searched",
      spared: "line-ups never built",
    },
    node: {
      fruitful: ({ ways }: NodeFacts) =>
        ways ? t`${ways} valid line-up(s)` : "has valid line-ups",
      barren: (): string => "searched in vain",
      cut: ({ spared }: NodeFacts) => t`cut, ${spared} line-up(s) never built`,
      recalled: ({ ways = 0, source }: NodeFacts) => t`${ways} way(s), recalled from ${source}…`,
      open: (): string => "being searched",
      ahead: (): string => "not reached yet",
    },
  },
  memo: {
    now: "Now",
    last: "Last recall",
    entry: (number: number) => t`Entry ${number}`,
    size: (entries: number) => t`Memo: ${entries} stored`,
    ways: (ways: number) => t`${ways} way(s)`,
    open: "may take this seat",
    closed: "closed by a condition",
    key: "all that the memo compares",
    seats: (person: string, seats: string) => `Seats for ${person}: ${seats || "none"}`,
    /** Why, and then what follows; a small picture has only the second. */
    status: {
      empty: () => ["Nobody stands.", "Every seat is open."],
      asking: () => ["Who waits, and for which seats?", "Has this been counted before?"],
      fresh: () => ["This is not in the memo.", "It has to be searched."],
      cut: () => ["This branch is cut.", "There is nothing to store."],
      full: () => ["Nobody waits.", "There is nothing to store."],
      stored: (ways: number) => ["Searched to the end.", t`Store ${ways} way(s).`],
      recalled: (ways: number) => [
        "The same people wait for the same seats.",
        t`Reuse ${ways} way(s).`,
      ],
    },
  },
};

export const en = { ...lesson, ...pictures, measured, line, pivotOf, partnerOf, lastOf };
