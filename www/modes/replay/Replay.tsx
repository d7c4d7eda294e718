// Watch my code: a recording, played on the lesson's picture.

import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES } from "../../check/languages.js";
import { openRecording } from "../../check/page/opened.js";
import { isBeyondJudge, RECORDING_FILE } from "../../check/recorders/record.js";
import { explainRefusal, refused } from "../../check/sentences/recording.js";
import { plainStrategy } from "../../kit/facts.js";
import type { Backdrop } from "../../kit/lesson.js";
import { useOwned } from "../../kit/owned.js";
import { pictureOf, puzzleOf } from "../../kit/staging.js";
import { Track } from "../../kit/track.js";
import { go, visit } from "../../platform/visit.js";
import { OpenFile } from "../../player/input/OpenFile.js";
import { Reading } from "../../player/input/source.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Dialog } from "../../ui/controls.js";
import { download } from "../../ui/output.js";
import { words } from "../../words/index.js";
import { Growth } from "../check/Growth.js";
import { checkWords } from "../check/words.js";
import { Code } from "./Code.js";
import { Controls } from "./Controls.js";
import { Findings, Narration } from "./Findings.js";
import type { Ground } from "./pictures.js";
import { Reel } from "./reel.js";
import { Stages } from "./Stages.js";
import { State } from "./State.js";
import { replayWords } from "./words.js";
import "./replay.css";

interface Ready {
  reel: Reel;
  reading: Reading;
  backdrop?: Backdrop;
}

async function prepare(workspace: Workspace, id: string): Promise<Ready> {
  const { lesson, dials, moment } = workspace;
  const backdrop = (await lesson.backdrop?.())?.default;
  const opened = await openRecording(id);
  try {
    if (opened.lesson !== lesson.id) throw refused({ code: "elsewhere" });
    const reading = new Reading(lesson.id, { text: opened.input });
    const reel = new Reel(opened, id, dials.speed, moment ?? opened.proof?.position ?? 0);
    return { reel, reading, backdrop };
  } catch (error) {
    opened.player.free();
    throw error;
  }
}

function useRecording(workspace: Workspace, id: string): { ready?: Ready; error?: unknown } {
  const [state, setState] = useState({});
  useLayoutEffect(() => {
    let isWanted = true;
    const loading = prepare(workspace, id);
    loading.then(
      (ready) => isWanted && setState({ ready }),
      (error) => isWanted && setState({ error }),
    );
    return () => {
      isWanted = false;
      const close = ({ reel }: Ready) => {
        reel.pause();
        reel.opened.player.free();
      };
      loading.then(close).catch(() => {});
    };
  }, []);
  return state;
}

/** Keeps the step in the address, and follows the address when the user changes it. */
function useAddress(workspace: Workspace, reel: Reel): void {
  useLayoutEffect(() => {
    if (workspace.moment !== undefined) reel.seek(workspace.moment);
    return effect(() => {
      workspace.moment = reel.still.position;
      const how = reel.playing.value ? "passing" : "move";
      untracked(() => workspace.remember(how));
    });
  }, [reel, visit.value]);
}

function Player({ workspace, reel, reading, backdrop }: Ready & { workspace: Workspace }) {
  const { lesson } = workspace;
  const { input, file, language, code } = reel.opened;
  const [isTiming, setTiming] = useState(false);
  const text = replayWords();
  useAddress(workspace, reel);
  const track = useOwned(() => new Track(lesson, reading.input, plainStrategy(lesson)), []);
  const ground = useMemo<Ground>(
    () => (held, before) =>
      backdrop?.(reading.input, held, before) ?? {
        ...pictureOf(lesson, track.frame.peek()),
        legend: [],
      },
    [track],
  );
  return (
    <div class="layout replaying">
      <div class="row toolbar">
        <Button onClick={() => workspace.choose({ mode: "check" })}>← {text.back}</Button>
        <h2>{text.title(LANGUAGES[language].name)}</h2>
        <Button onClick={() => go({ lesson: lesson.id, params: { input } })}>{text.compare}</Button>
        <Button onClick={() => setTiming(true)}>{checkWords().growth.title}</Button>
        <Button onClick={() => download(RECORDING_FILE, file)}>{text.save}</Button>
        <OpenFile workspace={workspace} />
      </div>
      <div class="lane card">
        <Findings reel={reel} isBeyondJudge={isBeyondJudge(reading.cases[0])} />
        <Stages reel={reel} ground={ground} name={lesson.words().stages[puzzleOf(lesson)] ?? ""} />
        <Narration reel={reel} />
      </div>
      <Controls reel={reel} />
      <Code reel={reel} />
      <State reel={reel} />
      {isTiming && (
        <Dialog title={text.timing} onClose={() => setTiming(false)}>
          <p>{text.counts}</p>
          <Growth lesson={lesson} language={language} code={code} />
        </Dialog>
      )}
    </div>
  );
}

/** Give it the id as its key too. */
export default function Replay({ workspace, id }: { workspace: Workspace; id: string }) {
  const { ready, error = ready?.reel.error.value } = useRecording(workspace, id);
  if (ready && !error) return <Player workspace={workspace} {...ready} />;
  if (!error) return <p class="loading">{words().loading}</p>;
  return (
    <p class="error" role="alert" data-testid="error">
      {explainRefusal(error)} <OpenFile workspace={workspace} />{" "}
      <Button onClick={() => workspace.choose({ mode: "check" })}>{replayWords().back}</Button>
    </p>
  );
}
