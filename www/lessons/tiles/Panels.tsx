import type { PanelProps } from "../../player/lesson.js";
import { Chips, Part } from "../../player/StatePanel.js";
import { listed } from "../../words/grammar.js";
import { tilesLeft } from "./board.js";
import { words } from "./words.js";

/** A binary heap in array order, drawn as its tree. */
function HeapTree({ letters }: { letters: string }) {
  const spot = (index: number) => {
    const depth = Math.floor(Math.log2(index + 1));
    return { x: (380 * (index + 1.5 - 2 ** depth)) / 2 ** depth, y: 12 + depth * 24 };
  };
  const nodes = [...letters].map((letter, index) => ({
    letter,
    ...spot(index),
    parent: spot(Math.max(0, index - 1) >> 1),
  }));
  return (
    <svg
      class="diagram"
      viewBox={`0 0 380 ${Math.max(48, (nodes.at(-1)?.y ?? 0) + 12)}`}
      role="img"
      aria-label={listed(letters) || "–"}
    >
      {nodes.map(({ letter, x, y, parent }) => (
        <line key={letter} x1={x} y1={y} x2={parent.x} y2={parent.y} />
      ))}
      {nodes.map(({ letter, x, y }, index) => (
        <g key={letter}>
          <circle cx={x} cy={y} r="10" class={index === 0 ? "now" : ""} />
          <text x={x} y={y}>
            {letter}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Panels({ scene: { input, state, step, strategy } }: PanelProps<"tiles">) {
  const { panels, blocked } = words();
  const { bound } = state;
  const now = (item: string) => step && "letter" in step && item[0] === step.letter && "now";
  const left = new Set(tilesLeft(input, state.order).map(({ letter }) => letter));
  const order = (
    <Part title={panels.order}>
      <Chips items={state.order} tone={now} />
    </Part>
  );
  if (state.stuck.length > 0) {
    return (
      <>
        {order}
        <Part title={panels.stuck}>
          {state.stuck.map((pair) => (
            <p key={pair.letter}>{blocked(pair)}</p>
          ))}
        </Part>
      </>
    );
  }
  return (
    <>
      <div class="parts">
        <Part title={panels.free}>
          <Chips
            items={state.free.map(({ letter }) => `${letter} ✓`)}
            tone={(item) => now(item) || "good"}
          />
        </Part>
        {order}
      </div>
      {(strategy === "bounded" || strategy === "heap") && (
        <Part title={panels.bound(bound)}>
          <Chips
            items={[...left].sort()}
            tone={(letter) => (bound && letter > bound ? "passed" : letter === bound && "good")}
          />
        </Part>
      )}
      {strategy === "heap" && (
        <Part title={panels.heap}>
          <HeapTree letters={state.heap} />
        </Part>
      )}
      {strategy === "indexed" && (
        <>
          <Part title={panels.due}>
            <Chips items={state.due} tone={now} />
          </Part>
          <Part title={panels.waits}>
            <Chips
              items={state.waits.map(
                ({ letter, on }) => `${letter} → ${listed(on) || panels.walls}`,
              )}
              tone={(item) => now(item) || "info"}
            />
          </Part>
        </>
      )}
    </>
  );
}
