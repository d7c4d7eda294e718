import type { ByStrategy } from "../../../kit/scene.js";
import type { Edge, Lessons } from "../../../lib/index.js";
import { catalogue, type Sentences } from "../../../words/catalogue.js";
import { english, korean } from "../../../words/grammar.js";
import { place } from "../../../words/places.js";

type Reasons = Sentences<Lessons["terrain"]["reason"], "why">;
type Joins = ByStrategy<"terrain", (edge: Edge) => string>;

const sides = ({ from, to }: Pick<Edge, "from" | "to">) => `${place(from)} – ${place(to)}`;

export const practiceWords = catalogue(
  {
    isItTaken: (edge: Edge) =>
      english`Next is the marked ladder, which costs ${edge.cost} (${sides(edge)}). Is it taken or skipped?`,
    take: "Take it",
    skip: "Skip it",
    whichIsNext: "Which of the ladders marked in blue is taken next? Pick it.",
    rules: {
      prim: "Prim has visited all that can be reached from row 1, column 1.",
    } as ByStrategy<"terrain", string>,
    ladder: (edge: Pick<Edge, "from" | "to" | "cost">) =>
      english`Ladder for ${edge.cost}: ${sides(edge)}`,
    /** For an edge between two cells that costs nothing. */
    free: {
      isItTaken: (edge: Edge) =>
        `Next is the marked edge, which is free (${sides(edge)}). Is it taken or skipped?`,
      take: "Take it",
      name: (edge: Edge) => `Free edge: ${sides(edge)}`,
      joins: (edge: Edge) =>
        `The two sides of ${sides(edge)} are still in different groups, and the free edge joins them at no cost.`,
      cycle: (edge: Edge) =>
        `The two sides of ${sides(edge)} are connected already, so even a free edge would only close a loop.`,
    },
    joins: {
      prim: (edge) =>
        english`The ladder for ${edge.cost} is the cheapest way out of the visited land.`,
    } satisfies Joins as Joins,
    reasons: {
      joins: ({ edge }) =>
        english`The ladder for ${edge.cost} joins two parts that are not yet connected, and no useful ladder is cheaper.`,
      ties: ({ edge, taken }) =>
        english`It ties at ${edge.cost} with the one at ${sides(taken)}, which this strategy happens to meet first. Either gives the least total.`,
      dearer: ({ edge, taken }) =>
        english`That ladder would join two parts for ${edge.cost}, but the one at ${sides(taken)} costs only ${taken.cost}.`,
      cycle: ({ edge }) =>
        english`The two sides of ${sides(edge)} are connected already, so spending ${edge.cost} would only close a loop.`,
      free: ({ edge }) =>
        english`The step at ${sides(edge)} is only ${edge.cost}, within height, so it needs no ladder.`,
      apart: ({ edge }) =>
        english`Neither side of ${sides(edge)} is visited yet, and Prim only grows from visited land.`,
      nowhere: () => "There is no border there.",
    } satisfies Reasons as Reasons,
    queue: {
      ask: "The dashed cells wait in the queue, each marked with its steps from the region's first cell. Which can leave next?",
      cell: (at: string, distance: number) => english`${at}: ${distance} step(s) away`,
      why: (at: string, distance: number) =>
        english`A queue is first in, first out, so the nearest cells leave first. Next is ${at}, ${distance} step(s) away.`,
      ties: (cells: string) => `As near, and also right: ${cells}.`,
    },
    start:
      "Pick the line between two cells to place a ladder; pick it again to take it away. Join every region as cheaply as you can.",
    groups: (groups: number) =>
      english`${groups} parts are still apart. Where does the next ladder go?`,
    hint: (edge: Edge) =>
      english`The cheapest ladder that joins two parts costs ${edge.cost}, at ${sides(edge)}.`,
    won: (total: number) =>
      english`Every cell can be reached for ${total}, and nothing cheaper is possible.`,
    swap: (total: number, best: number, out: Edge, into: Edge) =>
      english`All joined for ${total}, but the best is ${best}. Take away the ladder for ${out.cost} at ${sides(out)}, and use the one for ${into.cost} at ${sides(into)}.`,
    status: (total: number, ladders: number, height: number) =>
      english`Your cost: ${total} · ${ladders} ladder(s) · height = ${height}`,
  },
  {
    isItTaken: (edge) =>
      korean`${sides(edge)} 사이에 비용이 ${edge.cost}인 사다리를 놓을까요, 건너뛸까요?`,
    take: "놓아요",
    skip: "건너뛰어요",
    whichIsNext: "파랗게 표시한 사다리 중 다음에는 어느 것을 놓을까요? 눌러 보세요.",
    rules: { prim: "프림은 1행 1열에서 갈 수 있는 칸을 모두 방문했어요." },
    ladder: (edge) => korean`비용이 ${edge.cost}인 사다리: ${sides(edge)}`,
    free: {
      isItTaken: (edge) => `${sides(edge)} 사이의 간선은 비용이 0이에요. 고를까요, 건너뛸까요?`,
      take: "골라요",
      name: (edge) => `비용이 0인 간선: ${sides(edge)}`,
      joins: (edge) => `${sides(edge)} 양쪽은 아직 다른 그룹이라 이 간선으로 비용 없이 이어요.`,
      cycle: (edge) => `${sides(edge)} 양쪽은 이미 이어져 있어요. 비용이 0이어도 사이클만 생겨요.`,
    },
    joins: {
      prim: (edge) =>
        korean`새 칸으로 가는 간선 중에서는 비용이 ${edge.cost}인 이 사다리가 가장 싸요.`,
    },
    reasons: {
      joins: ({ edge }) =>
        korean`비용이 ${edge.cost}인 이 사다리는 서로 다른 그룹을 이어요. 그런 사다리 중에 더 싼 것은 없어요.`,
      ties: ({ edge, taken }) =>
        korean`이 풀이는 ${sides(taken)} 사이에 먼저 놓지만, 둘 다 비용이 ${edge.cost}이라서(라서) 어느 쪽을 놓아도 최소 비용은 같아요.`,
      dearer: ({ edge, taken }) =>
        korean`그 사다리도 두 그룹을 잇지만 비용이 ${edge.cost}이에요(예요). ${sides(taken)} 사이는 ${taken.cost}이면(면) 돼요.`,
      cycle: ({ edge }) =>
        korean`${sides(edge)} 양쪽은 이미 이어져 있어요. 비용 ${edge.cost}을(를) 들여도 사이클만 생겨요.`,
      free: ({ edge }) =>
        korean`${sides(edge)} 사이는 높이 차가 ${edge.cost}뿐이라 사다리가 필요 없어요.`,
      apart: ({ edge }) =>
        korean`${sides(edge)} 양쪽 다 아직 방문하지 않았어요. 프림은 방문한 칸에 붙은 간선만 골라요.`,
      nowhere: () => "거기에는 경계가 없어요.",
    },
    queue: {
      ask: "점선으로 표시한 칸들이 큐에서 기다려요. 구석의 수는 영역의 첫 칸에서 몇 걸음인지예요. 다음에 나올 수 있는 칸은 어디일까요?",
      cell: (at, distance) => korean`${at}: ${distance}걸음`,
      why: (at, distance) =>
        korean`큐는 먼저 들어간 것이 먼저 나오니 가까운 칸부터 나와요. 다음은 ${distance}걸음 떨어진 ${at}이에요(예요).`,
      ties: (cells) => `거리가 같은 칸도 정답이에요: ${cells}.`,
    },
    start:
      "두 칸 사이를 누르면 사다리를 놓고, 다시 누르면 치워요. 모든 영역을 되도록 싸게 이어 보세요.",
    groups: (groups) =>
      korean`아직 그룹 ${groups}개로 나뉘어 있어요. 다음 사다리는 어디에 놓을까요?`,
    hint: (edge) =>
      korean`두 그룹을 잇는 가장 싼 사다리는 ${sides(edge)} 사이이고 비용은 ${edge.cost}이에요(예요).`,
    won: (total) => korean`비용 ${total}으로(로) 모든 칸을 이었어요. 이게 최소 비용이에요.`,
    swap: (total, best, out, into) =>
      korean`비용 ${total}으로(로) 다 이었지만 최소 비용은 ${best}이에요(예요). ${sides(out)} 사이의 사다리(비용 ${out.cost})를 ${sides(into)} 사이(비용 ${into.cost})로 옮겨 보세요.`,
    status: (total, ladders, height) =>
      korean`내 비용: ${total} · 사다리 ${ladders}개 · height = ${height}`,
  },
);
