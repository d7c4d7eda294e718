import { useLayoutEffect } from "preact/hooks";
import { wholeNumber, writeLink } from "../../platform/link.js";
import { reducedMotion } from "../../platform/settings.js";
import { visit } from "../../platform/visit.js";
import { InputError } from "../../player/input/Report.js";
import { Lanes } from "../../player/Lane.js";
import { Layout } from "../../player/Layout.js";
import { Transport } from "../../player/Transport.js";
import type { Workspace } from "../../player/workspace.js";
import { words } from "../../words/index.js";
import { useWorkspacePlayback } from "./follow.js";

/** The compact player for someone else's page. */
export function Embed({ workspace }: { workspace: Workspace }) {
  const playback = useWorkspacePlayback(workspace);
  const { params } = visit.value;
  const from = wholeNumber(params.from) ?? 0;
  const to = Math.max(from, wholeNumber(params.to) ?? Number.POSITIVE_INFINITY);
  playback.range = { from, to, loop: params.loop === "1" };
  // Which of two long runs leads, and so counts the range, shows only as they are measured.
  useLayoutEffect(() => {
    if (playback.rival && from > 0 && !wholeNumber(params.step)) playback.seek(from);
    if (params.autoplay === "1" && !reducedMotion.value) playback.play();
  }, [playback, from > 0 && playback.leader]);

  const { document, lesson } = workspace;
  const here = {
    ...workspace.params,
    ...document.reading.value.params,
    step: String(playback.main.scene.position),
  };
  return (
    <Layout class="embedded">
      {document.error.value ? <InputError document={document} /> : null}
      <Lanes playback={playback} />
      <Transport playback={playback} compact />
      <a class="credit" href={writeLink(lesson.id, here)} target="_blank" rel="noreferrer">
        {words().openFull}
      </a>
    </Layout>
  );
}
