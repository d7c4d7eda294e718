// Where a learner is in a guide, and where each press of Next or Back leads.

import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Chapter, Guide, Page } from "../../kit/guide.js";
import { type Progress, progressIn, recordProgress } from "../../platform/progress.js";
import { slideParams } from "../../platform/visit.js";
import type { Workspace } from "../../player/workspace.js";

export function useCourse(workspace: Workspace, guide: Guide) {
  const { lesson } = workspace;
  const [ids, pages] = [Object.keys(guide.chapters), guide.pages()];
  const { chapter: saved, finished } = progressIn(lesson.id);
  const choices = workspace.choices.value;
  const index = Math.max(0, ids.indexOf(choices.chapter ?? (finished ? "" : saved) ?? ""));
  const id = ids[index] as string;
  const [chapter, page] = [guide.chapters[id] as Chapter, pages[id] as Page];
  const option = workspace.attempt?.picks[0] ?? -1;
  const picked = page.question?.options[option] ? option : undefined;
  const pick = (chosen?: number) =>
    workspace.attempted({ picks: chosen === undefined ? [] : [chosen] });

  /** A question has one more stop than beats: its answer. */
  const lastStopOf = (own = id) =>
    (guide.chapters[own]?.beats.length ?? 1) - Number(!pages[own]?.question);
  const stop = Math.min(choices.beat ?? 0, lastStopOf());
  const isChapterOver = stop === lastStopOf() || picked === 0;
  const isOver = isChapterOver && index === ids.length - 1;
  // "The chapter last opened" is another one for everyone else, so the address names it.
  useLayoutEffect(() => {
    if (choices.chapter !== id) workspace.turnTo(id, stop);
  }, [choices.chapter]);
  // A deck picks its chapters, so they say nothing of how far the learner has come.
  const record = (news: Progress) => slideParams.peek() ?? recordProgress(lesson.id, news);
  useEffect(() => void record({ chapter: id }), [id]);
  useEffect(() => void (isOver && record({ finished: true })), [isOver]);

  function open(chosen?: string, beat = 0): void {
    if (!chosen) return;
    workspace.choose({ chapter: chosen, beat });
    // The next class meets the question afresh.
    if (pages[chosen]?.question && beat === 0 && workspace.attempt) pick();
  }
  function turnTo(beat: number): void {
    if (picked !== undefined) pick();
    workspace.turnTo(id, beat);
  }
  return {
    ...{ ids, pages, index, id, chapter, page, picked, pick, open, isChapterOver, isOver },
    beat: Math.min(stop, chapter.beats.length - 1),
    isRevealed: stop === chapter.beats.length,
    isAtStart: index === 0 && stop === 0,
    next: () => (isChapterOver ? open(ids[index + 1]) : turnTo(stop + 1)),
    previous: () =>
      stop > 0 ? turnTo(stop - 1) : open(ids[index - 1], lastStopOf(ids[index - 1])),
  };
}

export type Course = ReturnType<typeof useCourse>;
