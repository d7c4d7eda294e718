import { useContext, useEffect, useState } from "preact/hooks";
import { modesOf } from "../kit/facts.js";
import type { LessonId } from "../lib/index.js";
import { writeLink } from "../platform/link.js";
import {
  hiddenPanels,
  language,
  PANELS,
  present,
  presenting,
  switchLanguage,
  switchTheme,
} from "../platform/settings.js";
import { visit } from "../platform/visit.js";
import { Shelf } from "../player/shelf.js";
import type { Workspace } from "../player/workspace.js";
import { Button, Dialog } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { useKeys } from "../ui/keys.js";
import { Loaded } from "../ui/Loaded.js";
import { words } from "../words/index.js";
import logo from "./logo.svg?inline";

const loadShare = () => import("../share/Share.js");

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

function PanelSwitches() {
  const hidden = hiddenPanels.value;
  const toggle = (panel: string) => {
    hiddenPanels.value = hidden.includes(panel)
      ? hidden.filter((other) => other !== panel)
      : [...hidden, panel];
  };
  return (
    <>
      {PANELS.map((panel) => (
        <Button key={panel} pressed={!hidden.includes(panel)} onClick={() => toggle(panel)}>
          {words().panels[panel]}
        </Button>
      ))}
    </>
  );
}

function KeyList() {
  return (
    <dl class="keys">
      {words().keys.map(([keys = "", meaning]) => (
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

export function Header({ lesson, workspace }: { lesson?: LessonId; workspace?: Workspace }) {
  const [dialog, setDialog] = useState<"keys" | "share">();
  useEffect(() => setDialog(undefined), [visit.value]);
  const lessons = useContext(Shelf);
  const { header } = words();
  const isPresenting = presenting.value;
  const togglePresenting = () => present(!isPresenting);
  const mode = workspace?.choices.value.mode;
  useKeys({
    "?": () => setDialog("keys"),
    P: workspace && togglePresenting,
    Escape: isPresenting ? togglePresenting : undefined,
  });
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
          <a
            key={cover.id}
            href={writeLink(cover.id, {
              mode: mode && mode !== "watch" && cover[mode] ? mode : undefined,
            })}
            aria-current={cover.id === lesson ? "page" : undefined}
          >
            {cover.title().name}
          </a>
        ))}
      </nav>
      {workspace && <ModeTabs workspace={workspace} />}
      <div class="row tools">
        {isPresenting && <PanelSwitches />}
        {workspace && !isPresenting && (
          <Button onClick={() => setDialog("share")}>{header.share}</Button>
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
          {(workspace || isPresenting) && (
            <IconButton
              icon={isPresenting ? "close" : "present"}
              label={isPresenting ? header.leave : header.present}
              onClick={togglePresenting}
            />
          )}
          <IconButton icon="keys" label={header.keys} onClick={() => setDialog("keys")} />
        </span>
      </div>
      {dialog && (
        <Dialog title={header[dialog]} onClose={() => setDialog(undefined)}>
          {dialog === "keys" ? (
            <KeyList />
          ) : (
            workspace && (
              <Loaded load={loadShare}>{({ Share }) => <Share workspace={workspace} />}</Loaded>
            )
          )}
        </Dialog>
      )}
    </header>
  );
}
