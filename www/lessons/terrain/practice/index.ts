import type { GameTurns, Position, Questions, Turn } from "../../../kit/practice.js";
import { ownOf, type Scene } from "../../../kit/scene.js";
import { between } from "../../../kit/stage/pen.js";
import {
  cellsInView,
  centreOf,
  FINE_CELL,
  type Lens,
  type Picture,
  type Target,
} from "../../../kit/stage/picture.js";
import { boundsOf } from "../../../kit/stage/subject.js";
import type { Edge, Lessons, Point } from "../../../lib/index.js";
import { tell } from "../../../words/catalogue.js";
import { type Crossing, landPicture } from "../draw.js";
import { crossingAt } from "../ladders.js";
import { gridOf } from "../land.js";
import { words } from "../words.js";
import { queueSetting } from "./queue.js";
import { practiceWords } from "./words.js";

type Reason = Lessons["terrain"]["reason"];

function say(reason: Reason, scene?: Scene<"terrain">): string {
  const { joins, reasons, free } = practiceWords();
  if ((reason.why === "joins" || reason.why === "cycle") && reason.edge.cost === 0)
    return free[reason.why](reason.edge);
  const own = scene && reason.why === "joins" && ownOf(joins, scene)?.(reason.edge);
  return own || tell(reasons, "why", reason, undefined);
}

const cellsOf = (edges: Pick<Edge, "from" | "to">[]): Point[] =>
  edges.flatMap(({ from, to }) => [from, to]);

function ladderTargets(
  lens: Lens,
  edges: Edge[],
  pick: (id: number) => void,
  name: (edge: Edge) => string = practiceWords().ladder,
): Target[] {
  return edges.map((edge) => {
    const [along, across] = [lens.scale * 0.56, lens.scale * 0.44];
    const size =
      edge.from.row === edge.to.row
        ? { width: across, height: along }
        : { width: along, height: across };
    const middle = between(centreOf(lens, edge.from), centreOf(lens, edge.to), 0.5);
    return {
      key: String(edge.id),
      ...middle,
      ...size,
      label: name(edge),
      pick: () => pick(edge.id),
    };
  });
}

/** Centred on all the ladders in question, so that the view points at none of them. */
function closeUp({ input, peek }: Scene<"terrain">, edges: Edge[], crossings: Crossing[]): Picture {
  const subject = cellsOf([...edges, ...crossings]);
  const picture = landPicture(input, { peek, owner: "practice", crossings });
  return { ...picture, subject, focus: boundsOf(subject).middle };
}

function marksFor(reason: Reason): Crossing[] {
  if (reason.why === "nowhere") return [];
  const tone = reason.why === "joins" || reason.why === "ties" ? "good" : "bad";
  // A ladder that was tried on level ground is still a ladder.
  const own: Crossing =
    reason.why === "free" ? { ...reason.edge, tone } : crossingAt(reason.edge, tone);
  return "taken" in reason ? [own, { ...reason.taken, tone: "good" }] : [own];
}

function comment({
  view,
  isHinted,
}: Turn<"terrain">): Pick<Position, "text" | "outcome"> & { marks?: Crossing[] } {
  const text = practiceWords();
  const { refusal, hint, swap, total, best } = view;
  if (isHinted && hint) return { text: text.hint(hint), marks: [{ ...hint, tone: "now" }] };
  if (refusal) return { text: say(refusal), marks: marksFor(refusal), outcome: "refused" };
  if (swap)
    return {
      text: text.swap(total, best, ...swap),
      marks: [
        { ...swap[0], tone: "bad" },
        { ...swap[1], tone: "now" },
      ],
      outcome: "over",
    };
  if (view.groups === 1) return { text: text.won(total), outcome: "won" };
  return { text: view.ladders.length === 0 ? text.start : text.groups(view.groups) };
}

const practice: Questions<"terrain"> & GameTurns<"terrain"> = {
  ask({ scene, question: { pick, edges }, answer }) {
    const text = practiceWords();
    const crossings = edges.map((edge) => crossingAt(edge, pick ? "offered" : "now"));
    const picture = {
      ...closeUp(scene, edges, crossings),
      targets: (lens: Lens) =>
        ladderTargets(lens, edges, answer, (edge) =>
          edge.cost ? text.ladder(edge) : text.free.name(edge),
        ),
    };
    const [edge] = edges;
    const rule = ownOf(text.rules, scene);
    if (pick || !edge)
      return { picture, text: rule ? `${rule} ${text.whichIsNext}` : text.whichIsNext };
    const choices = [
      { label: edge.cost ? text.take : text.free.take, pick: () => answer(edge.id) },
      { label: text.skip, pick: () => answer() },
    ];
    return { picture, text: (edge.cost ? text : text.free).isItTaken(edge), choices };
  },

  explain: (scene, { reason }, { edges }) => ({
    picture: closeUp(scene, edges, marksFor(reason)),
    text: say(reason, scene),
  }),

  probe: (probing) =>
    probing.probe.kind === "queue" ? queueSetting(probing.probe.waiting, probing) : undefined,

  turn(turn) {
    const { input, view, peek } = turn;
    const { marks, ...said } = comment(turn);
    const picture = landPicture(input, {
      peek,
      owner: "practice",
      crossings: marks,
    });
    return {
      ...said,
      picture: {
        ...picture,
        subject: marks && cellsOf(marks),
        hinted: turn.isHinted && view.hint ? String(view.hint.id) : undefined,
        targets: (lens) =>
          lens.scale < FINE_CELL
            ? []
            : ladderTargets(lens, turn.moves(cellsInView(lens, gridOf(input))), turn.move),
      },
      status: practiceWords().status(view.total, view.ladders.length, input.height ?? 0),
      description: [
        words().land(input),
        ...view.ladders.slice(-30).map(practiceWords().ladder),
      ].join("; "),
    };
  },
};

export default practice;
