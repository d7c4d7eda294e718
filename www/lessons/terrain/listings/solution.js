const DOWN = [0, 1, 0, -1];
const RIGHT = [1, 0, -1, 0];

function solution(land, height) {
  const region = land.map((row) => row.map(() => -1)); //@ Flooding
  let regions = 0;
  for (let r = 0; r < land.length; r++) {
    for (let c = 0; c < land[r].length; c++) {
      if (region[r][c] >= 0) continue;
      region[r][c] = regions++; //@ RegionStarted
      flood(land, height, region, [r, c]);
    }
  }

  const edges = []; //@ Bordering
  for (let r = 0; r < land.length; r++) {
    for (let c = 0; c < land[r].length; c++) {
      for (let side = 0; side < 2; side++) {
        const nr = r + DOWN[side];
        const nc = c + RIGHT[side];
        const other = region[nr]?.[nc];
        if (other === undefined || other === region[r][c]) continue;
        const cost = Math.abs(land[nr][nc] - land[r][c]);
        edges.push({ from: region[r][c], to: other, cost }); //@ EdgeFound
      }
    }
  }
  edges.sort((a, b) => a.cost - b.cost); //@ Sorted

  const parent = Array.from({ length: regions }, (_, i) => i);
  let total = 0;
  for (let i = 0, ladders = 0; ladders < regions - 1; i++) {
    const { from, to, cost } = edges[i]; //@ Considered
    const a = find(parent, from);
    const b = find(parent, to);
    if (a === b) continue; //@ LadderRejected
    parent[Math.max(a, b)] = Math.min(a, b); //@ LadderAccepted
    total += cost;
    ladders++;
  }
  return total; //@ Connected
}

function flood(land, height, region, start) {
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head]; //@ Visited
    for (let side = 0; side < 4; side++) {
      const nr = r + DOWN[side];
      const nc = c + RIGHT[side];
      if (region[nr]?.[nc] !== -1) continue;
      if (Math.abs(land[nr][nc] - land[r][c]) > height) continue; //@ TooSteep
      region[nr][nc] = region[r][c];
      queue.push([nr, nc]); //@ Joined
    }
  }
}

function find(parent, start) {
  let root = start;
  while (parent[root] !== root) root = parent[root]; //@ RootFound
  for (let node = start; parent[node] !== root; ) {
    const next = parent[node];
    parent[node] = root; //@ Compressed
    node = next;
  }
  return root;
}
