import { presenting } from "../../platform/settings.js";
import { InputPanel } from "../../player/input/InputPanel.js";
import { Layout } from "../../player/Layout.js";
import { Toolbar } from "../../player/Toolbar.js";
import type { Workspace } from "../../player/workspace.js";
import { Game } from "./Game.js";

export default function Play({ workspace }: { workspace: Workspace }) {
  return (
    <Layout class="slim" side={!presenting.value && <InputPanel workspace={workspace} secret />}>
      <Toolbar workspace={workspace} />
      <Game
        workspace={workspace}
        input={workspace.document.input}
        onWatch={() => workspace.choose({ mode: "watch" }, 0)}
      />
    </Layout>
  );
}
