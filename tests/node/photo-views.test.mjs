// The photo lesson's pictures, against a tree that is rebuilt here from the steps.
import { expect, test, vi } from "vitest";
import { sceneOf } from "../../www/kit/scene.ts";
import { fitted } from "../../www/kit/stage/picture.ts";
import { icicleOf } from "../../www/kit/views/tree/icicle.ts";
import { en } from "../../www/lessons/photo/en.ts";
import { ko } from "../../www/lessons/photo/ko.ts";
import { comparisonOf, memo } from "../../www/lessons/photo/memo.ts";
import { picture as rowPicture } from "../../www/lessons/photo/picture.ts";
import { waitersOf } from "../../www/lessons/photo/situation.ts";
import { searchTree, tree } from "../../www/lessons/photo/tree.ts";
import { generate, trace } from "../../www/lib/api.ts";
import { LIGHT } from "../../www/platform/palette.ts";
import { random } from "../shared/workloads.mjs";
import "./engine.mjs";

// The page's own choice of language needs a browser.
vi.mock("../../www/lessons/photo/words.ts", async () => {
  const { en } = await import("../../www/lessons/photo/en.ts");
  return { words: () => en };
});

const FATES = ["fruitful", "barren", "cut", "recalled"];
const STRATEGIES = ["enumerate", "prune", "memo", "gap-as-distance", "equals-means-adjacent"];
const TOUR = { people: "ABCDE", data: ["A~B>0", "C~E=1", "B~D<2"] };
const CORNERED = { people: "ABCDEF", data: ["A~C=0", "A~D=0", "E~F>0"] };
const GROUPS = [TOUR, CORNERED, generate("photo", "loose", 6, 1), { people: "AB", data: [] }];
const ENDINGS = {
  Counted: "fruitful",
  Rejected: "barren",
  Cut: "cut",
  Doomed: "cut",
  Cornered: "cut",
  Recalled: "recalled",
};

const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);
const waiting = (cast, line) => [...cast].filter((person) => !line.includes(person));

/** Every partial line-up, row by row and left to right. */
function rowsOf(cast) {
  let row = [""];
  const children = (line) => waiting(cast, line).map((person) => line + person);
  return [...cast].map(() => {
    row = row.flatMap(children);
    return row;
  });
}

/** Each node that the steps build: when it began and ended, and how. */
function rebuild(input, strategy) {
  const [nodes, sources, run] = [new Map(), [], trace("photo", input, { strategy })];
  let [line, count, position] = ["", 0, 0];
  for (const step of run) {
    position++;
    count = step.count ?? count;
    if (step.kind === "Opened" || step.kind === "Placed") {
      line += step.person;
      nodes.set(line, { began: position, countBefore: count });
    }
    const node = nodes.get(line);
    if (step.kind === "Stored") sources[step.entry] = line;
    if (node && !node.fate && (ENDINGS[step.kind] || /Stored|Left/.test(step.kind))) {
      const ways = count - node.countBefore;
      const fate = ENDINGS[step.kind] ?? (ways > 0 ? "fruitful" : "barren");
      const own = ENDINGS[step.kind] ? position : node.began;
      Object.assign(node, { ended: position, own, fate, ways, source: sources[step.entry] });
    }
    if (step.kind === "Left") line = line.slice(0, -1);
  }
  const at = (when) => (prefix) => {
    const { began, ended, own, fate, ways, source } = nodes.get(prefix) ?? {};
    if (ended <= when) return { position: own, fate, ways, source };
    return { position: began <= when ? began : undefined };
  };
  return { run, at, length: position };
}

/** The ends of a run, and positions between them in no order. */
function positionsIn(length, count) {
  const below = random(length);
  return [length, 0, 1, 2, ...Array.from({ length: count }, () => below(length))];
}

const RUNS = STRATEGIES.flatMap((strategy) => GROUPS.map((input) => ({ strategy, input })));

test.for(RUNS)(
  "$strategy on $input.data: each node is as its steps left it",
  ({ strategy, input }) => {
    const { run, at, length } = rebuild(input, strategy);
    const rows = rowsOf(input.people);
    for (const position of positionsIn(length, 6)) {
      run.seek(position);
      const told = rows.flat().map((prefix) => {
        const { position, fate, ways, source } = run.peek({ prefix });
        return { position, fate, ways, source };
      });
      expect(told).toEqual(rows.flat().map(at(position)));
    }
    run.free();
  },
);

test.for(RUNS)(
  "$strategy on $input.data: a column holds its share of each fate",
  ({ strategy, input }) => {
    const { run, at, length } = rebuild(input, strategy);
    const rows = rowsOf(input.people);
    const leaves = factorial(rows.length);
    for (const [turn, position] of positionsIn(length, 6).entries()) {
      run.seek(position);
      const [first, count] = [(turn * leaves) / 17, 23];
      const stride = (leaves - first) / count / (1 + (turn % 3));
      const expected = Array.from({ length: count }, (_, column) => {
        const from = first + column * stride;
        return rows.map((row) => {
          const [span, shares] = [leaves / row.length, [0, 0, 0, 0]];
          for (const [index, line] of row.entries()) {
            const overlap =
              Math.min(from + stride, (index + 1) * span) - Math.max(from, index * span);
            const kind = overlap > 0 ? FATES.indexOf(at(position)(line).fate) : -1;
            if (kind >= 0) shares[kind] += overlap / stride;
          }
          return shares;
        });
      }).flat(2);
      const shares = run.peek({ first, stride, count, rows: rows.length });
      expect(shares).toHaveLength(expected.length);
      expect(Math.max(...expected.map((share, at) => Math.abs(share - shares[at])))).toBeLessThan(
        1e-5,
      );
    }
    run.free();
  },
);

test.for(STRATEGIES)("%s: a click finds the node, or the one that spared it", (strategy) => {
  const { run, at, length } = rebuild(TOUR, strategy);
  const rows = rowsOf(TOUR.people);
  for (const position of positionsIn(length, 3)) {
    run.seek(position);
    const scene = sceneOf(run, TOUR, strategy);
    const [picture, known] = [tree(scene), at(position)];
    const lens = fitted(picture, { width: 860, height: 400 });
    const icicle = icicleOf(lens, [24, 6, 2, 1, 1]);
    for (const [row, lines] of rows.entries()) {
      for (const [index, line] of lines.entries()) {
        const starts = [...line].map((_, end) => line.slice(0, end + 1));
        const meant = starts.find((start) => /cut|recalled/.test(known(start).fate)) ?? line;
        const thing = picture.thingAt(lens, icicle.boxOf({ row, index }));
        expect([thing.key, thing.position?.()]).toEqual([`path:${meant}`, known(meant).position]);
      }
    }
    const built = rows.flat().filter((line) => known(line).position !== undefined);
    expect(picture.describe()).toMatch(new RegExp(`^${built.length} of 325 nodes built`));
  }
  run.free();
});

test.for(["enumerate", "memo"])(
  "%s: the path and what lies ahead follow every step",
  (strategy) => {
    const { run, at, length } = rebuild(TOUR, strategy);
    const rows = rowsOf(TOUR.people);
    for (let position = 0; position <= length; position++) {
      run.seek(position);
      const scene = sceneOf(run, TOUR, strategy);
      const { path, frontier, verdict, nameOf } = searchTree(scene);
      expect(path.map(nameOf).join("")).toBe(scene.state.line);
      if (verdict) expect(verdict).toBe(at(position)(scene.state.line).fate);
      const isDone = (leaf) =>
        [...leaf].some((_, end) => at(position)(leaf.slice(0, end + 1)).fate);
      expect(frontier).toBe(rows.at(-1).filter(isDone).length);
    }
    run.free();
  },
);

/** Whether `person` in `seat` would break a condition with someone in `line`. */
function breaks(text, line, person, seat) {
  const [, a, b, operator, gap] = /(.)~(.)(.)(\d+)/.exec(text);
  const other = line.indexOf({ [a]: b, [b]: a }[person] ?? "?");
  const order = Math.sign(seat - other - 1 - Number(gap));
  return other >= 0 && order !== "<=>".indexOf(operator) - 1;
}

test.for(GROUPS.slice(0, 3))(
  "the memo shows why two prefixes share an entry, for $data",
  (input) => {
    const { run, at, length } = rebuild(input, "memo");
    const gridOf = (situation) => waitersOf(input, situation).map((it) => [it.person, it.closed]);
    let last;
    for (let position = 0; position <= length; position++) {
      run.seek(position);
      const scene = sceneOf(run, input, "memo");
      const { now, source, status } = comparisonOf(scene);
      const kind = scene.step?.kind;
      if (kind === "Recalled") last = scene.state.line;
      expect(now.line).toBe(kind === "Finished" ? last : scene.state.line);
      expect(source?.line).toBe(at(position)(now.line).source);
      expect(status === "recalled").toBe(kind === "Recalled" || kind === "Finished");
      expect(status === "stored").toBe(kind === "Stored");
      expect(status === "cut").toBe(ENDINGS[kind] === "cut");
      for (const { person, bans } of waitersOf(input, now)) {
        const closedBy = (text) =>
          waiting(input.people, now.line).reduce(
            (seats, _, ahead) =>
              seats | (breaks(text, now.line, person, now.line.length + ahead) << ahead),
            0,
          );
        const causes = input.data.map((text, condition) => ({
          condition,
          person,
          seats: closedBy(text),
        }));
        expect(bans).toEqual(causes.filter(({ seats }) => seats));
      }
      if (kind !== "Recalled") continue;
      expect(source.line).not.toBe(now.line);
      expect(gridOf(source)).toEqual(gridOf(now));
      expect([now.entry, now.ways]).toEqual([scene.step.entry, scene.step.ways]);
      expect(memo(scene).describe()).toContain(`Reuse ${scene.step.ways} way`);
    }
    run.free();
  },
);

test("sixteen people: a node far along the line-ups keeps its step and its width", () => {
  const input = { people: "ABCDEFGHIJKLMNOP", data: ["O~P=14", "M~N=0"] };
  const run = trace("photo", input, { strategy: "prune" });
  run.seekNth(["Counted"], 1000);
  const scene = sceneOf(run, input, "prune");
  const { frontier, path, thingOf, shares } = searchTree(scene);
  expect(frontier).toBeGreaterThan(factorial(15) * 14);
  expect(thingOf(path.at(-1)).position()).toBe(run.position);
  const lastRow = (first) => [...shares({ first, stride: 0.5, count: 1, rows: 16 }).slice(-4)];
  expect([lastRow(frontier - 0.5), lastRow(frontier)]).toEqual([
    [1, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  run.free();
});

test("a prefix that is no line-up has no node", () => {
  const run = trace("photo", TOUR);
  for (const prefix of ["AA", "Z", "ABCDEA", "가"]) expect(run.peek({ prefix })).toBeUndefined();
  run.free();
});

const SHUFFLED = [
  { people: "DBEAC", data: TOUR.data },
  { people: "TB", data: [] },
  { people: "CAB", data: ["A~B<0"] },
];
const alphabetical = (letters) => [...letters].sort().join("");
const falls = (letters) => [...letters].reverse().join("") === alphabetical(letters);

/** Each moment of `successor`, with the line-ups judged so far. */
function* walk(input) {
  const [run, judged] = [trace("photo", input, { strategy: "successor" }), []];
  let before = sceneOf(run, input, "successor");
  for (const { kind } of run) {
    const scene = sceneOf(run, input, "successor");
    if (ENDINGS[kind]) judged.push({ line: scene.state.line, kind, position: run.position });
    yield { scene, before, judged };
    before = scene;
  }
  run.free();
}

test.for(SHUFFLED)("successor on $people goes along the leaves from left to right", (input) => {
  const rows = rowsOf(alphabetical(input.people));
  for (const { scene, judged } of walk(input)) {
    const { path, frontier, nameOf, caption, thingOf } = searchTree(scene);
    const inside = path.map(nameOf).join("");
    expect([frontier, caption]).toEqual([
      judged.length,
      `${judged.length} of ${rows.at(-1).length} leaves visited, one after another`,
    ]);
    const leaf = ENDINGS[scene.step.kind] ? judged.at(-1).line : rows.at(-1)[judged.length];
    expect(leaf?.slice(0, inside.length) ?? "").toBe(inside);
    for (const [index, { line, position }] of judged.slice(-2).entries()) {
      const node = { row: rows.length - 1, index: Math.max(0, judged.length - 2) + index };
      expect([thingOf(node).key, thingOf(node).position()]).toEqual([`path:${line}`, position]);
    }
    for (const prefix of rows.slice(0, 3).flat()) {
      const own = judged.filter(({ line }) => line.startsWith(prefix));
      const isLeft = prefix.length === rows.length || !inside.startsWith(prefix);
      const isDone = isLeft && own.length === factorial(rows.length - prefix.length);
      const ways = own.filter(({ kind }) => kind === "Counted").length;
      const { fate, ways: told } = scene.peek({ prefix });
      expect([fate, told]).toEqual(
        isDone ? [ways ? "fruitful" : "barren", ways] : [undefined, undefined],
      );
    }
  }
});

test.for(SHUFFLED)("what successor says of $people is true", (input) => {
  const all = rowsOf(alphabetical(input.people)).at(-1);
  for (const { scene, before, judged } of walk(input)) {
    const [{ step }, old, next] = [scene, before.state.line, all[judged.length]];
    const [said, korean] = [en, ko].map(({ steps }) => steps[step.kind](step, scene));
    const seat = [...old].findIndex((person, at) => person !== next?.[at]);
    const claims = {
      Sorted: () => `${all[0]} is the first of ${all.length} line-ups`,
      Pivot() {
        const tail = old.slice(seat + 1);
        expect([falls(tail), falls(old.slice(seat))]).toEqual([true, false]);
        expect(said).toContain(tail.length > 1 ? `The tail ${tail} falls` : `is just ${tail}.`);
        return `${old[seat]} comes before ${tail[0]} in the alphabet, so ${old[seat]} is the pivot`;
      },
      Swapped: () => `${next[seat]} is the next after the pivot ${old[seat]}`,
      SwappedFirst: () =>
        `pivot ${old[0]}, so the two swap. Now come the line-ups that start with ${next[0]}`,
      Reversed() {
        const tail = old.slice(step.pivot + 1);
        expect(falls(tail)).toBe(true);
        return `to its first, ${alphabetical(tail)}. That makes ${next},`;
      },
      Stayed: () => `${next} is the next line-up`,
      Exhausted: () => `${all.at(-1)} falls from end to end`,
      Finished() {
        expect(en.strategies.successor.lost(scene)).toContain(`all ${all.length} line-ups`);
        return `checked, with ${judged.filter(({ kind }) => kind === "Counted").length} valid`;
      },
    };
    expect(en.status(scene)).toContain(`checked: ${judged.length} of ${all.length}`);
    if (!claims[step.kind]) continue;
    expect(said).toContain(claims[step.kind]());
    const named = (text) => new Set(text.replace(/^A tail/, "").match(/\b[A-Z]+\b/g));
    expect(named(korean)).toEqual(named(said));
  }
});

/** What a picture writes, and where. */
function written(picture, size, progress) {
  const texts = [];
  const own = {
    measureText: (words) => ({ width: 7 * words.length }),
    fillText: (words, x, y) => texts.push({ words, x, y }),
  };
  const context = new Proxy(own, { get: (target, key) => target[key] ?? (() => {}) });
  const view = { ...fitted(picture, size), context, palette: LIGHT, lit: [], things: [] };
  picture.draw(view, progress);
  return { texts, things: view.things };
}

test.for([
  ["TB", 900, 400],
  ["DBEAC", 900, 400],
  ["PONMLKJIHGFEDCBA", 900, 400],
  ["PONMLKJIHGFEDCBA", 360, 260],
])("the row of %s at %i×%i shows the ranks, the pivot and who moves", ([people, width, height]) => {
  const size = { width, height };
  for (const { scene, before } of walk({ people, data: [] })) {
    if (scene.position > 120) break;
    const { kind, pivot = 0 } = scene.step;
    if (!/Pivot|Swapped|Reversed/.test(kind)) continue;
    const balloonsAt = (progress) =>
      written(rowPicture(scene, before), size, progress).things.filter(({ isRound }) => isRound);
    const orderOf = (balloons, compare) =>
      balloons
        .toSorted(compare)
        .map(({ key }) => key)
        .join("");
    const [start, end] = [balloonsAt(0), balloonsAt(1)];
    expect(orderOf(start, (a, b) => a.x - b.x)).toBe(before.state.line);
    expect(orderOf(end, (a, b) => a.x - b.x)).toBe(scene.state.line);
    expect(orderOf(end, (a, b) => b.y - a.y)).toBe(alphabetical(people));

    const { texts } = written(rowPicture(scene, before), size, 1);
    for (const { x, y } of [...texts, ...end])
      expect(x > 0 && x < width && y > 0 && y < height).toBe(true);
    const under = (role) => {
      const at = texts.find(({ words }) => words === role);
      return at && orderOf(end, (a, b) => Math.abs(a.x - at.x) - Math.abs(b.x - at.x))[0];
    };
    expect([under("pivot"), under("partner")]).toEqual([
      kind === "Reversed" ? undefined : before.state.line[pivot],
      kind.startsWith("Swapped") ? scene.state.line[pivot] : undefined,
    ]);
  }
});
