// Any question of the pool as something to show, be it on the stage or on paper.

import type { Input, Question, Run } from "../../lib/index.js";
import type { Lesson } from "../lesson.js";
import type { Questions, Setting } from "../practice.js";
import { type Scene, sceneOf } from "../scene.js";
import { structureSetting } from "./structures.js";

/** A round that a link with no `ask` names has stops alone. */
export type Asked = Pick<Question, "stop"> & Partial<Question>;

/** A run that has been scouted as far as its questions. */
export interface Examined {
  lesson: Lesson;
  run: Run;
  input: Input;
  strategy: string;
}

export interface Posing extends Setting {
  /** The result so far, which only the lesson's own questions need. */
  status?: string;
  /** The puzzle as text. */
  description: string;
}

export const isRight = (run: Run, { concept, stop }: Asked, guess: number | null): boolean =>
  concept
    ? run.mark({ concept, stop }, guess ?? undefined)
    : run.grade(stop, guess ?? undefined).right;

/** Its `ask` and `explain` move the run, from which their pictures draw. */
export function posingOf(examined: Examined, questions: Questions, asked: Asked): Posing {
  const { lesson, run, input, strategy } = examined;
  const { concept, stop } = asked;
  const sceneAt = (position: number) => (): Scene => {
    if (run.position !== position) run.seek(position);
    return sceneOf(run, input, strategy);
  };
  const [now, next] = [sceneAt(stop.position), sceneAt(stop.reveal)];
  const posed = concept ? run.pose({ concept, stop }) : undefined;
  const decision: Setting = {
    form: "one",
    ask: ({ answer }) => questions.ask({ question: run.ask(stop), scene: now(), answer }),
    explain(guess) {
      const [grade, question] = [run.grade(stop, guess ?? undefined), run.ask(stop)];
      return questions.explain(now(), grade, question);
    },
  };
  const probing = posed && { ...posed, now, next };
  const setting = probing && (questions.probe?.(probing) ?? structureSetting(probing));
  const [text, scene] = [lesson.words(), now()];
  return {
    ...(setting ?? decision),
    status: setting ? undefined : text.status(scene),
    description: text.describe(scene),
  };
}
