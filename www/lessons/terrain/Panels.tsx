import type { Listed, Step } from "../../lib/index.js";
import type { PanelProps, Scene } from "../../player/lesson.js";
import { Chips, Part } from "../../player/StatePanel.js";
import { figure } from "../../words/grammar.js";
import { coordinates } from "../../words/places.js";
import { Forest, RegionGraph } from "./diagrams.js";
import { regionName } from "./land.js";
import "./terrain.css";
import { words } from "./words.js";

/** Past this, a snapshot holds only the parts of the graph and the forest that are in use. */
const FEW_REGIONS = 14;
const SIGNS = { waiting: "", current: "◀", taken: "✓", passed: "✕" };

function EdgeList({ edges }: { edges: Listed[] }) {
  return (
    <ol class="edges">
      {edges.map(({ index, edge, joins, fate }, at) => (
        <li key={at} class={fate}>
          <small>{index < 99 && index + 1}</small>
          <span>
            {joins
              ? joins.map(regionName).join("–")
              : `${coordinates(edge.from)} → ${coordinates(edge.to)}`}
          </span>
          <b>{figure(edge.cost)}</b>
          <span>{SIGNS[fate]}</span>
        </li>
      ))}
    </ol>
  );
}

/** The regions that a step is about; for a find, the whole climb. */
function litRegions(step: Step<"terrain"> | undefined, { state }: Scene<"terrain">): number[] {
  if (step?.kind === "LadderAccepted") return [step.kept, step.merged];
  if (step && "a" in step) return [step.a, step.b];
  if (step?.kind !== "RootFound" && step?.kind !== "Compressed") return [];
  const climb = [step.region];
  for (const region of climb) {
    const parent = state.forest.find((node) => node.region === region)?.parent ?? region;
    if (parent !== region) climb.push(parent);
  }
  return climb;
}

export function Panels({ scene }: PanelProps<"terrain">) {
  const { state, step, strategy } = scene;
  const { panels } = words();
  if (strategy === "prim") {
    return (
      <Part title={panels.frontier(state.listed)}>
        <EdgeList edges={state.edges} />
      </Part>
    );
  }
  if (state.phase < 2) {
    const isNew = (_: string, at: number) =>
      step?.kind === "Joined" && at === state.waiting - 1 && "now";
    return (
      <Part title={panels.queue}>
        <Chips items={state.queue.map(coordinates)} total={state.waiting} tone={isNew} />
      </Part>
    );
  }
  const lit = litRegions(step, scene);
  const isPartial = state.regions > FEW_REGIONS;
  const current = state.edges.find(({ fate }) => fate === "current")?.joins;
  return (
    <>
      <div class="parts">
        <Part title={state.phase === 2 ? panels.found(state.listed) : panels.sorted(state.listed)}>
          <EdgeList edges={state.edges} />
        </Part>
        <Part title={isPartial ? panels.nearGraph : panels.graph}>
          <RegionGraph
            edges={state.graph}
            lit={current ?? (step && "a" in step ? [step.a, step.b] : [])}
          />
        </Part>
      </div>
      {state.phase > 2 && strategy !== "both-touched" && (
        <Part title={isPartial ? panels.nearForest : panels.forest}>
          <Forest forest={state.forest} lit={lit} />
        </Part>
      )}
    </>
  );
}
