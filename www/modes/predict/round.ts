// A round of predictions. The workspace keeps its seed and picks, and the rest follows from them.

import { useMemo } from "preact/hooks";
import { conceptsOf } from "../../kit/facts.js";
import { useJob } from "../../kit/jobs/useJob.js";
import { type Asked, isRight } from "../../kit/pool/posing.js";
import type { Track } from "../../kit/track.js";
import { ALL, askIn } from "../../platform/attempt.js";
import { progressIn, recordProgress } from "../../platform/progress.js";
import { SEEDS } from "../../player/input/source.js";
import type { Workspace } from "../../player/workspace.js";

export function useRound(workspace: Workspace, track: Track) {
  const { lesson, input, strategy, run } = track;
  const attempt = workspace.attempt ?? { ask: ALL, picks: [] };
  const { ask, seed = 1, picks: allPicks, question } = attempt;
  const { concept, from } = askIn(ask ?? ALL);
  const plan = useMemo(() => {
    const concepts = conceptsOf(lesson, strategy).filter((id) => [ALL, id].includes(concept));
    return { seed: seed % SEEDS, from, concepts: ask === undefined ? undefined : concepts };
  }, [lesson, strategy, ask, seed]);
  const job = useJob("quiz", [lesson.id, input, strategy, plan]);
  const questions: Asked[] = job.value ?? [];
  const picks = allPicks.slice(0, questions.length);
  const isReached = (at: number) =>
    track.horizon.value.position >= (questions[at]?.stop.reveal ?? Number.POSITIVE_INFINITY);

  const known = useMemo(() => new Map<string, boolean>(), [track, job.value]);
  function markOf(pick: number | null, at: number): boolean {
    const key = `${at} ${pick}`;
    const mark = known.get(key) ?? isRight(run, questions[at] as Asked, pick);
    known.set(key, mark);
    return mark;
  }
  const marks = picks.filter((_, at) => isReached(at)).map(markOf);
  const score = marks.filter(Boolean).length;
  const shown = question ?? picks.length;
  const index = Math.min(shown, questions.length - 1);
  const isSingle = from !== undefined;

  function answer(guess: number | null): void {
    const total = score + Number(markOf(guess, index));
    const [best = -1] = progressIn(lesson.id).best ?? [];
    if (index === questions.length - 1 && total > best && concept === ALL && !isSingle)
      recordProgress(lesson.id, { best: [total, questions.length] });
    workspace.attempted({ ask, seed, picks: [...picks, guess], question: index });
  }

  return {
    ...{ job, questions, picks, marks, score, index, concept, answer },
    /** A link asked for one question, at a moment of its choosing. */
    isSingle,
    isReady: isReached(index) && marks.length === picks.length,
    /** The score is on show, over the last question. */
    isOver: shown >= questions.length && !isSingle,
    /** Goes to an answered question, or else to the first that has no answer. */
    show: (at?: number) => workspace.attempted({ ask, seed, picks, question: at }),
    restart: (next = concept) =>
      workspace.attempted({ ask: next, seed: seed + 1, picks: [] }, "push"),
  };
}

export type Round = ReturnType<typeof useRound>;
