import type { GameTurns, Position, Questions, Turn } from "../../../kit/practice.js";
import type { Scene } from "../../../kit/scene.js";
import { call } from "../../../lib/engine.js";
import type { Finding } from "../../../lib/index.js";
import { arcsOf, linePicture, sceneryOf } from "../draw.js";
import { castOf, type Group } from "../group.js";
import { prefixOf } from "../peeks.js";
import { personTargets } from "../targets.js";
import { words } from "../words.js";
import { askChange, explainChange, isAboutChange } from "./change.js";
import { searchSetting } from "./search.js";
import { practiceWords } from "./words.js";

/** The moves of `PhotoGame` that are not swaps. */
const [DEAL, NOTHING_WORKS] = [256, 257];

function say(input: Group, { condition, between }: Finding, isMet: boolean): string {
  if (between !== undefined) return `${words().measured(input, condition, between, isMet)}.`;
  return practiceWords()[isMet ? "possible" : "doomed"](input.data[condition] ?? "");
}

function comment({
  input,
  view,
  last,
  held,
  isHinted,
}: Turn<"photo">): Pick<Position, "text" | "outcome"> {
  const text = practiceWords();
  if (view.solved) return { text: text.won(view.line), outcome: "won" };
  if (last === NOTHING_WORKS)
    return view.hopeless
      ? { text: text.hopeless, outcome: "won" }
      : { text: text.notHopeless, outcome: "refused" };
  if (isHinted && view.hint) return { text: text.hint(...view.hint) };
  if (held !== undefined) return { text: text.held(view.line.charAt(held)) };
  if (isHinted) return { text: view.hopeless ? text.noSwap : text.noHint };
  const broken = view.gaps.find(({ met }) => !met);
  return { text: `${broken ? say(input, broken, false) : ""} ${text.start}` };
}

/** What the run does with a line that no single condition rules out. */
function sequel(scene: Scene<"photo">): string {
  const text = practiceWords();
  const decision = prefixOf(scene, scene.state.line)?.decision;
  if (decision?.kind === "Counted") return text.allMet;
  if (decision?.kind === "Cornered") return text.cornered(decision.person);
  return decision?.kind === "Recalled" ? text.recalled(decision.ways) : text.goesOn;
}

const practice: Questions<"photo"> & GameTurns<"photo"> = {
  ask(asking) {
    if (isAboutChange(asking.scene)) return askChange(asking);
    const {
      scene: { input, state },
      question: { complete },
      answer,
    } = asking;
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
        { label: complete ? text.passes : text.eachCan, pick: () => answer() },
        ...input.data.map((label, condition) => ({ label, pick: () => answer(condition) })),
      ],
    };
  },

  explain(scene, { reason: { broken, sound } }, { complete }) {
    if (isAboutChange(scene)) return explainChange(scene);
    const { input, state } = scene;
    const { rejected, cut } = practiceWords();
    const verdict = broken
      ? `${say(input, broken, false)} ${complete ? rejected : cut}`
      : sequel(scene);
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

  probe: searchSetting,

  opening: [DEAL],

  turn(turn) {
    const { input, view, before, held: first, isHinted, hold, move } = turn;
    const { line, gaps, solved } = view;
    const text = practiceWords();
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
      choices: [{ label: text.impossible, pick: () => move(NOTHING_WORKS) }],
      status: text.status(gaps.filter(({ met }) => met).length, gaps.length),
      description: words().line(input, line),
    };
  },
};

export default practice;
