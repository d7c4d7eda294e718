// One of a student's questions, on its own run.

import { useContext, useMemo } from "preact/hooks";
import { strategyName } from "../../kit/facts.js";
import type { Task } from "../../kit/jobs/homework.js";
import { fetchLesson, type Lesson } from "../../kit/lesson.js";
import { useOwned } from "../../kit/owned.js";
import { generate, trace } from "../../lib/index.js";
import { QuestionCard } from "../../modes/predict/QuestionCard.js";
import { partsOf } from "../../player/input/source.js";
import { Shelf } from "../../player/shelf.js";
import { Button } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";

interface Props {
  task: Task;
  heading: string;
  pick?: number | null;
  onAnswer(pick: number | null): void;
  /** The label of the button that follows an answer. */
  onward: string;
  onNext(): void;
}

function Card({ lessons, task, onward, onNext, ...props }: Props & { lessons: Lesson[] }) {
  const { recipe, strategy } = task.exercise;
  const examined = useOwned(() => {
    const lesson = lessons.find(({ id }) => id === task.lesson) as Lesson;
    const input = generate(lesson.id, ...partsOf(recipe));
    const run = trace(lesson.id, input, { strategy });
    run.explore(Number.POSITIVE_INFINITY);
    return {
      lesson,
      input,
      run,
      strategy,
      question: task.exercise.question,
      free: () => run.free(),
    };
  }, [task.lesson, task.seed]);
  const isAnswered = props.pick !== undefined;
  useKeys({ PageDown: isAnswered ? onNext : undefined });
  const { lesson, question } = examined;
  return (
    <>
      <p class="remark" data-testid="rules">
        <b>{`${lesson.title().name} · ${strategyName(lesson, strategy)}.`}</b>{" "}
        {lesson.words().problem}
      </p>
      <QuestionCard {...props} examined={examined} question={question}>
        {isAnswered && (
          <Button primary onClick={onNext}>
            {onward}
          </Button>
        )}
      </QuestionCard>
    </>
  );
}

/** The lessons are fetched together, so that no question waits for its own. */
export function TaskCard(props: Props) {
  const covers = useContext(Shelf);
  const load = useMemo(
    () => () => Promise.all(covers.filter(({ predict }) => predict).map(fetchLesson)),
    [covers],
  );
  return <Loaded load={load}>{(lessons) => <Card {...props} lessons={lessons} />}</Loaded>;
}
