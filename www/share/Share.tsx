import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { print } from "../lib/index.js";
import { LONGEST_LINK, type Params, writeLink } from "../platform/link.js";
import { isLocal, isSingleFile, pageAddress } from "../platform/visit.js";
import { savedFile } from "../player/input/files.js";
import type { Workspace } from "../player/workspace.js";
import { Button } from "../ui/controls.js";
import { download } from "../ui/output.js";
import { SingleFileLink } from "../ui/SingleFileLink.js";
import { CopyButton } from "./controls.js";
import { Exports, RunExport } from "./Exports.js";
import "./share.css";
import { Worksheet } from "./Worksheet.js";
import { shareWords } from "./words.js";

const SYNTAXES = [
  ["java", "Java"],
  ["cpp", "C++"],
  ["python", "Python"],
  ["javascript", "JavaScript"],
] as const;

/** `children` are further sections, which follow the link. */
export function Share({
  workspace,
  children,
}: {
  workspace: Workspace;
  children: ComponentChildren;
}) {
  const { lesson, document } = workspace;
  const playback = workspace.playback.value;
  // Pausing records the step that is on show.
  useMemo(() => playback?.pause(), [playback]);
  const { mode } = workspace.choices.value;
  const isInputOnShow = mode !== "learn";
  const linkWith = (more: Params = {}) =>
    pageAddress() + writeLink(lesson.id, { ...workspace.shared, ...more });
  const link = linkWith();
  const isTooLong = link.length > LONGEST_LINK;
  const text = shareWords();
  return (
    <>
      <section class="share">
        <h3>{text.link}</h3>
        <div class="row">
          {!isTooLong && (
            <input
              type="text"
              readOnly
              aria-label={text.link}
              data-testid="link"
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          <CopyButton primary={!isTooLong} label={text.copyLink} text={linkWith} />
          <Button
            primary={isTooLong}
            onClick={() => download(`${lesson.id}.chalkstep.json`, savedFile(workspace))}
          >
            {text.save}
          </Button>
        </div>
        {isTooLong && (
          <p class="warning" data-testid="long-link">
            {text.tooLong(link.length)}
          </p>
        )}
        {document.error.value ? <p class="warning">{text.unread}</p> : null}
        {isLocal && <p class="remark">{text.local}</p>}
      </section>
      {children}
      <section class="share">
        <h3>{text.picture}</h3>
        {playback ? (
          <Exports playback={playback} linkWith={linkWith} />
        ) : (
          <p class="remark">
            {workspace.isDrawing.value && mode === "watch" ? text.finishFirst : text.watchFirst}
          </p>
        )}
      </section>
      {lesson.exercises && (
        <section class="share">
          <h3>{text.worksheet}</h3>
          <Worksheet lesson={lesson} workspace={workspace} />
        </section>
      )}
      <details class="share">
        <summary>{text.more}</summary>
        {isInputOnShow && (
          <div class="row">
            <span class="remark">{text.literal}</span>
            {SYNTAXES.map(([syntax, name]) => (
              <CopyButton
                key={syntax}
                label={name}
                text={() => print(lesson.id, document.input, syntax)}
              />
            ))}
          </div>
        )}
        {playback && <RunExport playback={playback} />}
        {!isSingleFile && (
          <p class="row">
            <SingleFileLink class="button" />
            <span class="remark">{text.offlineNote}</span>
          </p>
        )}
      </details>
    </>
  );
}
