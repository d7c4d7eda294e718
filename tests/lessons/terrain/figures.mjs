// Every number and region in the paragraphs of the Ladders guide, counted with no use of the engine.
import * as reference from "../../shared/reference.mjs";

const R = (region) => `R${region + 1}`;

/** For each cell, the steps right, down, left and up that stay on the land. */
function stepsOf({ land, height }) {
  const cols = land[0].length;
  return land.flatMap((levels, row) =>
    levels.map((level, col) =>
      [
        [row, col + 1],
        [row + 1, col],
        [row, col - 1],
        [row - 1, col],
      ].flatMap(([r, c], side) => {
        const rise = Math.abs(land[r]?.[c] - level);
        const cost = rise > height ? rise : 0;
        const step = { from: row * cols + col, to: r * cols + c, side, cost };
        return Number.isNaN(rise) ? [] : [step];
      }),
    ),
  );
}

function flood(steps) {
  const [regionOf, queues] = [[], []];
  for (const [start] of steps.entries()) {
    if (start in regionOf) continue;
    const queue = [{ cell: start, layer: 0 }];
    regionOf[start] = queues.length;
    for (const { cell, layer } of queue)
      for (const { to, cost } of steps[cell]) {
        if (cost > 0 || to in regionOf) continue;
        regionOf[to] = queues.length;
        queue.push({ cell: to, layer: layer + 1 });
      }
    queues.push(queue);
  }
  return { regionOf, queues };
}

function kruskal(input) {
  const steps = stepsOf(input);
  const { regionOf, queues } = flood(steps);
  const borders = steps.flat().filter(({ from, to }) => from < to);
  const edges = borders
    .map(({ from, to, cost }) => ({ a: regionOf[from], b: regionOf[to], cost }))
    .filter(({ a, b }) => a !== b)
    .sort((one, other) => one.cost - other.cost);
  const [parent, size] = [queues.map((_, region) => region), queues.map(() => 1)];
  function find(region) {
    const way = [region];
    while (parent[way.at(-1)] !== way.at(-1)) way.push(parent[way.at(-1)]);
    for (const passed of way) parent[passed] = way.at(-1);
    return way;
  }
  const [seen, taken] = [[], []];
  while (taken.length < queues.length - 1) {
    const edge = edges[seen.length];
    const ways = [find(edge.a), find(edge.b)];
    const [kept, merged] = ways.map((way) => way.at(-1)).sort((x, y) => size[y] - size[x] || x - y);
    seen.push(Object.assign(edge, { ways, kept, merged }));
    if (kept === merged) continue;
    parent[merged] = kept;
    size[kept] += size[merged];
    taken.push(seen.at(-1));
  }
  // The flood looks at a border from both sides, and the list of edges once more.
  const looks = 3 * borders.length + edges.length + seen.length;
  return { queues, edges, seen, taken, looks };
}

function prim(input) {
  const steps = stepsOf(input);
  const [visited, dearestFirst] = [new Set([0]), []];
  const run = { looks: 0, offered: [], climbed: [] };
  const rank = ({ cost, from, side }) => (cost * steps.length + from) * 4 + side;
  function offer(step) {
    let [low, high] = [0, dearestFirst.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rank(dearestFirst[middle]) > rank(step)) low = middle + 1;
      else high = middle;
    }
    dearestFirst.splice(low, 0, step);
    run.offered.push(step.cost);
  }
  for (let newest = 0; visited.size < steps.length; visited.add(newest)) {
    run.looks += steps[newest].length;
    steps[newest].filter(({ to }) => !visited.has(to)).forEach(offer);
    let cost;
    for (; visited.has(newest); run.looks++) ({ to: newest, cost } = dearestFirst.pop());
    if (cost > 0) run.climbed.push(cost);
  }
  return run;
}

const ends = ({ a, b }) => [R(a), R(b)];
const cells = ({ land }) => land.flat().length;
const touches = ({ a, b }, region) => a === region || b === region;

/** By chapter, in the order of the English. Korean says an inner list backwards. */
export default {
  problem: (input) => [
    input.height,
    ...input.land[3].slice(2),
    kruskal(input).taken.length,
    reference.terrain(input),
  ],
  try: (input) => [kruskal(input).queues.length],
  regions(input) {
    const { queues } = kruskal(input);
    const [, ...layers] = new Set(queues[2].map(({ layer }) => layer));
    return [...layers.slice(0, 3), cells(input), queues.length];
  },
  edges(input) {
    const { queues, edges, seen, taken } = kruskal(input);
    const loop = seen.filter(({ kept, merged }) => kept === merged)[3];
    const isBetween = (region) =>
      [loop.a, loop.b].every((end) =>
        taken.some((edge) => touches(edge, end) && touches(edge, region)),
      );
    const via = [...queues.keys()].find((region) => !touches(loop, region) && isBetween(region));
    return [R(2), edges.length, ...ends(taken[2]), ...ends(loop), R(via)];
  },
  right(input) {
    const { edges, taken } = kruskal(input);
    const isFenced = (region) => touches(taken[2], region);
    const across = edges.filter(({ a, b }) => isFenced(a) !== isFenced(b));
    const safe = ends(taken[4]);
    const dearer = ends(across.find(({ a, b }) => a === 3 && b === 4));
    return [...safe, across[0].cost, ...dearer, ...safe, ...safe, ...dearer];
  },
  "union-find"(input) {
    const { a, b, ways, kept, merged } = kruskal(input).taken[5];
    return [a, b, b, ways[1].at(-1), a, ways[0].at(-1), merged, kept].map(R);
  },
  compression(input) {
    const way = kruskal(input)
      .seen.flatMap(({ ways }) => ways)
      .at(-2);
    const [start, root] = [R(way[0]), R(way.at(-1))];
    return [start, [way.length - 1, root], way.length - 2, root, start];
  },
  waste(input) {
    const { taken, edges, seen, looks } = kruskal(input);
    return [taken.length, edges.length, seen.length, looks];
  },
  queue(input) {
    const { offered, climbed } = prim(input);
    return [Math.min(...offered), offered[21], climbed[2]];
  },
  prim: (input) => [reference.terrain(input)],
  limits: (input) => [cells(input), kruskal(input).looks, prim(input).looks],
  ties(input) {
    const { edges, taken } = kruskal(input);
    return [edges.filter(({ cost }) => cost === edges[0].cost).length, taken.length];
  },
  touched(input) {
    const placed = [];
    for (const edge of kruskal(input).edges)
      if (![edge.a, edge.b].every((end) => placed.some((old) => touches(old, end))))
        placed.push(edge);
    return [[placed.reduce((sum, { cost }) => sum + cost, 0), reference.terrain(input)]];
  },
};
