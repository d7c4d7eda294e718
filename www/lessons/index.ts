// The list of lessons. Each is fetched when it is opened.

import type { LessonId } from "../lib/index.js";
import type { Lesson, Named } from "../player/lesson.js";
import { catalogue } from "../words/catalogue.js";

interface Entry {
  load(): Promise<{ default: Lesson }>;
  title: () => Named;
}

function entry<L extends LessonId>(
  load: () => Promise<{ default: Lesson<L> }>,
  en: Named,
  ko: Named,
): Entry {
  // The player only ever hands a lesson its own inputs and scenes.
  return { load: load as unknown as Entry["load"], title: catalogue(en, ko) };
}

export const LESSONS: Record<LessonId, Entry> = {
  tiles: entry(
    () => import("./tiles/index.js"),
    { name: "Tile pairs", note: "Greedy choice, and three ways to stop repeating work." },
    { name: "사천성", note: "그리디로 고르고, 되풀이하는 일을 세 번에 걸쳐 줄여요." },
  ),
  terrain: entry(
    () => import("./terrain/index.js"),
    { name: "Ladders", note: "Breadth-first search, union-find and a minimum spanning tree." },
    { name: "지형 이동", note: "너비 우선 탐색, 유니온 파인드, 최소 신장 트리를 배워요." },
  ),
  photo: entry(
    () => import("./photo/index.js"),
    { name: "Group photo", note: "Backtracking, pruning and memoization." },
    { name: "단체사진", note: "백트래킹, 가지치기, 메모이제이션을 배워요." },
  ),
};

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];
export const lessonName = (id: LessonId): string => LESSONS[id].title().name;
