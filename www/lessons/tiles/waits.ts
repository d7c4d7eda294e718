import type { Staging } from "../../kit/lesson.js";
import { graphPicture } from "../../kit/views/graph.js";
import { emptyPicture } from "../../kit/views/nodes.js";
import { heldAs } from "../../kit/views/staged.js";
import { words } from "./words.js";

/** Who waits for whom: the kit's graph, in this lesson's words. */
export const waitsPicture: Staging<"tiles"> = (scene, before) => {
  const text = words().waits;
  const graph = heldAs<"graph", "tiles">(scene, "waits");
  if (graph.total === 0) return emptyPicture(text.empty);
  const earlier = before && heldAs<"graph", "tiles">(before, "waits");
  return {
    ...graphPicture(graph, earlier, { nameOf: ({ name }) => name.replace("*", text.wall) }),
    legend: [
      { shape: "disc", fill: "goodSoft", stroke: "good", text: text.free },
      { shape: "disc", stroke: "muted", text: text.due },
      { shape: "disc", fill: "infoSoft", stroke: "info", text: text.waiting },
      { shape: "line", stroke: "muted", text: text.arrow },
      { shape: "line", stroke: "bad", dashed: true, text: text.walled },
    ],
  };
};
