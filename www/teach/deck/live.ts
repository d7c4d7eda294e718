// How the lesson on show stands to its slide: playing the range, or taken somewhere else.

import { effect, untracked, useComputed, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { firstExample, plainStrategy } from "../../kit/facts.js";
import { type Link, type Params, wholeNumber } from "../../platform/link.js";
import { reducedMotion } from "../../platform/settings.js";
import { type Visit, visit } from "../../platform/visit.js";
import { isSame } from "../../player/input/document.js";
import { sourceIn } from "../../player/input/source.js";
import type { Playback } from "../../player/playback.js";
import { Workspace } from "../../player/workspace.js";
import { type Range, rangeOf, stepOf } from "./moment.js";

/** Gives the way to stop waiting, since the start of the range may lie far into a long run. */
function playRange(playback: Playback, { from, to }: Range): () => void {
  let stage: "measuring" | "seeking" | "playing" = "measuring";
  return effect(() => {
    if (stage === "playing") return;
    const isLeaderKnown =
      !playback.rival || playback.tracks.every((one) => one.horizon.value.settled);
    if (stage === "measuring" && isLeaderKnown) {
      stage = "seeking";
      untracked(() => playback.seek(from));
    }
    if (stage !== "seeking" || !playback.reached) return;
    stage = "playing";
    untracked(() => reducedMotion.value || playback.isAtEnd || from === to || playback.play(to));
  });
}

function sourceOf(params: Params) {
  try {
    return sourceIn(params);
  } catch {
    // The lesson has said that the link is damaged.
    return undefined;
  }
}

/** Tells whether the workspace shows the slide's own run, chapter or round. */
function runTest({ params }: Link): (workspace: Workspace) => boolean {
  let source: ReturnType<typeof sourceIn>;
  return (workspace) => {
    const { lesson, document } = workspace;
    const now = workspace.params;
    const agrees = (name: keyof Params, usual?: string) =>
      (now[name] ?? usual) === (params[name] ?? usual);
    if (!agrees("mode", "watch") || workspace.isDrawing.value) return false;
    if (now.mode === "learn") return !params.chapter || agrees("chapter");
    if (now.mode === "check") return !now.recording;
    source ??= sourceOf(params) ?? firstExample(lesson);
    return (
      isSame(source, document.reading.value.source) &&
      agrees("strategy", plainStrategy(lesson)) &&
      agrees("case", "1") &&
      agrees("seed", "1") &&
      agrees("vs")
    );
  };
}

/** `ranging` is short of the range's end, `begun` past the first press or pick, and `off` elsewhere. */
type Standing = "at" | "ranging" | "played" | "begun" | "off";

function standingIn(workspace: Workspace, { params }: Link): Standing {
  const [now, playback, range] = [workspace.params, workspace.playback.value, rangeOf(params)];
  if (now.mode === "learn") {
    const past = (wholeNumber(now.beat) ?? 0) - (wholeNumber(params.beat) ?? 0);
    return past > 0 ? "begun" : past < 0 || now.at !== params.at ? "off" : "at";
  }
  if (!playback) return now.picks === params.picks ? "at" : "begun";
  if (!playback.reached) return "at";
  const track = range ? playback.leader : playback.main;
  const { from, to } = range ?? { from: stepOf(params), to: stepOf(params) };
  const { position } = track.scene;
  if (position > to || (position < from && !track.isAtEnd)) return "off";
  if (range) return position < to && !track.isAtEnd ? "ranging" : "played";
  return now.view === params.view && now.places === params.places ? "at" : "off";
}

const played = new WeakSet<Visit>();

export function useLive(moment?: Link) {
  const opened = visit.value;
  const workspace = Workspace.onShow.value;
  const playback = workspace?.playback.value;
  const range = moment && rangeOf(moment.params);
  const slide = useSignal<{ moment?: Link; isOwnRun?: (workspace: Workspace) => boolean }>({});
  slide.value = useMemo(() => ({ moment, isOwnRun: moment && runTest(moment) }), [moment]);
  // Computed, so that the bar is not drawn again at each step of a run.
  const standing = useComputed((): Standing => {
    const [{ moment, isOwnRun }, workspace] = [slide.value, Workspace.onShow.value];
    if (workspace?.lesson.id !== visit.value.lesson) return "at";
    void workspace.revision.value;
    const isOwn = moment?.lesson === workspace.lesson.id && isOwnRun?.(workspace);
    return isOwn ? standingIn(workspace, moment) : "off";
  }).value;

  useEffect(() => {
    const isCurrent =
      playback === workspace?.playback.peek() && workspace?.lesson.id === opened.lesson;
    if (!range || !playback || !isCurrent || !slide.peek().isOwnRun?.(workspace)) return;
    const isDue = opened.isTurnedTo && !played.has(opened);
    played.add(opened);
    playback.rest = range.to;
    const stop = isDue ? playRange(playback, range) : undefined;
    return () => {
      stop?.();
      playback.rest = 0;
    };
  }, [opened, playback, range?.from, range?.to]);

  function finishRange(): void {
    played.add(opened);
    if (range) playback?.seek(range.to);
  }
  return { workspace, standing, finishRange };
}
