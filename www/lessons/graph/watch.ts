import type { Program, Staging, Watching } from "../../kit/lesson.js";
import { forestPicture } from "../../kit/views/forest.js";
import { graphPicture } from "../../kit/views/graph.js";
import { heapPicture } from "../../kit/views/heap.js";
import { heldAs, staged } from "../../kit/views/staged.js";
import { catalogue } from "../../words/catalogue.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const words = catalogue(en, ko);
const edges = (list: string) => ({ text: list.replaceAll(", ", "\n") });

type Line = keyof typeof en.code;

const kruskal = (...decision: Line[]): Program<Line> => [
  "Sorted",
  "Considered",
  decision,
  "Spanned",
];

const picture: Staging<"graph"> = (scene, before) => {
  const graph = heldAs<"graph", "graph">(scene, "graph");
  const { nodes, edges } = graph.contents;
  return graphPicture(graph, before && heldAs<"graph", "graph">(before, "graph"), {
    part: words().part(nodes.length, graph.total, edges.length, scene.input.edges.length),
    empty: words().empty,
  });
};

const lesson: Watching<"graph", typeof en> = {
  examples: {
    tour: edges("A B 4, A C 2, B C 3, B D 8, C E 9, D E 1, D F 5, E F 6, E G 11, F G 10, B E 7"),
    tall: { recipe: "chain.8.1" },
    compression: edges("A B 1, C D 2, E F 3, G H 4, B C 5, F G 6, D E 7, H A 8, H C 9, H I 10"),
    ties: edges("A B 5, B C 5, C D 5, D A 5, A E 5, B E 5, C E 5, D E 5"),
    parallel: edges("A B 6, A B 2, A B 4, B B 1, B C 5, C A 3, C D 7"),
    apart: edges("A B 3, B C 1, C A 2, D E 4, E F 6, F D 5, G H 7"),
    towns: edges(
      "서울 원주 9, 서울 대전 14, 원주 강릉 10, 원주 대구 17, 대전 원주 12, 대전 전주 7, 대전 대구 13, 전주 광주 8, 광주 부산 20, 대구 부산 9, 전주 대구 15",
    ),
    largest: { recipe: "random.10000.1" },
  },
  words,
  programs: {
    kruskal: kruskal("RootFound", "Compressed", "Rejected", "Accepted"),
    "plain-union": kruskal("RootFound", "Rejected", "Accepted_plain"),
    prim: ["growing", ["Offered", "Seeded", "pop", ["Dropped", "Grown"]], "Spanned"],
  },
  strip: ["sorted", "next"],
  milestones: ["Accepted", "Grown"],
  plotSizes: [100, 1000, 2000, 3000, 4000, 5000],
  preview: { level: "decision", speed: 1.2, from: 13 },
  ownFaults: ["no-weight", "bad-weight", "bad-counts", "directed-edge", "too-many-nodes"],
  stages: {
    graph: picture,
    forest: staged("forest", forestPicture),
    heap: staged("heap", heapPicture),
  },
  // Two union-finds take the same edges, so their race is told by the forests.
  follow: ({ step }, isRacing) => ({
    phase: isRacing ? "forest" : "graph",
    step:
      step?.kind === "Compressed" || (step?.kind === "RootFound" && step.hops > 0)
        ? "forest"
        : undefined,
  }),
};

export default lesson;
