import { signal } from "@preact/signals";
import { strategyName } from "../kit/facts.js";
import type { Track } from "../kit/track.js";
import { isPhone } from "../platform/settings.js";
import { Button } from "../ui/controls.js";
import { words } from "../words/index.js";
import { CodePanel } from "./CodePanel.js";
import { DataPanel } from "./DataPanel.js";
import type { Playback } from "./playback.js";
import { Beside } from "./stages.js";

const chosenPane = signal<"beside" | "code" | "data">("beside");

/** One panel at a time: the code, the data as text or, on a phone, a second picture. */
export function Panes({ playback, track = playback.main }: { playback: Playback; track?: Track }) {
  const { panels } = words();
  const hasBeside = isPhone.value && playback.besideOf(track, track.frame.peek().scene).length > 0;
  const panes = (["beside", "code", "data"] as const).filter((id) => id !== "beside" || hasBeside);
  const pane = panes.find((id) => id === chosenPane.value) ?? "code";
  return (
    <div class="card panes">
      <div class="row pane-tabs">
        {panes.map((id) => (
          <Button key={id} pressed={id === pane} onClick={() => (chosenPane.value = id)}>
            {panels[id]}
          </Button>
        ))}
        {playback.rival && <b>{strategyName(track.lesson, track.strategy)}</b>}
      </div>
      {pane === "beside" && <Beside playback={playback} track={track} most={1} />}
      {pane === "code" && <CodePanel playback={playback} track={track} />}
      {pane === "data" && <DataPanel playback={playback} track={track} />}
    </div>
  );
}
