import { type Scene, viewOf } from "../../kit/scene.js";
import type { LegendEntry, Picture } from "../../kit/stage/picture.js";
import { call } from "../../lib/engine.js";
import type { Step } from "../../lib/index.js";
import { type Crossing, landPicture } from "./draw.js";
import { crossingAt, TONES, WOOD } from "./ladders.js";
import { cellCount, groupCount, joinsCells } from "./nodes.js";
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
    case "EdgeListed":
    case "Considered":
    case "Offered":
      return crossingAt(step.edge, "now");
    case "RootFound":
    case "Compressed": {
      const current = state.edges.find(({ fate }) => fate === "current");
      return current && crossingAt(current.edge, "now");
    }
    case "Walked":
    case "LadderAccepted":
    case "Climbed":
    case "FreeTaken":
      return crossingAt(step.edge, "good");
    case "Stale":
    case "LadderRejected":
    case "LadderSkipped":
    case "Needless":
    case "FreeSkipped":
      return crossingAt(step.edge, "bad");
    default:
      return undefined;
  }
}

/** Past this many cells the whole land is seen from afar. */
const FAR = 900;
/** The legend lies on the page, where the dark theme would hide the wood itself. */
const PALE_WOOD = "#a5622e";
const GREY = "#c4c5c8";

export const isFar = (scene: Scene<"terrain">): boolean => cellCount(scene) > FAR;

/** While free edges join the cells, before the regions have formed. */
function growingLegend(scene: Scene<"terrain">): LegendEntry[] {
  const text = words().legend;
  const hasGroups = groupCount(scene) < cellCount(scene);
  const entries: (LegendEntry | false)[] = [
    hasGroups && { shape: "hues", text: text.group },
    { shape: "box", fill: GREY, stroke: "line", text: text.alone },
    scene.state.phase === 2 && { shape: "line", stroke: TONES.offered, text: text.listed },
    hasGroups && !isFar(scene) && { shape: "line", stroke: "line", text: text.free },
  ];
  return entries.filter((entry) => entry !== false);
}

function legendOf(scene: Scene<"terrain">, byGroup: boolean, isCrowded: boolean): LegendEntry[] {
  const { state } = scene;
  const text = words().legend;
  const hasUnvisited = state.reached < cellCount(scene);
  const isFlooding = state.phase === 1;
  const far = isFar(scene);
  const entries: (LegendEntry | false)[] = [
    state.reached > 0 && { shape: "hues", text: byGroup ? text.group : text.region },
    (hasUnvisited || !far) && {
      shape: "box",
      fill: GREY,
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
  const byGroup = !(named || joinsCells(scene)) || isCrowded;
  const isGrowing = joinsCells(scene) && state.regions === 0;
  return {
    ...landPicture(input, {
      peek,
      owner: strategy,
      byGroup,
      named,
      cell: step && "at" in step ? step.at : undefined,
      crossings: crossing && [crossing],
    }),
    legend: isGrowing ? growingLegend(scene) : legendOf(scene, byGroup, isCrowded),
  };
}
