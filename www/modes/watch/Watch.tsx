import { isMistake, strategyName } from "../../kit/facts.js";
import { progressIn } from "../../platform/progress.js";
import { presenting } from "../../platform/settings.js";
import { CodePanel } from "../../player/CodePanel.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Lanes } from "../../player/Lane.js";
import { isShown, Layout } from "../../player/Layout.js";
import { StatePanel } from "../../player/StatePanel.js";
import { RivalMenu, StrategyMenu, Toolbar } from "../../player/Toolbar.js";
import { Transport } from "../../player/Transport.js";
import type { Workspace } from "../../player/workspace.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import { useWorkspacePlayback } from "./follow.js";

const loadRace = () => import("./Race.js");

export function Watch({ workspace }: { workspace: Workspace }) {
  const playback = useWorkspacePlayback(workspace);
  const { lesson, rival, tracks } = playback;
  const mistake = tracks.find(({ strategy }) => isMistake(lesson, strategy))?.strategy;
  const input = !presenting.value && <InputPanel workspace={workspace} />;
  const side = (
    <>
      {isShown("state") && <StatePanel playback={playback} />}
      {isShown("code") && <CodePanel playback={playback} />}
      {input}
    </>
  );
  return (
    <>
      <Layout class={rival && "racing"} side={rival ? undefined : side}>
        <Toolbar workspace={workspace}>
          <StrategyMenu workspace={workspace} />
          <RivalMenu workspace={workspace} />
          {lesson.learn && !progressIn(lesson.id).chapter && (
            <button
              type="button"
              class="link newcomer"
              onClick={() => workspace.choose({ mode: "learn" })}
            >
              {words().newcomer}
            </button>
          )}
        </Toolbar>
        {mistake && (
          <Loaded load={loadRace}>
            {({ MistakeBar }) => (
              <MistakeBar workspace={workspace} playback={playback} mistake={mistake} />
            )}
          </Loaded>
        )}
        <Lanes playback={playback} />
        <Transport playback={playback} />
      </Layout>
      {rival && (
        <div class="below">
          <Loaded load={loadRace}>{({ Tally }) => <Tally playback={playback} />}</Loaded>
          {isShown("state") &&
            tracks.map((track, at) => (
              <StatePanel
                key={at}
                playback={playback}
                track={track}
                title={`${words().panels.state}: ${strategyName(lesson, track.strategy)}`}
              />
            ))}
          {isShown("code") && <CodePanel playback={playback} />}
          {input}
        </div>
      )}
    </>
  );
}
