// The exchange argument, drawn on the hillside's graph at the moment when R1–R4 is taken.

import type { Staging } from "../../../kit/lesson.js";
import { graphPicture } from "../../../kit/views/graph.js";
import { heldAs } from "../../../kit/views/staged.js";
import type { GraphEdge, Role, Status } from "../../../lib/index.js";
import { edgeKey } from "../land.js";

/** Borders by id: a spanning tree that crosses the cut by a dearer edge, and the loop with ours. */
export const RIVAL = { dearer: 35, onLoop: 17, others: [20, 23, 38, 70, 72] };

const supposing =
  (isExchanged: boolean): Staging<"terrain"> =>
  (scene) => {
    const graph = heldAs<"graph", "terrain">(scene, "graph");
    function suppose(edge: GraphEdge): GraphEdge {
      const is = (...ids: number[]) => ids.map(edgeKey).includes(edge.item.key ?? "");
      const as = (status: Status, role: Role = "plain", isCurrent = false) => ({
        ...edge,
        role,
        item: { ...edge.item, status, isCurrent },
      });
      if (is(RIVAL.dearer)) return isExchanged ? as("rejected", "plain", true) : as("accepted");
      if (isExchanged && (edge.item.isCurrent || is(RIVAL.onLoop))) return as("accepted", "loop");
      return as(is(RIVAL.onLoop, ...RIVAL.others) ? "accepted" : "undecided");
    }
    const nodes = graph.contents.nodes.map((node) => ({
      ...node,
      isInside: node.isInside && !isExchanged,
      item: { ...node.item, isCurrent: false },
    }));
    const edges = graph.contents.edges.map(suppose);
    return graphPicture({ ...graph, contents: { ...graph.contents, nodes, edges } });
  };

export const [rivalTree, exchanged] = [supposing(false), supposing(true)];
