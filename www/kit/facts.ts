// What shared code asks about any lesson.

import { type Kind, type LessonId, type LessonInfo, type Lessons, lessons } from "../lib/index.js";
import { MODES, type Mode } from "../platform/link.js";
import { tell } from "../words/catalogue.js";
import { words } from "../words/index.js";
import type { Cover, Lesson, Program, Source } from "./lesson.js";
import type { Scene } from "./scene.js";

let infos: LessonInfo[] = [];

/** What the engine says of a lesson. */
export function infoOf({ id }: { id: LessonId }): LessonInfo {
  // The first engine may have held one lesson only.
  if (!infos.some((info) => info.id === id)) infos = lessons();
  return infos.find((info) => info.id === id) as LessonInfo;
}

export const modesOf = (lesson: Cover): Mode[] => MODES.filter((mode) => lesson[mode]);
export const plainStrategy = (lesson: { id: LessonId }): string =>
  infoOf(lesson).strategies[0] ?? "";
export const isMistake = (lesson: Lesson, id: string): boolean =>
  infoOf(lesson).mistakes.includes(id);
/** The right strategy that a mistake is a variation of. A right one is its own. */
export function originalOf(lesson: { id: LessonId }, id: string): string {
  const { mistakes, originals } = infoOf(lesson);
  return originals[mistakes.indexOf(id)] ?? id;
}
/** What the questions on a strategy's run can test. */
export const conceptsOf = (lesson: { id: LessonId }, strategy: string): string[] =>
  infoOf(lesson).concepts.flatMap(({ id, strategies }) =>
    strategies.includes(strategy) ? id : [],
  );
export const firstExample = (lesson: Lesson): Source => Object.values(lesson.examples)[0] as Source;

/** A strategy's name, marked as wrong if it is a mistake. */
export function strategyName(lesson: Lesson, id: string): string {
  const name = lesson.words().strategies[id]?.name ?? id;
  return isMistake(lesson, id) ? words().strategy.mistake(name) : name;
}

/** What happened at this step, and why. */
export function narrate(lesson: Lesson, scene: Scene): string {
  const { steps, start } = lesson.words();
  return scene.step
    ? tell<Lessons[LessonId]["step"], "kind", Scene>(steps, "kind", scene.step, scene)
    : start;
}

/** Who won a race between right strategies, and why, from the last scene of each. */
export function raceVerdict(lesson: Lesson, ...ends: [Scene, Scene]): string {
  const { strategies, unit } = lesson.words();
  const rank = ({ strategy }: Scene) => infoOf(lesson).strategies.indexOf(strategy);
  const [winner, loser] = ends.toSorted((a, b) => a.work - b.work) as typeof ends;
  if (winner.work === loser.work) return words().strategy.tie(unit, winner.work);
  const why =
    rank(winner) > rank(loser)
      ? strategies[winner.strategy]?.won?.(winner)
      : strategies[loser.strategy]?.lost?.(loser);
  const name = strategyName(lesson, winner.strategy);
  return `${words().strategy.wins(name, unit, winner.work, loser.work)} ${why ?? ""}`.trim();
}

export interface Line {
  text: string;
  /** The kinds of step that light it. */
  kinds: Kind[];
}

/** A strategy's pseudocode, with a space for each level of indentation. */
export function pseudocode(lesson: Lesson, strategy: string): Line[] {
  const { code } = lesson.words();
  const kinds = infoOf(lesson).kinds.map(([kind]) => kind as Kind);
  const lines = (program: Program, indent: string): Line[] =>
    program.flatMap((key) =>
      typeof key === "string"
        ? { text: indent + code[key], kinds: kinds.filter((kind) => kind === key.split("_")[0]) }
        : lines(key, `${indent} `),
    );
  return lines(lesson.programs[strategy] ?? [], "");
}
