import { InputPanel } from "../../player/input/InputPanel.js";
import { Layout } from "../../player/Layout.js";
import { Toolbar } from "../../player/Toolbar.js";
import type { Workspace } from "../../player/workspace.js";
import { Button } from "../../ui/controls.js";
import { IconButton } from "../../ui/Icon.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import "../modes.css";

export default function Edit({ workspace }: { workspace: Workspace }) {
  const { lesson, document, isDrawing } = workspace;
  const [undo, redo] = [() => document.undo(), () => document.redo()];
  useKeys({ "Ctrl+Z": undo, "Ctrl+Y": redo, "Ctrl+Shift+Z": redo });
  if (!lesson.edit) return null;
  return (
    <Layout class="slim" side={<InputPanel workspace={workspace} />}>
      <Toolbar workspace={workspace}>
        <IconButton
          icon="undo"
          label={words().undo}
          disabled={document.past.value.length === 0}
          onClick={undo}
        />
        <IconButton
          icon="redo"
          label={words().redo}
          disabled={document.future.value.length === 0}
          onClick={redo}
        />
        <Button primary onClick={() => (isDrawing.value = false)}>
          {words().input.done}
        </Button>
      </Toolbar>
      <div class="lane card">
        <Loaded load={lesson.edit}>
          {({ default: Editor }) => (
            <Editor
              lesson={lesson}
              input={document.input}
              change={(input, gesture) => document.draw(input, gesture)}
            />
          )}
        </Loaded>
      </div>
    </Layout>
  );
}
