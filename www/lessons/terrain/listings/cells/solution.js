const DOWN = [0, 1], RIGHT = [1, 0];

function solution(land, height) {
  const rows = land.length, cols = land[0].length;

  const edges = []; //@ Listing
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      for (let side = 0; side < 2; side++) {
        const nr = r + DOWN[side], nc = c + RIGHT[side];
        if (nr === rows || nc === cols) continue;
        const rise = Math.abs(land[nr][nc] - land[r][c]);
        const cost = rise > height ? rise : 0;
        const a = r * cols + c, b = nr * cols + nc;
        edges.push([cost, a, b]); //@ EdgeListed
      }
    }
  }
  edges.sort((x, y) => x[0] - y[0]); //@ AllSorted

  let groups = rows * cols;
  const parent = [...Array(groups).keys()];
  const size = Array(groups).fill(1);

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

  let total = 0;
  let regions = 0; // Just to watch: nothing needs it.
  for (const edge of edges) {
    if (groups === 1) break;
    if (edge[0] > 0 && regions === 0) {
      regions = groups; //@ RegionsFormed
    }
    const [cost, a, b] = edge; //@ Considered
    const x = find(a), y = find(b);
    let kept = Math.min(x, y), merged = Math.max(x, y);
    if (kept === merged) continue; //@ FreeSkipped LadderRejected
    // The larger tree keeps its root; in a tie, the first.
    if (size[kept] < size[merged]) {
      [kept, merged] = [merged, kept];
    }
    total += cost;
    groups--;
    size[kept] += size[merged];
    parent[merged] = kept; //@ FreeTaken LadderAccepted
  }
  return total; //@ Connected
}
