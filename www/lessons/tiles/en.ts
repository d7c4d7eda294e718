import type { LessonWords, StepSentences } from "../../kit/lesson.js";
import type { Blocked, Point, Ray } from "../../lib/index.js";
import { listed, english as t } from "../../words/grammar.js";
import { place } from "../../words/places.js";
import {
  type Board,
  blockersOf,
  gridOf,
  pathOf,
  searches,
  spokenRows,
  stuckPair,
  tilesLeft,
  tilesOf,
  wallsOf,
  waysOf,
} from "./board.js";
import type { State } from "./search.js";

const route = (path: Point[]) => waysOf(path).join(", then ");
const obstacle = ({ by, end }: Ray) => `${by === "*" ? "a wall" : by} at ${place(end)}`;
const blocked = (input: Board, pair: Blocked) =>
  `${pair.letter} is blocked by ${[...new Set(blockersOf(input, pair).map(obstacle))].join(" and by ")}.`;

function board(input: Board, gone: string): string {
  const tiles = tilesLeft(input, gone).map((tile) => `${tile.letter} at ${place(tile)}`);
  const rows = spokenRows(input, gone).map((cells, at) => `Row ${at + 1}: ${cells}`);
  return (rows.length > 0 ? rows : tiles).join("; ");
}

const turnsUsed = ({ turns }: State) => (turns ? "its turn used" : "no turn used");

const steps: StepSentences<"tiles"> = {
  Round: ({ number, left }) =>
    t`Round ${number}, with ${left} pair(s) left: find the smallest letter that can go.`,
  Scan: ({ letter, at }) =>
    `The scan reaches ${letter} at ${place(at)}, and casts rays from it to look for its twin.`,
  Skipped: ({ letter, at, bound }) =>
    `Skip ${letter} at ${place(at)}: ${bound} is free and comes first, so ${letter} cannot be next.`,
  Frozen: ({ letter, at }) =>
    `Skip ${letter} at ${place(at)}: its pair is on the heap already, and a free pair stays free.`,
  RayBlocked: ({ letter, ray }) =>
    ray.by
      ? `Going ${route(pathOf(ray))}, the ray from ${letter} is stopped by ${obstacle(ray)}.`
      : `Going ${route(pathOf(ray))}, the ray from ${letter} reaches the edge without meeting its twin.`,
  PairFound: ({ letter, path }) =>
    path.length > 3
      ? `This mistake calls ${letter} free by going ${route(path)}: two turns, where the rules allow one.`
      : `${letter} is free: going ${route(path)}, a path over empty cells reaches its twin.`,
  Removed: ({ letter, among }, scene) => {
    if (searches(scene))
      return `Remove ${letter}, the first letter whose search met its twin. That may open a path for any other, so the letters start again from the smallest.`;
    if (among.length === 1) return `Remove ${letter}: no smaller letter is free.`;
    if (among[0] === letter)
      return `Remove ${letter}: of the letters known to be free, ${listed(among)}, it comes first in the alphabet.`;
    return `This mistake carries on through the alphabet and removes ${letter}, though ${among[0]} is free and smaller.`;
  },
  Located: ({ letter, first, second }) =>
    `${letter} is at ${place(first)} and ${place(second)}. Noted once, it never needs a scan again.`,
  Waiting: ({ letter, on }, { input }) =>
    on && wallsOf(input, letter).every(Boolean)
      ? `Every path of ${letter} has a wall on it, so it will never go. The test stops at a tile first, and waits for ${[...on].join(" or ")} in vain.`
      : on
        ? `Every path of ${letter} is blocked. Nothing changes for it until ${[...on].join(" or ")} goes, so it waits.`
        : `Walls block every path of ${letter}. Walls never go, so it is not tested again.`,
  Woken: ({ letter, by }) =>
    `${by} was in the way of ${letter} and has gone, so ${letter} is due another test.`,
  Stuck: ({ left }, { state }) =>
    state.stuck.length < left
      ? "No search met its twin, so this mistake answers IMPOSSIBLE, though a pair is still free."
      : t`With ${left} pair(s) left, none is free. No other order would help, so the answer is IMPOSSIBLE.`,
  Cleared: ({ order }) =>
    order
      ? `The board is clear. The pairs went in the order ${order}.`
      : "The board has no tiles, so it is clear already.",
  Searching: ({ letter, at }) =>
    `Search for a path of ${letter}. Nothing is visited yet, and the queue holds only its tile at ${place(at)}.`,
  Dequeued: ({ letter, state: { at, heading, turns } }) =>
    heading
      ? `Take ${place(at)} from the queue, heading ${heading}. ${turns ? "Its turn is used, so it can only go straight on." : "It has not turned yet, so it may go straight on or turn."}`
      : `Take ${letter} at ${place(at)} from the queue. It has no direction yet, so any first move is no turn.`,
  Queued: ({ to, earlier }) =>
    earlier
      ? `Queue ${place(to.at)} again, heading ${to.heading}. The walk that entered it heading ${earlier} has used its turn and cannot go ${to.heading}, so this is a new state.`
      : `The cell at ${place(to.at)} is empty. Mark it and queue it, heading ${to.heading} with ${turnsUsed(to)}.`,
  Bumped: ({ from, to, by }) =>
    `Going ${to.heading} from ${place(from.at)} ${by ? `meets ${by === "*" ? "a wall" : by}` : "leaves the board"}, so nothing is queued.`,
  Seen: ({ to, earlier }) =>
    `This mistake does not enter ${place(to.at)} heading ${to.heading}, as the cell is marked. But the walk that marked it heads ${earlier} with its turn used, and cannot go ${to.heading}.`,
  Exhausted: ({ letter, missed }) =>
    missed
      ? `The queue is empty, so this mistake calls ${letter} blocked. Yet going ${route(missed)} reaches its twin: the search dropped that walk.`
      : `The queue is empty and no walk met the twin, so ${letter} cannot go now.`,
};

const lesson = {
  problem:
    "Twin tiles go when a path with at most one turn joins them. Clear the board in the alphabetically first order.",
  unit: "Cells looked at",
  sizeUnit: "cells a side",
  skip: "Skip this round",
  size: (input) =>
    t`${gridOf(input).rows}×${gridOf(input).cols} board, ${tilesOf(input).length / 2} pair(s)`,
  start: "Which pair should go first? Press play, or go one step at a time.",
  steps,
  status: ({ state }) => `Order so far: ${state.order || "–"}`,
  describe: ({ input, state }) => board(input, state.order),
  phase: (step) => (step.kind === "Round" ? String(step.number) : ""),
  code: {
    Round: "while pairs are left:",
    Round_forget: "while pairs are left: free ← nothing",
    tiles: "for each tile, in reading order:",
    Frozen: "if its pair is frozen: skip it",
    Skipped: "if a smaller letter is known free: skip it",
    Skipped_heap: "if its letter is past the heap's top: skip it",
    Scan: "for each ray →↓, ↓→, ↓←, ←↓:",
    RayBlocked: "a wall, a tile or the edge ends it",
    PairFound: "if it meets the twin: add the letter to free",
    PairFound_heap: "if it meets the twin: push and freeze the pair",
    PairFound_detour: "if two turns reach the twin: add it to free ✕",
    Stuck: "if nothing is free: return IMPOSSIBLE",
    Removed: "remove the smallest free letter",
    Removed_heap: "pop the smallest letter and remove it",
    Removed_onwards: "remove the next free letter after the last one ✕",
    Cleared: "return the order",
    Located: "note where each pair is; all are due a test",
    due: "for each pair that is due:",
    RayBlocked_path: "follow its two L-shaped paths; note what blocks",
    PairFound_path: "if one is open: add the letter to free",
    Waiting: "otherwise it waits for its blockers",
    Woken: "the pairs that waited for it are due again",
    Located_once: "note where each pair is",
    letters: "for each letter, smallest first:",
    Searching: "queue ← (its tile, no direction, 0 turns)",
    Dequeued: "while the queue has a state: take the first",
    headings: "for each move, not back, within 1 turn:",
    PairFound_twin: "the twin: the search succeeds",
    Bumped: "a wall, a tile or the edge: skip it",
    Seen: "visited[cell][direction]: skip it",
    Seen_cell: "visited[cell]: skip it ✕",
    Queued: "otherwise mark the state and queue it",
    Queued_cell: "otherwise mark the cell, queue the state",
    Exhausted: "if the queue ran out: next letter",
    Removed_restart: "remove the pair; start a new round",
    Stuck_searches: "if every search failed: return IMPOSSIBLE",
  },
  counters: {
    Scan: "Tiles searched",
    Skipped: "Skipped",
    RayBlocked: "Rays stopped",
    PairFound: "Pairs found",
    Queued: "States queued",
  },
  strategies: {
    rescan: {
      name: "Rescan (plain)",
      note: "Search every tile in every round.",
      complexity: "O(k²·m·n), k pairs",
    },
    bounded: {
      name: "Bounded",
      note: "Skip letters past the smallest free one.",
      won: ({ tally }) =>
        t`It skipped a tile ${tally.Skipped} time(s), because a smaller letter was known to be free.`,
      complexity: "O(k²·m·n) at worst",
    },
    heap: {
      name: "Heap",
      note: "Keep free pairs in a priority queue, and never search them again.",
      won: ({ tally }) =>
        t`It kept the pairs that it found, so it passed over a tile ${tally.Frozen + tally.Skipped} time(s) with no search.`,
      complexity: "O(k²·m·n) at worst",
    },
    indexed: {
      name: "Indexed",
      note: "Note each pair's places, and test it again only when a blocker goes.",
      won: ({ tally }) =>
        t`It followed only a pair's own paths, and tested again ${tally.Woken} time(s), when a blocker had gone.`,
      lost: (): string =>
        "Noting the places and testing every pair cost Indexed more than this board's searches cost.",
      complexity: "O(m·n + k²·(m + n))",
    },
    turns: {
      name: "BFS with turns",
      note: "For each letter in order, search breadth-first over states: a cell, a direction and the turns used.",
      won: ({ tally }) =>
        t`It searched from only one tile of a pair, and no further through the alphabet than the first free letter: ${tally.Searching} time(s) in all.`,
      lost: ({ tally }) =>
        tally.Searching
          ? t`BFS read the whole board for the places, then searched ${tally.Searching} time(s), each from nothing and with no aim at the twin.`
          : "BFS read the whole board for the places of its tiles, and there are none.",
      complexity: "O(k²·m·n)",
    },
    "no-restart": {
      name: "no restart",
      note: "A removal can free a smaller letter, so the search must start again from A. This mistake carries on through the alphabet.",
    },
    "two-turns": {
      name: "two turns",
      note: "A path may turn only once. This mistake allows two turns, so it frees pairs that are still blocked.",
    },
    "one-visited": {
      name: "one visited",
      note: "Where a walk may go next depends on its direction, so visited must hold that too. This mistake marks only the cell, so the first walk in shuts out one that crosses it.",
    },
  },
  stages: { board: "Board", heap: "Priority queue", waits: "Who waits" },
  views: {
    free: (): string => "Known to be free",
    order: (): string => "Removed, in order",
    stuck: (): string => "What blocks each pair",
    bound: (_, { state: { bound } }): string =>
      bound ? `Bound: letters past ${bound} are skipped` : "Bound: none until a pair is found",
    heap: (): string => "Priority queue: a min-heap of frozen pairs",
    due: (): string => "Due a test",
    waits: (): string => "Who waits for whom",
    queue: (): string => "Queue (row, column, direction, turns)",
    visited: (): string => "Visited (row, column, direction), newest first",
    marked: (): string => "Visited (row, column), newest first",
  },
  items: {
    stuck({ name }, { state, input }) {
      const pair = stuckPair(state, name);
      return pair ? blocked(input, pair) : `${name} is free, but the search missed its path.`;
    },
  },
  examples: {
    tour: {
      name: "Ten pairs",
      note: "Small letters wait behind larger ones, so the order is far from A to J.",
    },
    frees: { name: "A removal frees A", note: "After B goes, A is free and must come before C." },
    "two-turns": {
      name: "Two turns needed",
      note: "The only way round the wall turns twice, which is one too many.",
    },
    "no-way-round": { name: "No way round", note: "A path may not leave the board." },
    "one-column": {
      name: "One column",
      note: "A straight path counts too; the inner pair must go first.",
    },
    knot: { name: "A knot", note: "C and D go, but A and B block each other for good." },
    crossing: {
      name: "Crossing walks",
      note: "In a BFS, walks heading down get to cells on A's only path first: visited must hold the direction.",
    },
    largest: { name: "Full size, 100×100", note: "The largest board that the judge sends." },
    nested: {
      name: "Nested, 100×100",
      note: "Only one pair is ever free: the worst case for rescanning.",
    },
  },
  generators: { solvable: "Solvable", impossible: "Impossible", nested: "Deeply nested" },
} satisfies LessonWords<"tiles">;

export const en = {
  ...lesson,
  blocked,
  board,
  legend: {
    now: "searched now",
    free: "free",
    frozen: "frozen on the heap",
    blocked: "blocked",
    turn: "its turn to go",
    straight: "visited, no turn",
    turned: "visited, one turn",
    queued: "in the queue",
    marked: "marked for all directions",
  },
  waits: {
    empty: "No pair is waiting,\nfree or due a test.",
    wall: "wall",
    free: "free",
    due: "due a test",
    waiting: "waiting",
    arrow: "waits for",
    walled: "a wall on its path",
  },
};
