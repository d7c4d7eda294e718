import type { Exercises } from "../../kit/exercises.js";
import { ownOf } from "../../kit/scene.js";
import { between, shape } from "../../kit/stage/pen.js";
import { centreOf, type Viewport } from "../../kit/stage/picture.js";
import type { Edge } from "../../lib/index.js";
import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";
import { gridOf } from "./land.js";
import { practiceWords } from "./practice/words.js";

const CELLS_IN_A_COLUMN = 6;
const RING_GAP = 0.55;

const paperWords = catalogue(
  {
    task: (height: number) =>
      english`With height = ${height}, draw the ladders and write their least total cost.`,
    total: (total: number) => english`total ${total}`,
    ties: "Each is the cheapest that joins two parts. Other ladders that join all for the same total are right too.",
    given: (height: number) =>
      english`height = ${height}. Ladders with no ring are already placed.`,
    freeSoFar: "The white lines are the free edges taken so far.",
    whichIsNext: "Which of the ringed ladders can be taken next?",
  },
  {
    task: (height) => korean`height = ${height}일 때 사다리를 그려 넣고 최소 비용을 쓰세요.`,
    total: (total) => korean`합계 ${total}`,
    ties: "매번 떨어진 두 곳을 잇는 가장 싼 사다리를 놓아요. 같은 비용으로 모두 잇는다면 다른 자리에 놓아도 정답이에요.",
    given: (height) => korean`height = ${height}. 동그라미가 없는 사다리는 이미 놓은 것이에요.`,
    freeSoFar: "흰 선은 지금까지 고른 비용 0인 간선이에요.",
    whichIsNext: "동그라미 친 사다리 중 다음에 놓을 수 있는 것은 어느 것일까요?",
  },
);

/** Open where the ladder's cost is written. */
function ring(view: Viewport, { from, to }: Edge): void {
  const { x, y } = between(centreOf(view, from), centreOf(view, to), 0.5);
  const cost = from.row === to.row ? -Math.PI / 2 : 0;
  shape(view, { stroke: view.palette.ink, width: 2 }, (path) =>
    path.arc(x, y, view.scale * 0.28, cost + RING_GAP, cost - RING_GAP),
  );
}

const exercises: Exercises<"terrain"> = {
  firstEdition: [
    ["noise", 3],
    ["hills", 4],
    ["hills", 3],
    ["terraces", 4],
  ],
  makers: [
    ["noise", 3],
    ["noise", 4],
    ["hills", 4],
    ["terraces", 4],
    ["terraces", 5],
  ],
  columns: (input) =>
    Math.ceil(Math.max(gridOf(input).rows, gridOf(input).cols) / CELLS_IN_A_COLUMN),
  task: ({ height = 0 }) => paperWords().task(height),
  working: ({ step }) =>
    step?.kind === "LadderAccepted"
      ? `${practiceWords().ladder(step.edge)} (${paperWords().total(step.total)})`
      : "",
  closing: ({ state }) => (state.ladders > 0 ? [paperWords().ties] : []),
  ask(scene, { pick, edges }) {
    const [own, shared, { land, height = 0 }] = [paperWords(), practiceWords(), scene.input];
    const given = [own.given(height), ownOf(shared.rules, scene)];
    const gist = JSON.stringify([land, height, edges.map(({ id }) => id)]);
    const overlay = (view: Viewport) => {
      for (const edge of edges) if (edge.cost) ring(view, edge);
    };
    const said = (...sentences: (string | undefined)[]) => sentences.filter(Boolean).join(" ");
    const [edge] = edges;
    if (pick || !edge) {
      const options = edges.map((edge) => ({ label: shared.ladder(edge), guess: edge.id }));
      return { text: said(...given, own.whichIsNext), options, gist, overlay };
    }
    const { isItTaken, take } = edge.cost ? shared : shared.free;
    const options = [{ label: take, guess: edge.id }, { label: shared.skip }];
    const rules = edge.cost ? given : [own.freeSoFar];
    return { text: said(...rules, isItTaken(edge)), options, gist, overlay };
  },
  spacing: Number.POSITIVE_INFINITY,
};

export default exercises;
