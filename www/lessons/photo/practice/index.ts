import type { GameTurns, Position, Questions, Turn } from "../../../kit/practice.js";
import { call } from "../../../lib/engine.js";
import type { Finding } from "../../../lib/index.js";
import { arcsOf, linePicture, sceneryOf } from "../draw.js";
import { castOf, type Group } from "../group.js";
import { personTargets } from "../targets.js";
import { words } from "../words.js";
import { practiceWords } from "./words.js";

/** Held in place of a seat when the learner says that nothing can work. */
const GIVEN_UP = -1;

function say(input: Group, { condition, between }: Finding, isMet: boolean): string {
  if (between !== undefined) return `${words().measured(input, condition, between, isMet)}.`;
  return practiceWords()[isMet ? "possible" : "doomed"](input.data[condition] ?? "");
}

function comment({
  input,
  view,
  held,
  isHinted,
}: Turn<"photo">): Pick<Position, "text" | "outcome"> {
  const text = practiceWords();
  if (view.solved) return { text: text.won(view.line), outcome: "won" };
  if (view.hopeless && (isHinted || held === GIVEN_UP))
    return { text: text.hopeless, outcome: "won" };
  if (held === GIVEN_UP) return { text: text.notHopeless };
  if (isHinted) return { text: view.hint ? text.hint(...view.hint) : text.noHint };
  if (held !== undefined) return { text: text.held(view.line.charAt(held)) };
  const broken = view.gaps.find(({ met }) => !met);
  return { text: `${broken ? say(input, broken, false) : ""} ${text.start}` };
}

const practice: Questions<"photo"> & GameTurns<"photo"> = {
  ask({ scene: { input, state }, question: { complete }, answer }) {
    const text = practiceWords();
    const look = { line: state.line, gaps: state.gaps, secret: true };
    return {
      picture: {
        ...linePicture(input, look),
        targets(lens) {
          const scenery = sceneryOf(lens, castOf(input).length);
          return arcsOf(scenery, look).map(({ measurement: { condition }, top }) => ({
            key: String(condition),
            ...top,
            width: scenery.arcStep * 2.8,
            height: scenery.arcStep,
            label: text.arc(input.data[condition] ?? ""),
            pick: () => answer(condition),
          }));
        },
      },
      text: complete ? text.askFull : text.askPartial,
      choices: [
        { label: complete ? text.passes : text.goesOn, pick: () => answer() },
        ...input.data.map((label, condition) => ({ label, pick: () => answer(condition) })),
      ],
    };
  },

  explain({ input, state }, { reason: { broken, sound } }, { complete }) {
    const text = practiceWords();
    const verdict = broken ? say(input, broken, false) : complete ? text.allMet : text.allPossible;
    const look = {
      line: state.line,
      gaps: state.gaps,
      current: (broken ?? sound)?.condition,
      isCounted: complete && !broken,
    };
    return {
      picture: linePicture(input, look),
      text: sound ? `${say(input, sound, true)} ${verdict}` : verdict,
    };
  },

  turn(turn) {
    const { input, view, before, held, isHinted, hold, move } = turn;
    const { line, gaps, solved } = view;
    const text = practiceWords();
    const first = held === GIVEN_UP ? undefined : held;
    const ringed =
      (first === undefined ? "" : line.charAt(first)) || (isHinted ? view.hint?.join("") : "");
    const swap = (one: number, other: number) =>
      move(call((engine) => engine.swapMove(one, other)));
    const act = (person: string, seat: number) => ({
      label: text.seat(person, seat + 1),
      pick: () => (first === undefined ? hold(seat) : first === seat ? hold() : swap(first, seat)),
      drop: (onto: string) => swap(seat, line.indexOf(onto)),
    });
    return {
      ...comment(turn),
      picture: {
        ...linePicture(input, { line, before: before?.line, gaps, ringed, isCounted: solved }),
        targets: (lens) => personTargets(lens, line, act),
        hinted: isHinted ? view.hint?.[0] : undefined,
      },
      choices: solved ? [] : [{ label: text.impossible, pick: () => hold(GIVEN_UP) }],
      status: text.status(gaps.filter(({ met }) => met).length, gaps.length),
      description: words().line(input, line),
    };
  },
};

export default practice;
