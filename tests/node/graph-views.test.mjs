// The graph lesson against the reference, and what it draws and says against its own steps.
import { expect, test, vi } from "vitest";
import { narrate, raceVerdict } from "../../www/kit/facts.ts";
import { sceneOf } from "../../www/kit/scene.ts";
import { homesOf } from "../../www/kit/views/graphHomes.ts";
import lesson from "../../www/lessons/graph/watch.ts";
import { generate, parse, print, recognise, solve, trace } from "../../www/lib/api.ts";
import { graph as reference } from "../shared/reference.mjs";
import { random } from "../shared/workloads.mjs";
import { moments, names } from "./moments.mjs";

vi.mock("../../www/platform/settings.ts", () => ({ language: { value: "en" } }));

const STRATEGIES = ["kruskal", "plain-union", "prim"];

/** Few weights give ties, few nodes give loops and parallel edges, and few edges give parts. */
function anyGraph(seed, most = 12) {
  const below = random(seed);
  const [nodes, weights] = [1 + below(most), [1, 3, 20, 1_000_001][seed % 4]];
  const name = (node) => (seed % 3 ? node : `v${node}`);
  const edge = () => [name(below(nodes)), name(below(nodes)), below(weights)];
  return { edges: Array.from({ length: below(3 * nodes) }, edge) };
}

/** The groups that these edges make of the graph's nodes, as a label for each name. */
function groupsOf({ edges }, joined = edges) {
  const labels = new Map(edges.flatMap(([a, b]) => [a, b].map((end) => [`${end}`, end])));
  for (const [a, b] of joined) {
    const [kept, merged] = [labels.get(`${a}`), labels.get(`${b}`)];
    for (const [node, label] of labels) if (label === merged) labels.set(node, kept);
  }
  return labels;
}

function ending(input, strategy) {
  const run = trace("graph", input, { strategy });
  run.seek(run.length);
  return { ...sceneOf(run, input, strategy), answer: run.answer };
}

const example = (id) => {
  const { text, recipe } = lesson.examples[id];
  const [kind, size, seed] = recipe?.split(".") ?? [];
  return text ? parse("graph", text)[0].input : generate("graph", kind, +size, +seed);
};

test("every strategy and the tuned solver agree with the reference", () => {
  const met = { tie: 0, loop: 0, parallel: 0, parts: 0, empty: 0 };
  for (let seed = 1; seed <= 600; seed++) {
    const input = anyGraph(seed);
    const { edges } = input;
    const [total, parts] = [reference(input), new Set(groupsOf(input).values()).size];
    expect([solve("graph", input), solve("graph", print("graph", input))]).toEqual([total, total]);
    for (const strategy of STRATEGIES) {
      const scene = ending(input, strategy);
      expect([scene.answer, scene.step.trees], `${strategy} ${seed}`).toEqual([total, parts]);
      expect(narrate(lesson, scene).includes(`not connected: it has ${parts}`)).toBe(parts > 1);
    }
    const repeats = (key) => new Set(edges.map(key)).size < edges.length;
    met.tie += repeats(([, , weight]) => weight);
    met.parallel += repeats(([a, b]) => [a, b].sort().join());
    met.loop += edges.some(([a, b]) => a === b);
    met.parts += parts > 1;
    met.empty += edges.length === 0;
  }
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(20);
});

/** The marked edges and the current one form one ring: each of its nodes is met twice. */
function expectLoop({ edges }, isWhole) {
  const ring = edges.filter(({ role, item }) => role === "loop" || item.isCurrent);
  const ends = ring.flatMap((edge) => edge.ends);
  expect(ends).toHaveLength(2 * new Set(ends).size);
  for (const { item } of ring.filter(({ role }) => role === "loop")) {
    expect(item.status).toBe("accepted");
    if (isWhole) expect(item.value).toBeDefined();
  }
}

/** No edge of the whole graph across the cut is cheaper than the one taken, which crosses it. */
function expectCut(input, { nodes }, [from, to, weight]) {
  const inside = new Set(names(nodes.filter(({ isInside }) => isInside).map(({ item }) => item)));
  const crosses = ([a, b]) => inside.has(`${a}`) !== inside.has(`${b}`);
  expect(crosses([from, to])).toBe(true);
  const shown = new Set(names(nodes.map(({ item }) => item)));
  const across = input.edges.filter(
    (it) => shown.has(`${it[0]}`) && shown.has(`${it[1]}`) && crosses(it),
  );
  expect(Math.min(...across.map((edge) => edge[2]))).toBe(weight);
}

test.for(STRATEGIES)(
  "%s draws a true cut or loop for each decision, whole or in part",
  (strategy) => {
    const large = ["map", "random"].map((kind) => generate("graph", kind, 90, 1));
    const met = new Set();
    for (const input of [
      ...Array.from({ length: 60 }, (_, seed) => anyGraph(seed + 1)),
      ...large,
    ]) {
      const taken = [];
      for (const [{ kind, link }, { graph }] of moments("graph", input, strategy)) {
        const { nodes, edges } = graph.contents;
        for (const { item, ends } of edges.filter(({ item }) => item.key)) {
          const id = Number(item.key.slice("edge:".length));
          const [a, b, weight] = input.edges[id];
          const isTaken =
            taken.includes(input.edges[id]) || (id === link?.id && /Accepted|Grown/.test(kind));
          expect(
            [
              ...ends.map((end) => nodes[end].item.name),
              item.value,
              item.status === "accepted",
            ].join(),
          ).toBe([a, b, weight, isTaken].join());
        }
        if (!/Accepted|Grown|Rejected|Dropped/.test(kind)) continue;
        const [edge, groups] = [input.edges[link.id], groupsOf(input, taken)];
        const joins = groups.get(`${edge[0]}`) !== groups.get(`${edge[1]}`);
        expect(joins).toBe(/Accepted|Grown/.test(kind));
        if (joins) expectCut(input, graph.contents, edge);
        else expectLoop(graph.contents, !graph.isPartial);
        if (joins) taken.push(edge);
        met.add(`${joins} ${graph.isPartial}`);
      }
    }
    expect(met.size).toBe(4);
  },
);

test.for(["kruskal", "plain-union"])(
  "the forest of %s is the one that its steps made",
  (strategy) => {
    let mostHidden = 0;
    for (const input of [
      example("compression"),
      ...["chain", "random"].map((kind) => generate("graph", kind, 90, 1)),
    ]) {
      const parents = new Map();
      const way = (node) => (parents.has(node) ? [node, ...way(parents.get(node))] : [node]);
      let [work, longest] = [0, 0];
      for (const [step, { forest }, run] of moments("graph", input, strategy)) {
        if (step.kind === "RootFound")
          expect([step.root, step.hops]).toEqual([
            way(step.node).at(-1),
            way(step.node).length - 1,
          ]);
        if (step.kind === "Compressed") {
          const moved = way(step.node).slice(0, -2);
          expect(moved).toHaveLength(step.moved);
          for (const node of moved) parents.set(node, step.root);
        }
        if (step.kind === "Accepted") parents.set(step.merged, step.kept);
        work += step.hops ?? step.moved ?? Number(step.kind === "Considered");
        longest = Math.max(longest, step.hops ?? 0);
        expect([run.work, run.snapshot().state.longest]).toEqual([work, longest]);
        const { nodes } = forest.contents;
        const above = nodes.map(({ item, hidden }) => way(item.number)[hidden + 1] ?? item.number);
        expect(nodes.map(({ parent }) => nodes[parent].item.number)).toEqual(above);
        mostHidden = Math.max(mostHidden, ...nodes.map(({ hidden }) => hidden));
      }
    }
    expect(mostHidden > 50).toBe(strategy === "plain-union");
  },
);

test("views stay small at the limits, whatever the graph's shape", () => {
  const parallel = { edges: Array.from({ length: 100_000 }, (_, at) => [at % 2, 2, at % 999]) };
  const made = ["map", "random", "chain"].map((kind) => generate("graph", kind, 10_000, 1));
  for (const input of [parallel, ...made])
    for (const strategy of STRATEGIES) {
      const run = trace("graph", input, { strategy });
      for (let share = 0; share <= 20; share++) {
        run.seek(Math.floor((run.length * share) / 20));
        expect(JSON.stringify(run.views()).length).toBeLessThan(12_000);
        expect(run.views()[0].isPartial).toBe(true);
      }
      expect(run.answer).toBe(solve("graph", input));
      run.free();
    }
});

test("the examples are what their notes say", () => {
  const steps = (id, strategy) => [...trace("graph", example(id), { strategy })];
  const kinds = (id) => steps(id).map(({ kind }) => kind);
  expect(kinds("tour")).toEqual(expect.arrayContaining(["Rejected", "Compressed"]));

  const ends = ["kruskal", "plain-union"].map((strategy) => ending(example("tall"), strategy));
  const { nodes } = ends[1].views.find(({ id }) => id === "forest").contents;
  expect(nodes.map(({ parent }) => parent)).toEqual([1, 2, 3, 4, 5, 6, 7, 7]);
  expect(raceVerdict({ id: "graph", ...lesson }, ...ends)).toMatch(
    /^Kruskal wins.*climbed 6 parents/,
  );

  const findsOfH = steps("compression").filter(
    ({ kind, node }) => kind === "RootFound" && node === 7,
  );
  expect(findsOfH.map(({ hops }) => hops)).toEqual([0, 3, 1, 1]);
  const taken = steps("parallel").filter(({ kind }) => kind === "Accepted");
  expect(taken.map(({ link }) => example("parallel").edges[link.id].join(""))).toEqual([
    "AB2",
    "CA3",
    "CD7",
  ]);
  expect(new Set(example("ties").edges.map((edge) => edge[2])).size).toBe(1);
  expect(new Set(groupsOf(example("apart")).values()).size).toBe(3);
  expect(lesson.words().size(example("largest"))).toMatch(/^10,000 nodes, 100,000 edges, /);
  expect(lesson.words().size({ edges: [[29, 1, 2]] })).toMatch(/ 29–1 of weight 2$/);
});

test("each generator makes a connected graph of the size asked for", () => {
  for (const kind of ["map", "random", "chain"])
    for (let size = 2; size <= 40; size++) {
      const groups = groupsOf(generate("graph", kind, size, size));
      expect([groups.size, new Set(groups.values()).size], `${kind} ${size}`).toEqual([size, 1]);
    }
});

test("no two nodes are given one place, in any small graph", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const below = random(seed);
    const count = 1 + below(14);
    const pairs = Array.from({ length: below(3 * count) }, () => [below(count), below(count)]);
    const spots = homesOf(count, pairs, true, seed % 2 === 0);
    const gaps = spots.flatMap((a, at) =>
      spots.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps), `seed ${seed}`).toBeGreaterThan(0.1);
  }
});

test.for([
  [{}, "bad-parameter", "`edges`"],
  [
    {
      edges: [
        ["A", "B", 1],
        ["B", "C"],
      ],
    },
    "no-weight",
    /edge 2/i,
  ],
  [{ edges: [["A", "B", -1]] }, "bad-weight", "'-1'"],
  [{ edges: [["A", "B", 2.5]] }, "bad-weight", "'2.5'"],
  [{ edges: [["A", "B", "4"]] }, "bad-weight", `'"4"'`],
  [{ edges: [["A", "B", 1_000_001]] }, "bad-weight", "1000001"],
  [{ edges: [["A", 1.5, 1]] }, "bad-edge", /edge 1/i],
  [{ edges: [["A", "B", 1, 2]] }, "bad-edge", /edge 1/i],
  [{ edges: ["A B 1"] }, "bad-edge", /edge 1/i],
  [{ edges: Array(100_001).fill([1, 2, 3]) }, "too-many-edges", "100001"],
  [
    { edges: Array.from({ length: 10_000 }, (_, at) => [at, at + 1, 1]) },
    "too-many-nodes",
    "10000",
  ],
])("a bad object is refused with its cause: %#", ([input, code, words]) => {
  expect(() => solve("graph", input)).toThrow(expect.objectContaining({ code }));
  expect(() => trace("graph", input)).toThrow(words);
});

test("a name comes back as a number only if it is written as one", () => {
  expect(parse("graph", "007 7 1\n0 9007199254740993 2")[0].input.edges).toEqual([
    ["007", 7, 1],
    [0, "9007199254740993", 2],
  ]);
});

test("edges are told from a board and from a land", () => {
  const texts = ["A B 4", "ICN JFK 400", "from,to,weight\n1,2,3\n2,3,4", "1 2 3\n2 3 4", "AB\nAB"];
  expect(texts.map(recognise)).toEqual(["graph", "graph", "graph", "terrain", "tiles"]);
});
