import { untracked } from "@preact/signals";
import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Lesson } from "../kit/lesson.js";
import { Embed } from "../modes/watch/Embed.js";
import { Watch } from "../modes/watch/Watch.js";
import { engineEpoch } from "../platform/engine.js";
import { isEmbedded, visit } from "../platform/visit.js";
import { InputPanel } from "../player/input/InputPanel.js";
import { useFileDrops } from "../player/input/OpenFile.js";
import { Layout } from "../player/Layout.js";
import { Workspace } from "../player/workspace.js";
import { Button } from "../ui/controls.js";
import { Loaded } from "../ui/Loaded.js";
import { explain } from "../words/explain.js";
import { words } from "../words/index.js";
import { Header } from "./Header.js";

type Loader = () => Promise<{ default: ComponentType<{ workspace: Workspace }> }>;

/** Everything but watching is fetched when it is opened. */
const MODE_LOADERS = {
  learn: () => import("../modes/learn/Learn.js"),
  predict: () => import("../modes/predict/Predict.js"),
  play: () => import("../modes/play/Play.js"),
  check: () => import("../modes/check/Check.js"),
  edit: () => import("../modes/edit/Edit.js"),
} satisfies Record<string, Loader>;

function OpenMode({ workspace }: { workspace: Workspace }) {
  const name = workspace.isDrawing.value ? "edit" : workspace.choices.value.mode;
  if (isEmbedded.value) return <Embed workspace={workspace} />;
  if (name === "watch") return <Watch workspace={workspace} />;
  const load: Loader = MODE_LOADERS[name];
  return <Loaded load={load}>{({ default: Mode }) => <Mode workspace={workspace} />}</Loaded>;
}

/** After a failure the input stays at hand, and any change of circumstances is another try. */
function Guarded({ workspace }: { workspace: Workspace }) {
  const now = [engineEpoch.value, workspace.document.reading.value, workspace.choices.value];
  const failedAt = useRef(now);
  const [error, recover] = useErrorBoundary(() => {
    failedAt.current = now;
  });
  useLayoutEffect(() => {
    if (error && now.some((value, at) => value !== failedAt.current[at])) recover();
  });
  if (!error) return <OpenMode workspace={workspace} />;
  return (
    <Layout side={<InputPanel workspace={workspace} />}>
      <p class="error" role="alert">
        {explain(error)} <Button onClick={recover}>{words().retry}</Button>
      </p>
    </Layout>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const workspace = useMemo(() => new Workspace(lesson), [lesson]);
  const opened = visit.value;
  // Before the first render, so that no other input is ever run or drawn.
  useMemo(
    () => opened.lesson === lesson.id && untracked(() => workspace.open(opened)),
    [workspace, opened],
  );
  useLayoutEffect(() => {
    Workspace.onShow.value = workspace;
    return () => {
      Workspace.onShow.value = undefined;
    };
  }, [workspace]);
  useFileDrops(workspace);
  return (
    <>
      {!isEmbedded.value && <Header lesson={lesson.id} workspace={workspace} />}
      <main>
        <h1 class="spoken">{lesson.title().name}</h1>
        <Guarded workspace={workspace} />
      </main>
    </>
  );
}
