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
    whichIsNext: "Which of the marked ladders is taken next? Pick it.",
    ladder: (edge: Pick<Edge, "from" | "to" | "cost">) =>
      english`Ladder for ${edge.cost}: ${sides(edge)}`,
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
      korean`${sides(edge)} 사이, 비용이 ${edge.cost}인 사다리 차례예요. 놓을까요?`,
    take: "놓아요",
    skip: "건너뛰어요",
    whichIsNext: "표시된 사다리 중 다음에 놓는 것은 무엇일까요? 눌러 보세요.",
    ladder: (edge) => korean`비용 ${edge.cost}의 사다리: ${sides(edge)}`,
    joins: {
      prim: (edge) =>
        korean`비용이 ${edge.cost}인 사다리가 방문한 땅 밖으로 나가는 가장 싼 간선이에요.`,
    },
    reasons: {
      joins: ({ edge }) =>
        korean`비용이 ${edge.cost}인 사다리는 떨어진 두 덩어리를 연결해요. 쓸모 있는 것 중에 더 싼 사다리는 없어요.`,
      ties: ({ edge, taken }) =>
        korean`이 풀이가 먼저 만나는 ${sides(taken)} 사이의 사다리와 비용이 ${edge.cost}으로(로) 같아요. 어느 쪽을 놓아도 최소예요.`,
      dearer: ({ edge, taken }) =>
        korean`그 사다리도 두 덩어리를 잇지만 비용이 ${edge.cost}이에요(예요). ${sides(taken)} 사이는 ${taken.cost}이면(면) 돼요.`,
      cycle: ({ edge }) =>
        korean`${sides(edge)} 양쪽은 이미 이어져 있어요. ${edge.cost}을(를) 써 봐야 사이클만 생겨요.`,
      free: ({ edge }) =>
        korean`${sides(edge)} 사이는 높이 차가 ${edge.cost}뿐이라 사다리가 필요 없어요.`,
      apart: ({ edge }) =>
        korean`${sides(edge)} 양쪽 다 아직 방문하지 않았어요. 프림은 방문한 땅에서만 뻗어 나가요.`,
      nowhere: () => "거기에는 경계가 없어요.",
    },
    start:
      "두 칸 사이를 누르면 사다리를 놓고, 다시 누르면 치워요. 모든 영역을 되도록 싸게 이어 보세요.",
    groups: (groups) =>
      korean`아직 ${groups}덩어리로 떨어져 있어요. 다음 사다리는 어디에 놓을까요?`,
    hint: (edge) =>
      korean`두 덩어리를 잇는 가장 싼 사다리는 ${sides(edge)} 사이이고 비용은 ${edge.cost}이에요(예요).`,
    won: (total) => korean`비용 ${total}으로(로) 모든 칸을 이었어요. 이보다 싸게는 안 돼요.`,
    swap: (total, best, out, into) =>
      korean`비용 ${total}으로(로) 다 이었지만 최소는 ${best}이에요(예요). ${sides(out)} 사이의 ${out.cost}짜리를 치우고 ${sides(into)} 사이의 ${into.cost}짜리를 놓아 보세요.`,
    status: (total, ladders, height) =>
      korean`내 비용: ${total} · 사다리 ${ladders}개 · height = ${height}`,
  },
);
