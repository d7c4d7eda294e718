import { isMistake } from "../../kit/facts.js";
import { progressIn } from "../../platform/progress.js";
import { isPhone, presenting, wantsCode } from "../../platform/settings.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Lanes } from "../../player/Lane.js";
import { Layout } from "../../player/Layout.js";
import { Panes } from "../../player/Panes.js";
import { Beside } from "../../player/stages.js";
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
  const hasSide = !rival && (!presenting.value || wantsCode.value);
  const side = (
    <>
      {!isPhone.value && <Beside playback={playback} track={playback.main} />}
      <Panes playback={playback} />
      {input}
    </>
  );
  return (
    <>
      <Layout class={rival ? "racing" : "watching"} side={hasSide ? side : undefined}>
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
        <Lanes playback={playback} isAlone={hasSide} />
        <Transport playback={playback} />
      </Layout>
      {rival && !presenting.value && (
        <div class="below">
          <Loaded load={loadRace}>{({ Tally }) => <Tally playback={playback} />}</Loaded>
          {tracks.map((track, at) => (
            <Panes key={at} playback={playback} track={track} />
          ))}
          {input}
        </div>
      )}
    </>
  );
}
