// A round of predictions. The workspace keeps its seed and picks, and the rest follows from them.

import { useMemo } from "preact/hooks";
import { useJob } from "../../kit/jobs/useJob.js";
import type { Grade } from "../../kit/practice.js";
import type { Track } from "../../kit/track.js";
import type { Stop } from "../../lib/index.js";
import { progressIn, recordProgress } from "../../platform/progress.js";
import { SEEDS } from "../../player/input/source.js";
import type { Workspace } from "../../player/workspace.js";

export function useRound(workspace: Workspace, track: Track) {
  const { lesson, input, strategy, run } = track;
  const { seed = 1, picks: allPicks = [], question } = workspace.attempt ?? {};
  const job = useJob("quiz", [lesson.id, input, strategy, seed % SEEDS]);
  const stops = job.value ?? [];
  const picks = allPicks.slice(0, stops.length);
  const isReached = (at: number) =>
    track.horizon.value.position >= (stops[at]?.reveal ?? Number.POSITIVE_INFINITY);

  const known = useMemo(() => new Map<string, Grade>(), [track, job.value]);
  function gradeOf(pick: number | null, at: number): Grade {
    const key = `${at} ${pick}`;
    const grade = known.get(key) ?? run.grade(stops[at] as Stop, pick ?? undefined);
    known.set(key, grade);
    return grade;
  }
  const grades = picks.filter((_, at) => isReached(at)).map(gradeOf);
  const score = grades.filter(({ right }) => right).length;
  const shown = question ?? picks.length;
  const index = Math.min(shown, stops.length - 1);

  function answer(guess?: number): void {
    const total = score + Number(gradeOf(guess ?? null, index).right);
    const [best = -1] = progressIn(lesson.id).best ?? [];
    if (index === stops.length - 1 && total > best)
      recordProgress(lesson.id, { best: [total, stops.length] });
    workspace.attempted({ seed, picks: [...picks, guess ?? null], question: index });
  }

  return {
    ...{ job, stops, grades, score, index, answer },
    isReady: isReached(index) && grades.length === picks.length,
    /** The score is on show, over the last question. */
    isOver: shown >= stops.length,
    /** Goes to an answered question, or else to the first that has no answer. */
    show: (at?: number) => workspace.attempted({ seed, picks, question: at }),
    restart: () => workspace.attempted({ seed: seed + 1, picks: [] }, "push"),
  };
}

export type Round = ReturnType<typeof useRound>;
