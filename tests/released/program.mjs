// A program written against the first release. It must run and type-check in every later one, so
// add to it and never change it. It prints what it sees, which tests/golden/program.txt pins.
import { createHash } from "node:crypto";
import * as chalkstep from "chalkstep";

/**
 * @import * as T from "chalkstep"
 * @typedef {[T.Answer, T.Blocked, T.Branch, T.Case, T.ChalkstepError, T.Edge, T.Fault, T.Finding,
 *   T.Form, T.Found, T.Game, T.Gap, T.Horizon, T.Input, T.Kind, T.LandRequest, T.LessonId,
 *   T.LessonInfo, T.Lessons, T.Level, T.Listed, T.Match, T.Node, T.Options, T.Point, T.Ray,
 *   T.Remembered, T.Run, T.Snapshot, T.Step, T.Stop, T.Syntax, T.Warning]} EveryType
 */

/** @param {string} what @param {unknown} value */
function show(what, value) {
  const json = JSON.stringify(value);
  const hash = createHash("sha256").update(json).digest("hex").slice(0, 16);
  console.log(`${what}: ${json.length <= 80 ? json : hash}`);
}

/** Later releases may add kinds of step, which these runs never take.
 * @template {T.LessonId} L @param {T.Snapshot<L>} snapshot */
const taken = (snapshot) => ({
  ...snapshot,
  tally: Object.entries(snapshot.tally).filter(([, count]) => count > 0),
});

/** @template {T.LessonId} L
 * @param {L} lesson @param {T.Input<L>} input @param {T.Kind<L>} kind @param {string[]} ids */
function useLesson(lesson, input, kind, ids) {
  const text = chalkstep.print(lesson, input, "java");
  show(`${lesson} text`, [text, chalkstep.recognise(text), chalkstep.parse(lesson, text)]);
  for (const strategy of ids) {
    const run = chalkstep.trace(lesson, input, { strategy });
    const steps = Array.from(run, (step) => [step, run.work, taken(run.snapshot())]);
    const ending = [run.length, run.answer, chalkstep.solve(lesson, text, { strategy })];
    const moves = [() => run.seek(5), () => run.skip(), () => run.seekNth([kind], 2)];
    const places = [...moves, () => run.seekWork(9)].map((move) => [move(), run.position]);
    const marked = run.density([kind]).reduce((sum, count, at) => sum + (at % 3 === 2 ? count : 0));
    const counts = [run.explore(1), run.count([kind]), marked];
    const quiz = run.planQuiz(4, 1).map((stop) => [stop, run.ask(stop), run.grade(stop, 0)]);
    show(`${lesson} ${strategy}`, ending);
    show(`${lesson} ${strategy} in full`, [steps, places, counts, quiz]);
    run.free();
  }
  const mistake = ids.at(-1) ?? "";
  const small = chalkstep.counterexample(lesson, mistake);
  const [first] = chalkstep.parse(lesson, small);
  show(`${lesson} mistake`, [small, first && chalkstep.parting(lesson, first.input, mistake)]);
  const game = chalkstep.play(lesson, input, [66, 2]);
  /** @type {T.Lessons[L]["play"]} */
  const view = game.view;
  show(`${lesson} game`, view);
  game.free();
}

await chalkstep.init();
const tiles = ["rescan", "bounded", "heap", "indexed", "no-restart", "two-turns"];
useLesson("tiles", { m: 3, n: 4, board: ["ABBA", "CC..", "D*D."] }, "Removed", tiles);
const terrain = ["kruskal", "prim", "both-touched", "strict-height"];
useLesson("terrain", chalkstep.generate("terrain", "noise", 6, 1), "Connected", terrain);
const photo = ["enumerate", "prune", "memo", "gap-as-distance", "equals-means-adjacent"];
useLesson("photo", { people: "ABCDE", data: ["A~B>0", "C~E=1"] }, "Counted", photo);

const gallery = chalkstep.trace("photo", "people = ABC\nA~B=1");
gallery.seek(gallery.length);
/** @type {[T.Found[], T.Gap[], T.Branch[][]]} */
const seen = [
  gallery.peek({ from: 0, to: 9 }),
  gallery.snapshot().state.gaps,
  gallery.snapshot().state.tree,
];
show("gallery", seen);
show("conflict", chalkstep.conflict({ data: ["A~C=0", "R~T>1", "C~A=2"] }));
show("height", chalkstep.solve("terrain", { land: [[1, 9]] }, { height: 2, onProgress() {} }));
show("decode", chalkstep.decode(Uint8Array.of(0xb0, 0xa1)));
show("limits", [chalkstep.MAX_TEXT_BYTES, chalkstep.memoryBytes() > 0]);
for (const info of chalkstep.lessons().slice(0, 3)) {
  const lists = [info.strategies, info.mistakes, info.generators, info.kinds];
  show(info.id, [info.sizes, ...lists.map((list) => list[0])]);
}
try {
  chalkstep.parse("tiles", "AA\nB.");
} catch (thrown) {
  const { code, line, column, fault } = /** @type {T.ChalkstepError} */ (thrown);
  show("error", [code, line, column, fault?.code]);
}
