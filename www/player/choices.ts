// What is being done with the input, and its part of a link.

import { infoOf, plainStrategy } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import { placesIn, placesText } from "../kit/stage/places.js";
import {
  CHECK_LANGUAGES,
  type CheckLanguage,
  MODES,
  type Mode,
  type Params,
  wholeNumber,
} from "../platform/link.js";
import { oneOf } from "../platform/storage.js";
import { notify } from "../ui/notices.js";
import { words } from "../words/index.js";
import { FIRST_RATE, RATES } from "./playable.js";
import type { Dials, Place } from "./playback.js";

export interface Choices {
  mode: Mode;
  strategy: string;
  vs?: string;
  chapter?: string;
  /** How far into the chapter, from 0. */
  beat?: number;
  code?: CheckLanguage;
  /** The id of a recording that this browser keeps. */
  recording?: string;
}

/** Where the learner has taken a chapter's run, away from its worked moment. */
export interface Detour extends Place {
  view?: string;
}

/** The id, if the lesson has it; otherwise the user is told. */
function known<Id extends string>(ids: readonly Id[], id?: string): Id | undefined {
  const found = oneOf(ids, id);
  if (id && !found) notify({ text: () => words().trouble.unknown(id.slice(0, 40)), tone: "error" });
  return found;
}

export function choicesIn(params: Params, lesson: Lesson): Choices {
  const { strategies, mistakes } = infoOf(lesson);
  const ids = [...strategies, ...mistakes];
  const modes = MODES.filter((mode) => lesson[mode]);
  return {
    strategy: known(ids, params.strategy) ?? plainStrategy(lesson),
    mode: known(modes, oneOf(MODES, params.mode)) ?? "watch",
    vs: known(ids, params.vs),
    chapter: params.chapter,
    beat: wholeNumber(params.beat),
    code: oneOf(CHECK_LANGUAGES, params.code),
    recording: params.recording,
  };
}

export function detourIn({ at, atview }: Params): Detour | undefined {
  const [step, vstep] = at?.split(".").map(wholeNumber) ?? [];
  return step === undefined ? undefined : { step, vstep, view: atview };
}

export function choiceParams(choices: Choices, detour?: Detour): Params {
  const { mode, strategy, vs, chapter, beat, code, recording } = choices;
  const common = { mode: mode === "watch" ? undefined : mode, strategy, vs };
  if (mode === "check") return { ...common, code, recording };
  if (mode !== "learn") return common;
  const at = detour && [detour.step, detour.vstep ?? []].flat().join(".");
  return { ...common, chapter, beat: beat ? String(beat) : undefined, at, atview: detour?.view };
}

export const levelIn = (text?: string) => oneOf(["detail", "decision", "phase"] as const, text);
export const speedIn = (text?: string) => (text === "whole" ? text : oneOf(RATES, Number(text)));

export function setDials(dials: Dials, params: Params, lesson: Lesson): void {
  const { level, speed, view, places } = dials;
  level.value = levelIn(params.level) ?? "detail";
  speed.value = speedIn(params.speed) ?? FIRST_RATE;
  view.value = known(Object.keys(lesson.stages), params.view);
  places.value = placesIn(params.places);
}

export const dialParams = ({ level, speed, view, places }: Dials): Params => ({
  level: level.value === "detail" ? undefined : level.value,
  speed: speed.value === FIRST_RATE ? undefined : String(speed.value),
  view: view.value,
  places: placesText(places.value),
});
