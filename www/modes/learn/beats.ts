// A chapter's run: where each beat stands in it, and the figures that its text quotes.

import { batch } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { infoOf, plainStrategy } from "../../kit/facts.js";
import type { Anchor, Beat, Chapter, Facts } from "../../kit/guide.js";
import { useJob } from "../../kit/jobs/useJob.js";
import type { Measure } from "../../kit/jobs/worker.js";
import type { Track } from "../../kit/track.js";
import type { Snapshot } from "../../lib/index.js";
import { reducedMotion } from "../../platform/settings.js";
import { Reading } from "../../player/input/source.js";
import { newDials, type Place, type Playback, usePlayback } from "../../player/playback.js";
import type { Workspace } from "../../player/workspace.js";
import { keepPace } from "./pace.js";

export const snapshotAt = (track: Track, anchor?: Anchor): Snapshot =>
  track.aside((run) => {
    const [kind, nth = 0] = anchor ?? [];
    run.seek(nth < 0 ? run.length : 0);
    if (kind) run.seekNth([kind], nth < 0 ? run.count([kind]).known + 1 + nth : nth);
    return run.snapshot();
  });

/** Going on by one beat is played, or moves as its last step does; any other move is a jump. */
function arrive(playback: Playback, beat: Beat, position: number, isNext: boolean, from: number) {
  const { dials, main } = playback;
  dials.view.value = beat.view;
  if (isNext && beat.plays && !reducedMotion.value) {
    playback.place(from);
    playback.play(position);
  } else if (position === Number.POSITIVE_INFINITY) playback.seek(position);
  else if (isNext && position > 0) {
    playback.place(position - 1);
    playback.lead(main, () => main.seek(position, true));
  } else playback.place(position);
}

/** Nothing, while the run stands at the beat's `position` and in its view. */
function detourTo(place: Place, playback: Playback, beat: Beat, position: number) {
  const view = playback.dials.view.value;
  const isAtBeat = playback.main.isAtEnd
    ? playback.isAtEnd && place.step <= position
    : place.step === position;
  return isAtBeat && view === beat.view ? undefined : { ...place, view };
}

export function useBeats(workspace: Workspace, chapter: Chapter, index: number) {
  const { lesson } = workspace;
  const { source, beats, strategy = plainStrategy(lesson), vs, level } = chapter;
  const reading = useMemo(() => new Reading(lesson.id, source), [source]);
  const { input } = reading;
  const dials = useMemo(() => newDials(level), [chapter]);
  const playback = usePlayback(lesson, input, [strategy, vs], dials);
  const moments = useMemo(() => beats.map(({ at }) => snapshotAt(playback.main, at)), [playback]);
  const at = (beat = 0) => moments[beat] as Snapshot;
  const positionOf = (beat: number) =>
    beats[beat]?.plays && !beats[beat].at ? Number.POSITIVE_INFINITY : at(beat).position;

  const last = useRef<{ playback?: Playback; index: number }>({ index });
  useLayoutEffect(() => {
    const isNext = last.current.playback === playback && last.current.index === index - 1;
    const from = positionOf(Math.max(0, index - 1));
    const [beat, { detour }] = [beats[index] as Beat, workspace];
    const isPlayed = isNext && beat.plays !== undefined;
    const stopPace = keepPace(workspace, dials, { chapter, beat, isPlayed });
    batch(() => {
      arrive(playback, beat, positionOf(index), isNext, from);
      if (!detour) return;
      dials.view.value = detour.view;
      playback.place(detour.step, detour.vstep);
    });
    last.current = { playback, index };
    const stopFollowing = workspace.follow(playback, (place) => {
      workspace.detour = detourTo(place, playback, beat, positionOf(index));
    });
    return () => {
      stopPace();
      stopFollowing();
    };
  }, [playback, index, workspace.destination.value]);

  const measured = [...new Set([...infoOf(lesson).strategies, strategy])];
  const job = useJob("measure", [lesson.id, input, useMemo(() => measured, [measured.join()])]);
  const facts: Facts = {
    input,
    at,
    step(beat, kind) {
      const { step } = at(beat);
      if (step?.kind !== kind) throw new Error(`Beat ${beat + 1} is not at a step ${kind}.`);
      return step as never;
    },
    of: (id) => job.value?.find((measure) => measure.strategy === id) as Measure,
  };
  return { reading, playback, job, facts, position: positionOf(index) };
}
