import { cover } from "../../kit/lesson.js";
import { catalogue } from "../../words/catalogue.js";

export const graph = cover({
  id: "graph",
  title: catalogue(
    { name: "Graphs", note: "Kruskal and Prim on any graph, and what keeps union-find fast." },
    {
      name: "신장 트리",
      note: "내 그래프로 크루스칼과 프림을 돌려 보고, 경로 압축이 왜 필요한지 봐요.",
    },
  ),
  watch: () => import("./watch.js"),
});
