import { type Scene, viewOf } from "../../kit/scene.js";
import type { LegendEntry, Picture } from "../../kit/stage/picture.js";
import { call } from "../../lib/engine.js";
import type { Step } from "../../lib/index.js";
import { type Crossing, landPicture } from "./draw.js";
import { TONES, WOOD } from "./ladders.js";
import { gridOf } from "./land.js";
import { words } from "./words.js";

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

/** Past this many cells the whole land is seen from afar. */
const FAR = 900;
/** The legend lies on the page, where the dark theme would hide the wood itself. */
const PALE_WOOD = "#a5622e";

export const isFar = ({ input }: Scene<"terrain">): boolean =>
  gridOf(input).rows * gridOf(input).cols > FAR;

function legendOf(scene: Scene<"terrain">, byGroup: boolean, isCrowded: boolean): LegendEntry[] {
  const { input, state } = scene;
  const text = words().legend;
  const hasUnvisited = state.reached < gridOf(input).rows * gridOf(input).cols;
  const isFlooding = state.phase === 1;
  const far = isFar(scene);
  const entries: (LegendEntry | false)[] = [
    state.reached > 0 && { shape: "hues", text: byGroup ? text.group : text.region },
    (hasUnvisited || !far) && {
      shape: "box",
      fill: "#c4c5c8",
      stroke: "line",
      text: hasUnvisited ? text.unvisited : text.shade,
    },
    hasUnvisited &&
      state.reached > 0 && { shape: "box", stroke: TONES.now, dashed: true, text: text.waiting },
    isFlooding && { shape: "disc", stroke: "muted", text: far ? text.bands : text.layers },
    state.phase === 2 && { shape: "line", stroke: TONES.offered, text: text.listed },
    state.ladders > 0 && {
      shape: "disc",
      fill: WOOD,
      stroke: "line",
      text: far && isCrowded ? text.denseLadders : text.ladder,
    },
    state.ladders > 0 &&
      !(far && isCrowded) && { shape: "line", stroke: far ? PALE_WOOD : "line", text: text.tree },
  ];
  return entries.filter((entry) => entry !== false);
}

export function picture(scene: Scene<"terrain">): Picture {
  const { input, state, step, peek, strategy } = scene;
  const crossing = crossingOf(step, scene);
  const named = viewOf(scene, "regions") !== undefined;
  const isCrowded = state.regions > call((engine) => engine.crowdedLand());
  const byGroup = !named || isCrowded;
  return {
    ...landPicture(input, {
      peek,
      owner: strategy,
      byGroup,
      named,
      cell: step && "at" in step ? step.at : undefined,
      crossings: crossing && [crossing],
    }),
    legend: legendOf(scene, byGroup, isCrowded),
  };
}
