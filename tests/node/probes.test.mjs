// What the page says of each question on a structure, against what the run goes on to do.
import { expect, test, vi } from "vitest";
import { posingOf } from "../../www/kit/pool/posing.ts";
import photo from "../../www/lessons/photo/practice/index.ts";
import terrain from "../../www/lessons/terrain/practice/index.ts";
import { exercise, generate, trace } from "../../www/lib/api.ts";
import { language } from "../../www/platform/settings.ts";
import "./engine.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const PRACTICE = { terrain, photo };
const lesson = { words: () => ({ status: () => "", describe: () => "" }) };
const numbers = (text) => text.match(/\d+/g).map(Number);

/** Two hundred exercises, each with its two texts and the step and views that answer it. */
function* exercises(id, concept) {
  for (let seed = 0; seed < 200; seed++) {
    const { recipe, strategy, question } = exercise(id, concept, seed);
    const [generator, ...rest] = recipe.split(".");
    const input = generate(id, generator, ...rest.map(Number));
    const run = trace(id, input, { strategy });
    const [ko, [asked, said]] = ["ko", "en"].map((value) => {
      language.value = value;
      const posing = posingOf({ lesson, run, input, strategy }, PRACTICE[id], question);
      return [posing.ask({ marked: 0 }).text, posing.explain(null).text];
    });
    expect(ko.join(" ")).not.toMatch(/undefined|NaN|[가-힣]\([가-힣]+\)/);
    const viewAt = (position, view) => {
      run.seek(position);
      return run.views().find(({ id }) => id === view).contents;
    };
    const { position, reveal } = question.stop;
    const views = (view) => [viewAt(position, view), viewAt(reveal, view)];
    run.seek(reveal);
    yield { input, asked, said, views, ...run.snapshot() };
    run.free();
  }
}

const parentsIn = ({ nodes }) =>
  Object.fromEntries(nodes.map(({ item, parent }) => [item.name, nodes[parent].item.name]));

test("the queue's verdict names the cell that leaves", () => {
  for (const { said, step } of exercises("terrain", "queue"))
    expect(said).toContain(`Next is row ${step.at.row + 1}, column ${step.at.col + 1},`);
});

test("a find's verdict follows parents from the node asked about to a root", () => {
  for (const { asked, said, views, step } of exercises("terrain", "root")) {
    const parents = parentsIn(views("forest")[1]);
    const way = /parents, (.*), and stops at (\S+),/.exec(said);
    const names = way[1].split(" → ");
    expect(asked).toContain(`find(${names[0]})`);
    expect(names.map((name) => parents[name])).toEqual([...names.slice(1), way[2]]);
    expect(names).toHaveLength(step.hops + 1);
  }
});

test("compression's verdict names just the nodes whose parent then changes", () => {
  const counts = new Set();
  for (const { said, views, step } of exercises("terrain", "compression")) {
    const [before, after] = views("forest").map(parentsIn);
    const moved = Object.keys(before).filter((name) => before[name] !== after[name]);
    const [, start, root] = /^(\S+) already points straight at (\S+), so/.exec(said) ?? [];
    if (start) expect([before[start], before[root]]).toEqual([root, root]);
    else expect(said).toContain(`points ${moved.join(", ")} straight at ${after[moved[0]]}.`);
    expect(step.kind === "Compressed").toBe(!start);
    counts.add(start ? 0 : moved.length);
  }
  expect(counts.size).toBeGreaterThan(1);
});

test("a cut's verdict lists the edges that leave the named side, of which the cheapest is taken", () => {
  for (const { asked, said, views, step } of exercises("terrain", "cut")) {
    const inside = /separates (.*) from/.exec(asked)[1].split(", ");
    const isAcross = ({ name }) =>
      name.split("–").filter((end) => inside.includes(end)).length === 1;
    const across = views("graph")[0]
      .edges.map(({ item }) => item)
      .filter(isAcross);
    expect(said).toContain(`inside: ${across.map(({ name }) => name).join(", ")}. None`);
    expect(said).toContain(`, at ${Math.min(...across.map(({ value }) => value))}, so`);
    expect(said).toContain(`, at ${step.edge.cost}, so`);
  }
});

test("a sift's verdict, carried out on the array before, gives the array after", () => {
  const ways = new Set();
  for (const { asked, said, views } of exercises("terrain", "heap")) {
    const [array, after] = views("heap").map(({ slots }) => slots.map(({ value }) => value));
    const isPop = asked.includes("pops");
    if (isPop) expect(numbers(asked)).toEqual([array[0], array.at(-1)]);
    const entry = numbers(asked).at(-1);
    const rest = Number(/in slot (\d+)/.exec(said)[1]);
    if (isPop) array[0] = array.pop();
    else array.push(entry);
    const up = (slot, top) => (slot === top ? [slot] : [slot, ...up((slot - 1) >> 1, top)]);
    const way = isPop ? up(rest, 0).reverse() : up(array.length - 1, rest);
    const passed = way.slice(1).map((slot) => array[slot]);
    for (const [at, slot] of way.entries()) array[slot] = passed[at] ?? entry;
    expect(array).toEqual(after);
    expect(said).toContain(passed.length > 0 ? ` ${passed.join(", ")}, and ends` : "stays");
    expect(said).toContain(`[${after.join(", ")}]`);
    ways.add(`${isPop} ${passed.length > 0}`);
  }
  expect(ways.size).toBeGreaterThan(2);
});

test("a cut branch's product is what the run spares", () => {
  for (const { asked, said, step, state } of exercises("photo", "spared")) {
    const [product, total] = /order: (.*) = (\d+)/.exec(said).slice(1).map(numbers);
    expect(asked).toContain(`starts with ${state.line},`);
    expect([product.reduce((a, b) => a * b), ...total]).toEqual([step.spared, step.spared]);
  }
});

test("the memo's verdict says shared just when the run recalls, and else gives true seats", () => {
  const holds = (line, [a, , b, operator, gap]) =>
    !line.includes(a) ||
    !line.includes(b) ||
    Math.sign(Math.abs(line.indexOf(a) - line.indexOf(b)) - 1 - gap) ===
      "<=>".indexOf(operator) - 1;
  const kinds = new Set();
  for (const { input, said, step } of exercises("photo", "memo")) {
    kinds.add(step.kind);
    expect(said.includes("leave the same seats")).toBe(step.kind === "Recalled");
    if (step.kind === "Recalled") continue;
    const [, person, ...rest] = /to (.) differ: (.*) after (\w+), and (.*) after (\w+)\./.exec(
      said,
    );
    expect(rest[0]).not.toBe(rest[2]);
    for (const [seats, line] of [rest.slice(0, 2), rest.slice(2)]) {
      const fits = (seat) => input.data.every((it) => holds(line.padEnd(seat - 1) + person, it));
      expect(numbers(seats)).toEqual([1, 2, 3, 4, 5].slice(line.length).filter(fits));
    }
  }
  expect(kinds.size).toBe(2);
});
