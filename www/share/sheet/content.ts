// What one exercise says, on the sheet and in the key.

import type { Exercises, Option } from "../../kit/exercises.js";
import { narrate } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { posingOf } from "../../kit/pool/posing.js";
import { conceptName } from "../../kit/pool/words.js";
import type { Prompt, Questions, Setting } from "../../kit/practice.js";
import { sceneOf } from "../../kit/scene.js";
import { fitted, type Picture, type Size } from "../../kit/stage/picture.js";
import { pictureOf } from "../../kit/staging.js";
import { type Question, type Run, solve } from "../../lib/index.js";
import { figure } from "../../words/grammar.js";
import { Lots } from "./lots.js";
import type { Entry } from "./plan.js";
import { sheetWords } from "./words.js";

/** Among more things of a structure than this, the student names one and ticks nothing. */
const MOST_TO_TICK = 5;

export interface Author {
  lesson: Lesson;
  paper: Exercises;
  questions: Questions;
}

export interface Content {
  topic: string;
  text: string;
  /** Each moves the run, which its picture then draws from. */
  asked(): Picture;
  answered(): Picture;
  description: string;
  /** The options to tick. With none, the answer is written on a line. */
  boxes: string[];
  isSet?: boolean;
  /** Every right answer. */
  answers: string[];
  working: string[];
  reasons: string[];
}

function whole({ lesson, paper }: Author, { input, strategy }: Entry, run: Run): Content {
  const sceneAt = (position: number) => {
    run.seek(position);
    return sceneOf(run, input, strategy);
  };
  const working = Array.from({ length: run.count(lesson.milestones).known }, (_, nth) => {
    run.seekNth(lesson.milestones, nth + 1);
    return paper.working(sceneAt(run.position));
  });
  const end = sceneAt(run.length);
  return {
    topic: sheetWords().whole,
    text: paper.task(input),
    asked: () => pictureOf(lesson, { scene: sceneAt(0) }),
    answered: () => pictureOf(lesson, { scene: sceneAt(run.length) }),
    boxes: [],
    answers: [figure(solve(lesson.id, input))],
    working,
    reasons: [...(paper.closing?.(end) ?? []), narrate(lesson, end)],
    description: lesson.words().describe(sceneAt(0)),
  };
}

/** What can be picked on the stage, each with the guess that picking it makes. */
function optionsOf(setting: Setting, size: Size): { prompt: Prompt; options: Option[] } {
  let guess: number | undefined;
  const hear = (picked?: number) => {
    guess = picked;
  };
  const prompt = setting.ask({ answer: hear, mark: hear, marked: 0 });
  const targets = prompt.picture.targets?.(fitted(prompt.picture, size));
  const options = (targets ?? prompt.choices ?? []).map(({ label, pick }) => {
    pick();
    return { label, guess };
  });
  return { prompt, options };
}

function asked(author: Author, entry: Entry, question: Question, run: Run, size: Size): Content {
  const { lesson, paper, questions } = author;
  const { input, strategy, seed = 0 } = entry;
  const posing = posingOf({ lesson, run, input, strategy }, questions, question);
  const posed = run.pose(question);
  const ask = () => posing.ask({ answer() {}, mark() {}, marked: 0 }).picture;
  // Shuffled, since in their own order the first options are right more often.
  const boxesOf = (options: Option[]) => new Lots(seed).shuffled(options).map(({ label }) => label);
  const isRight = ({ guess }: Option) => run.mark(question, guess);
  const explained = (guess: number | null = null) => ({
    topic: conceptName(question.concept),
    description: posing.description,
    answered: () => posing.explain(guess).picture,
    working: [],
  });

  if (posed) {
    const { prompt, options } = optionsOf(posing, size);
    const common = {
      ...explained(posed.right[0]),
      // It names the ties itself.
      reasons: [posing.explain(posed.right[0] ?? null).text],
      text: prompt.text,
      description: prompt.picture.describe?.() ?? posing.description,
      asked: ask,
    };
    if (posing.form === "number") return { ...common, boxes: [], answers: posed.right.map(figure) };
    const [members = 0] = posed.right;
    const isSet = posing.form === "set";
    const right = options.filter(isSet ? ({ guess = 0 }) => (members & guess) !== 0 : isRight);
    const answers = right.length > 0 ? right.map(({ label }) => label) : [sheetWords().none];
    const isTicked = !isSet && options.length <= MOST_TO_TICK;
    return { ...common, isSet, answers, boxes: isTicked ? boxesOf(options) : [] };
  }

  const own = run.ask(question.stop);
  const scene = sceneOf(run, input, strategy);
  const { text, options, overlay } = paper.ask(scene, own);
  const right = options.filter(isRight);
  const reasons = right.map(({ label, guess = null }) => {
    const { text } = posing.explain(guess);
    return right.length > 1 ? `${label} — ${text}` : text;
  });
  const against = options.flatMap(
    ({ guess }) => paper.against?.(scene, run.grade(question.stop, guess).reason) ?? [],
  );
  return {
    ...explained(right[0]?.guess),
    text,
    asked() {
      const picture = ask();
      return {
        ...picture,
        draw(view, progress) {
          picture.draw(view, progress);
          overlay?.(view, progress);
        },
      };
    },
    boxes: boxesOf(options),
    answers: right.map(({ label }) => label),
    reasons: [...against, ...reasons],
  };
}

/** `run` is the entry's, scouted to its end, and `size` is that of its picture. */
export const contentOf = (author: Author, entry: Entry, run: Run, size: Size): Content =>
  entry.question ? asked(author, entry, entry.question, run, size) : whole(author, entry, run);
