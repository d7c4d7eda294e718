import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { modesOf } from "../kit/facts.js";
import type { Cover } from "../kit/lesson.js";
import type { LessonId } from "../lib/index.js";
import { type Mode, writeLink } from "../platform/link.js";
import {
  language,
  present,
  presenting,
  switchLanguage,
  switchTheme,
  wantsCode,
} from "../platform/settings.js";
import { slideParams, visit } from "../platform/visit.js";
import { Shelf } from "../player/shelf.js";
import { Workspace } from "../player/workspace.js";
import { keyWords } from "../teach/deck/keyWords.js";
import { Button, Dialog } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { useKeys } from "../ui/keys.js";
import { Loaded, useLoaded } from "../ui/Loaded.js";
import { words } from "../words/index.js";
import logo from "./logo.svg?inline";

const loadShare = () => import("../share/Share.js");
const loadAdding = () => import("../teach/deck/AddMoment.js");

/** Keeps to the present mode, and goes on where that lesson was left in this tab. */
function LessonLink({ cover, mode, isOpen }: { cover: Cover; mode?: Mode; isOpen: boolean }) {
  const offered = mode && (cover[mode] ? mode : "watch");
  function resume(event: MouseEvent): void {
    const left = Workspace.latest.get(cover.id);
    if (!left || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (!isOpen) left.resume(offered);
  }
  return (
    <a
      href={writeLink(cover.id, {
        ...slideParams.value,
        mode: offered === "watch" ? undefined : offered,
      })}
      aria-current={isOpen ? "page" : undefined}
      onClick={resume}
    >
      {cover.title().name}
    </a>
  );
}

function ModeTabs({ workspace }: { workspace: Workspace }) {
  return (
    <nav class="tabs modes" aria-label={words().header.modes}>
      {modesOf(workspace.lesson).map((mode) => (
        <button
          key={mode}
          type="button"
          aria-current={workspace.choices.value.mode === mode ? "page" : undefined}
          onClick={() => workspace.choose({ mode })}
        >
          {words().modes[mode]}
        </button>
      ))}
    </nav>
  );
}

function KeyList() {
  return (
    <dl class="keys">
      {[...words().keys, ...keyWords().keys].map(([keys = "", meaning]) => (
        <div key={keys}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sharing({ workspace }: { workspace: Workspace }) {
  const { AddSection } = useLoaded(loadAdding).module ?? {};
  return (
    <Loaded load={loadShare}>
      {({ Share }) => (
        <Share workspace={workspace}>{AddSection && <AddSection workspace={workspace} />}</Share>
      )}
    </Loaded>
  );
}

export function Header({ lesson, workspace }: { lesson?: LessonId; workspace?: Workspace }) {
  const [dialog, setDialog] = useState<"keys" | "share" | "add">();
  useLayoutEffect(() => setDialog(undefined), [visit.value]);
  const lessons = useContext(Shelf);
  const { header } = words();
  const isPresenting = presenting.value;
  const togglePresenting = () => present(!isPresenting);
  const mode = workspace?.choices.value.mode;
  useKeys({
    "?": () => setDialog("keys"),
    // No letter, since a letter may name an answer on the board.
    "/": workspace && (() => setDialog("add")),
    P: workspace && togglePresenting,
    Escape: isPresenting ? togglePresenting : undefined,
  });
  const close = () => setDialog(undefined);
  const adding = dialog === "add" && workspace && (
    <Dialog title={keyWords().add} onClose={close}>
      <Loaded load={loadAdding}>
        {({ AddAlone }) => <AddAlone workspace={workspace} onDone={close} />}
      </Loaded>
    </Dialog>
  );
  if (isPresenting) {
    return (
      <header class="row presenter-tools">
        {(mode === "watch" || mode === "learn") && (
          <Button pressed={wantsCode.value} onClick={() => (wantsCode.value = !wantsCode.value)}>
            {words().panels.code}
          </Button>
        )}
        <IconButton icon="close" label={header.leave} onClick={togglePresenting} />
        {adding}
      </header>
    );
  }
  function changeLanguage(): void {
    switchLanguage();
    workspace?.remember("replace");
  }
  return (
    <header>
      <a class="brand" href="#/" aria-label={header.home}>
        <img src={logo} alt="" />
        <b>Chalkstep</b>
      </a>
      <nav class="tabs lessons" aria-label={header.lessons}>
        {lessons.map((cover) => (
          <LessonLink key={cover.id} cover={cover} mode={mode} isOpen={cover.id === lesson} />
        ))}
      </nav>
      {workspace && <ModeTabs workspace={workspace} />}
      <div class="row tools">
        {workspace && (
          <button type="button" class="sharing" onClick={() => setDialog("share")}>
            {header.share}
          </button>
        )}
        <button
          type="button"
          class="language"
          lang={language.value === "ko" ? "en" : "ko"}
          onClick={changeLanguage}
        >
          {header.otherLanguage}
        </button>
        <IconButton icon="theme" label={header.theme} onClick={switchTheme} />
        <span class="row wide-only">
          {workspace && (
            <IconButton icon="present" label={header.present} onClick={togglePresenting} />
          )}
          <IconButton icon="keys" label={header.keys} onClick={() => setDialog("keys")} />
        </span>
      </div>
      {adding}
      {dialog && dialog !== "add" && (
        <Dialog title={header[dialog]} onClose={close}>
          {dialog === "keys" ? <KeyList /> : workspace && <Sharing workspace={workspace} />}
        </Dialog>
      )}
    </header>
  );
}
