// The algorithm of src/terrain/solve.rs, pass for pass, in JavaScript with typed arrays. It shows
// what is owed to the algorithm and what to WebAssembly. It does not check its input.
// @ts-nocheck: every typed-array read would need a cast that says it is in range.

const CLOSED = 0x7ffffffc;
const NONE = 0x7fffffff;

// `Math.min` and `?:` compile to branches, which noise makes unpredictable.
const min = (a, b) => b + ((a - b) & ((a - b) >> 31));
const max = (a, b) => a - ((a - b) & ((a - b) >> 31));

/** @param {{ land: number[][], height: number }} input @returns {number} */
export function typedTerrain({ land, height }) {
  const [cols, cells] = [land[0].length, land.length * land[0].length];
  if (cells === 1) return 0;
  const priced = { cols, cells, ...borderCosts(land, height) };
  const [pick, group] = [new Int32Array(cells).fill(-1), new Int32Array(cells)];
  const round = { pick, group, groups: 0, paid: 0 };
  pickOnGrid(round, priced);
  merge(round, cells);
  const links = linksBetween(priced, group);
  while (round.groups > 1) {
    const nodes = round.groups;
    pickAmong(round, links);
    merge(round, nodes);
    renumber(links, group);
  }
  return round.paid;
}

/** Costs lie two bits up, with a closed row before and after the land. */
function borderCosts(land, height) {
  const cols = land[0].length;
  const right = new Int32Array((land.length + 2) * cols).fill(CLOSED);
  const down = right.slice();
  const cost = (from, to) => {
    const rise = Math.abs(from - to) | 0;
    return (rise & ((height - rise) >> 31)) << 2;
  };
  for (let row = 0; row < land.length; row++) {
    const [line, below, start] = [land[row], land[row + 1], (row + 1) * cols];
    for (let col = 0; col + 1 < cols; col++) right[start + col] = cost(line[col], line[col + 1]);
    if (below) for (let col = 0; col < cols; col++) down[start + col] = cost(line[col], below[col]);
  }
  return { right, down };
}

function pickOnGrid(round, { right, down, cols, cells }) {
  const { pick, group } = round;
  const steps = Int32Array.of(-cols, -1, 1, cols);
  let [groups, paid] = [0, 0];
  for (let cell = 0, at = cols; cell < cells; cell++, at++) {
    const best = min(min(down[cell], right[at - 1] | 1), min(right[at] | 2, down[at] | 3));
    const other = cell + steps[best & 3];
    const isRoot = (pick[other] === cell) | 0;
    pick[cell] = other + ((cell - other) & -isRoot);
    group[cell] = groups;
    groups += isRoot;
    paid += (best >> 2) & (isRoot - 1);
  }
  Object.assign(round, { groups, paid });
}

function merge({ pick, group }, nodes) {
  for (let node = 0; node < nodes; node++) {
    let root = pick[pick[pick[node]]];
    while (pick[root] !== root) root = pick[root] = pick[pick[root]];
    pick[node] = root;
    group[node] = group[root];
  }
}

/** Three numbers a link: its two nodes and its cost. */
function linksBetween({ right, down, cols, cells }, group) {
  const dearest = new Int32Array(right.length);
  for (let at = cols; at < cols + cells; at++) {
    dearest[at] = max(max(right[at], down[at] | 1), max(down[at + 1] | 2, right[at + cols] | 3));
  }
  const list = new Int32Array(3 * cells + 3);
  let end = 0;
  for (let isDown = 0; isDown < 2; isDown++) {
    const [costs, step, back] = isDown ? [down, cols, 1] : [right, 1, cols];
    for (let cell = 0, at = cols; cell + step < cells; cell++, at++) {
      const cost = costs[at];
      const needed = ((cost | isDown) !== dearest[at]) & (cost + 3 - isDown !== dearest[at - back]);
      list[end] = group[cell];
      list[end + 1] = group[cell + step];
      list[end + 2] = cost >> 2;
      end += 3 * (needed & (cost !== CLOSED) & (group[cell] !== group[cell + step]));
    }
  }
  return { list, end };
}

/** JavaScript has no fast 64-bit word, so ties go to the earlier link. */
function pickAmong(round, { list, end }) {
  const { pick, group, groups: nodes } = round;
  const [least, cheapest] = [new Int32Array(nodes).fill(NONE), new Int32Array(nodes)];
  const offer = (node, link, cost) => {
    const better = (cost - least[node]) >> 31;
    least[node] += (cost - least[node]) & better;
    cheapest[node] += (link - cheapest[node]) & better;
  };
  for (let link = 0; link < end; link += 3) {
    offer(list[link], link, list[link + 2]);
    offer(list[link + 1], link, list[link + 2]);
  }
  let [groups, paid] = [0, round.paid];
  for (let node = 0; node < nodes; node++) {
    const link = cheapest[node];
    const other = list[link] ^ list[link + 1] ^ node;
    const isRoot = (cheapest[other] === link) & (other < node);
    pick[node] = other + ((node - other) & -isRoot);
    group[node] = groups;
    groups += isRoot;
    paid += least[node] & (isRoot - 1);
  }
  Object.assign(round, { groups, paid });
}

function renumber(links, group) {
  const { list, end } = links;
  let kept = 0;
  for (let link = 0; link < end; link += 3) {
    const a = group[list[link]];
    const b = group[list[link + 1]];
    list[kept] = a;
    list[kept + 1] = b;
    list[kept + 2] = list[link + 2];
    kept += 3 * (a !== b);
  }
  links.end = kept;
}
