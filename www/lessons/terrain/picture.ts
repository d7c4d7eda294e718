import { type Scene, viewOf } from "../../kit/scene.js";
import type { Picture } from "../../kit/stage/picture.js";
import type { Step } from "../../lib/index.js";
import { type Crossing, landPicture } from "./draw.js";

function crossingOf(
  step: Step<"terrain"> | undefined,
  { state }: Scene<"terrain">,
): Crossing | undefined {
  switch (step?.kind) {
    case "Joined":
      return { ...step, tone: "good" };
    case "TooSteep":
      return { ...step, tone: "bad" };
    case "EdgeFound":
    case "Considered":
      return { ...step.edge, tone: "now" };
    case "Offered":
      return { ...step.edge, cost: step.edge.cost || undefined, tone: "now" };
    case "RootFound":
    case "Compressed": {
      const current = state.edges.find(({ fate }) => fate === "current");
      return current && { ...current.edge, tone: "now" };
    }
    case "Walked":
    case "LadderAccepted":
    case "Climbed":
      return {
        ...step.edge,
        cost: step.kind === "Walked" ? undefined : step.edge.cost,
        tone: "good",
      };
    case "Stale":
    case "LadderRejected":
    case "LadderSkipped":
    case "Needless":
      return {
        ...step.edge,
        cost: step.kind === "Stale" ? undefined : step.edge.cost,
        tone: "bad",
      };
    default:
      return undefined;
  }
}

export function picture(scene: Scene<"terrain">): Picture {
  const { input, step, peek, strategy } = scene;
  const crossing = crossingOf(step, scene);
  return landPicture(input, {
    peek,
    owner: strategy,
    // One tint for everything would hide the regions in the final picture.
    byGroup: step?.kind !== "Connected" || step.groups > 1,
    named: viewOf(scene, "regions") !== undefined,
    cell: step && "at" in step ? step.at : undefined,
    crossings: crossing && [crossing],
  });
}
