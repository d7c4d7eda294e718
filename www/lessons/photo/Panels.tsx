import type { Remembered } from "../../lib/index.js";
import type { PanelProps, Scene } from "../../player/lesson.js";
import { Chips, Part } from "../../player/StatePanel.js";
import { figure } from "../../words/grammar.js";
import { Gallery } from "./Gallery.js";
import { castOf } from "./group.js";
import "./photo.css";
import { words } from "./words.js";

const CONDITIONS_SHOWN = 8;

function Conditions({ input, state, step }: Scene<"photo">) {
  const current = step && "condition" in step ? step.condition : -1;
  const first = Math.max(0, current - (current % CONDITIONS_SHOWN));
  const shown = input.data.slice(first, first + CONDITIONS_SHOWN).map((text, at) => {
    const met = state.gaps.find(({ condition }) => condition === first + at)?.met;
    const isBroken = met === false || (first + at === current && step?.kind === "Doomed");
    return {
      text: isBroken ? `${text} ✕` : met ? `${text} ✓` : text,
      tone: isBroken ? "bad" : met ? "good" : "",
    };
  });
  return (
    <Chips
      items={shown.map(({ text }) => text)}
      total={input.data.length}
      tone={(_, at) => `${shown[at]?.tone} ${first + at === current ? "now" : ""}`}
    />
  );
}

/** Each person still to stand, with a dot for each seat left: filled if they may take it. */
function MemoRow({ entry, isCurrent }: { entry: Remembered; isCurrent: boolean }) {
  const people = [...entry.people];
  const seats = (bits = 0) => people.map((_, seat) => ((bits >> seat) & 1 ? "●" : "·")).join("");
  return (
    <li class={isCurrent ? "chip now" : "chip info"}>
      <span>#{figure(entry.entry + 1)}</span>
      <span>{people.map((person, at) => `${person}${seats(entry.seats[at])}`).join(" ")}</span>
      <b>{figure(entry.ways)}</b>
    </li>
  );
}

export function Panels(props: PanelProps<"photo">) {
  const { input, state, step, strategy } = props.scene;
  const { panels } = words();
  return (
    <>
      <Part title={panels.conditions} class="inline">
        <Conditions {...props.scene} />
      </Part>
      <Part title={panels.stack} class="inline">
        <Chips
          items={[...state.line].map((person, seat) => `${seat + 1}:${person}`)}
          tone={(_, at) => at === state.line.length - 1 && "now"}
        />
      </Part>
      {strategy === "memo" && (
        <Part title={panels.memo(state.entries)}>
          <ol class="memo">
            {state.memo.map((entry) => (
              <MemoRow
                key={entry.entry}
                entry={entry}
                isCurrent={step !== undefined && "entry" in step && step.entry === entry.entry}
              />
            ))}
          </ol>
        </Part>
      )}
      <Part title={panels.gallery(state.gallery, state.count)} class="fill">
        <Gallery {...props} people={castOf(input).length} />
      </Part>
    </>
  );
}
