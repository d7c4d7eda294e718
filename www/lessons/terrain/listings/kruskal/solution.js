const DOWN = [0, 1, 0, -1], RIGHT = [1, 0, -1, 0];

function solution(land, height) {
  const rows = land.length, cols = land[0].length;

  function flood(start) {
    const queue = [start];
    while (queue.length > 0) {
      const [r, c] = queue.shift(); //@ Visited
      for (let side = 0; side < 4; side++) {
        const nr = r + DOWN[side], nc = c + RIGHT[side];
        if (region[nr]?.[nc] !== -1) continue;
        const cost = Math.abs(land[nr][nc] - land[r][c]);
        if (cost > height) continue; //@ TooSteep
        region[nr][nc] = region[r][c];
        queue.push([nr, nc]); //@ Joined
      }
    }
  }

  let regions = 0;
  const region = land.map((row) => row.map(() => -1)); //@ Flooding
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (region[r][c] >= 0) continue;
      region[r][c] = regions++; //@ RegionStarted
      flood([r, c]);
    }
  }

  const edges = []; //@ Bordering
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      for (let side = 0; side < 2; side++) {
        const nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr === rows || nc === cols) continue;
        const a = region[r][c], b = region[nr][nc];
        if (a === b) continue;
        const cost = Math.abs(land[nr][nc] - land[r][c]);
        edges.push({ cost, a, b }); //@ EdgeFound
      }
    }
  }
  edges.sort((x, y) => x.cost - y.cost); //@ Sorted

  const parent = [...Array(regions).keys()];
  const size = Array(regions).fill(1);

  function climb(node) {
    while (parent[node] !== node) node = parent[node];
    return node;
  }

  function compress(node, root) {
    while (node !== root) {
      const above = parent[node];
      parent[node] = root;
      node = above;
    }
  }

  function find(node) {
    const root = climb(node); //@ RootFound
    if (parent[node] !== root) {
      compress(node, root); //@ Compressed
    }
    return root;
  }

  let total = 0, ladders = 0;
  for (let i = 0; ladders < regions - 1; i++) {
    const { cost, a, b } = edges[i]; //@ Considered
    const x = find(a), y = find(b);
    let kept = Math.min(x, y), merged = Math.max(x, y);
    if (kept === merged) continue; //@ LadderRejected
    // The larger tree keeps its root; in a tie, the first.
    if (size[kept] < size[merged]) {
      [kept, merged] = [merged, kept];
    }
    total += cost;
    ladders++;
    size[kept] += size[merged];
    parent[merged] = kept; //@ LadderAccepted
  }
  return total; //@ Connected
}
