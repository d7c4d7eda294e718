// Students whose scores are known: their picks are built from right answers and chosen misses.
import { CONCEPTS, codeOf, seedOf } from "../hand-ins.mjs";
import { library } from "./fixtures.mjs";

const GUESSES = [...Array(300).keys(), undefined];

function solve(concept, seed) {
  const lesson = library
    .lessons()
    .find(({ concepts }) => concepts.some(({ id }) => id === concept)).id;
  const { recipe, strategy, question } = library.exercise(lesson, concept, seed);
  const [generator, size, inputSeed] = recipe.split(".");
  const input = library.generate(lesson, generator, Number(size), Number(inputSeed));
  const run = library.trace(lesson, input, { strategy });
  while (!run.explore(500_000).settled);
  const posed = run.pose(question);
  const isRight = (guess) =>
    posed ? posed.right.includes(guess) : run.grade(question.stop, guess).right;
  const right = posed ? posed.right.at(-1) : GUESSES.find(isRight);
  const wrong = GUESSES.find((guess) => !isRight(guess));
  run.free();
  const look = posed ? JSON.stringify(posed.probe) : library.print(lesson, input);
  return { lesson, concept, recipe, position: question.stop.position, right, wrong, look };
}

export function questionsOf(homework, name) {
  const concepts = CONCEPTS.filter((id) => homework.concepts.includes(id));
  const questions = [];
  for (let redraw = 0; questions.length < homework.questions; redraw++) {
    const at = questions.length;
    const next = solve(concepts[at % concepts.length], seedOf(homework, name, at, redraw));
    if (questions.some(({ look }) => look === next.look)) continue;
    questions.push(next);
    redraw = -1;
  }
  return questions;
}

/** `marks` has an `o` for each right answer and an `x` for each miss. The rest are unanswered. */
export function student(homework, name, marks) {
  const questions = questionsOf(homework, name);
  const picks = [...marks].map((mark, at) => questions[at][mark === "o" ? "right" : "wrong"]);
  return { name, marks, questions, picks, code: codeOf(homework, name, picks) };
}
