import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Asked, type Examined, isRight, posingOf } from "../../kit/pool/posing.js";
import { conceptName } from "../../kit/pool/words.js";
import type { Answering, Questions } from "../../kit/practice.js";
import { language } from "../../platform/settings.js";
import { Loaded } from "../../ui/Loaded.js";
import { PromptCard } from "../PromptCard.js";
import { predictWords } from "./words.js";

const LARGEST_GUESS = 2 ** 32 - 1;

interface Props {
  /** A `Track` will do. The card moves its run. */
  examined: Examined;
  /** The same object for as long as it is the same question. */
  question: Asked;
  /** The answer that was given, which the card then explains. `null` says that nothing fits. */
  pick?: number | null;
  onAnswer(pick: number | null): void;
  /** The pick is the answer that is being shown, and nobody's own. */
  isRevealed?: boolean;
  /** The question stays above its explanation, for whoever has not just read it. */
  isRestated?: boolean;
  /** Leads the status line. */
  heading: string;
  /** Said in place of the explanation. */
  summary?: string;
  /** Buttons that follow the question's own. */
  children?: ComponentChildren;
}

function NumberAnswer({ onAnswer }: Pick<Props, "onAnswer">) {
  const field = useRef<HTMLInputElement>(null);
  const text = predictWords();
  function submit(event: Event): void {
    event.preventDefault();
    if (field.current) onAnswer(field.current.valueAsNumber);
  }
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        <span>{text.number}</span>
        <input ref={field} type="number" inputMode="numeric" required min={0} max={LARGEST_GUESS} />
      </label>
      <button type="submit" class="primary">
        {text.submit}
      </button>
    </form>
  );
}

function Card({ questions, ...props }: Props & { questions: Questions }) {
  const { examined, question, pick, summary } = props;
  const text = predictWords();
  const [ticks, setTicks] = useState({ question, marked: 0 });
  const marked = ticks.question === question ? ticks.marked : 0;
  const onAnswer = useRef(props.onAnswer);
  onAnswer.current = props.onAnswer;
  const isAnswered = pick !== undefined;

  const { right, posing, asked, prompt } = useMemo(() => {
    // The picture draws from the run, so whatever else moves it comes first.
    const right = isAnswered && isRight(examined.run, question, pick);
    const posing = posingOf(examined, questions, question);
    const answering: Answering = {
      marked,
      mark: (marked) => setTicks({ question, marked }),
      answer: (guess) => onAnswer.current(guess ?? null),
    };
    const asked = posing.ask(answering);
    return { right, posing, asked, prompt: isAnswered ? posing.explain(pick) : asked };
  }, [examined.run, question, pick, marked, language.value]);
  const moment = useMemo(() => ({}), [question, pick]);

  // What was just picked is gone, so the keyboard goes on from the next thing to press.
  const [card, first] = [useRef<HTMLDivElement>(null), useRef(moment)];
  useEffect(() => {
    if (moment === first.current || document.activeElement !== document.body) return;
    card.current
      ?.querySelector<HTMLElement>('.targets [tabindex="0"], .choices :is(input, button)')
      ?.focus({ preventScroll: true });
  }, [moment]);

  const isJudged = isAnswered && !props.isRevealed;
  const status = isAnswered && props.isRestated ? asked.text : (asked.status ?? posing.status);
  const verdict = isJudged ? `${right ? text.right : text.wrong} ` : "";
  const topic = question.concept && conceptName(question.concept);
  return (
    <div ref={card} class="lanes" data-concept={question.concept}>
      <PromptCard
        prompt={{ ...prompt, text: summary ?? verdict + prompt.text }}
        status={[props.heading, topic, status].filter(Boolean).join(" · ")}
        description={prompt.picture.describe?.() ?? posing.description}
        moment={moment}
        tone={isJudged && !summary ? (right ? "good" : "bad") : undefined}
      >
        {posing.form === "number" && !isAnswered && (
          <NumberAnswer key={question} onAnswer={props.onAnswer} />
        )}
        {posing.status === undefined && prompt.picture.targets && (
          <span class="remark">{posing.form === "set" ? text.tickThem : text.pickIt}</span>
        )}
        {props.children}
      </PromptCard>
    </div>
  );
}

/** Shows one question of the pool, takes the answer, and then explains it. */
export function QuestionCard(props: Props) {
  const load = props.examined.lesson.predict;
  if (!load) return null;
  return <Loaded load={load}>{({ default: own }) => <Card {...props} questions={own} />}</Loaded>;
}
