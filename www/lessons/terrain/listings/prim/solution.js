const DOWN = [0, 1, 0, -1], RIGHT = [1, 0, -1, 0];

function solution(land, height) {
  const rows = land.length, cols = land[0].length;
  const visited = land.map((row) => row.map(() => false));
  const heap = [];
  let total = 0, reached = 1;

  function offer(r, c) {
    for (let side = 0; side < 4; side++) {
      const nr = r + DOWN[side], nc = c + RIGHT[side];
      if (nr < 0 || nr === rows) continue;
      if (nc < 0 || nc === cols) continue;
      if (visited[nr][nc]) continue;
      const rise = Math.abs(land[nr][nc] - land[r][c]);
      const cost = rise > height ? rise : 0;
      push(heap, [cost, r, c, side]); //@ Offered
    }
  }

  visited[0][0] = true; //@ Seeded
  offer(0, 0);
  while (reached < rows * cols) {
    const [cost, r, c, side] = pop(heap);
    const nr = r + DOWN[side], nc = c + RIGHT[side];
    if (visited[nr][nc]) continue; //@ Stale Needless
    total += cost;
    reached++;
    visited[nr][nc] = true; //@ Walked Climbed
    offer(nr, nc);
  }
  return total; //@ Connected
}

// Steps are ordered by cost, then cell, then side.
function isBefore(x, y) {
  const at = x.findIndex((value, i) => value !== y[i]);
  return x[at] < y[at];
}

function push(heap, entry) {
  let at = heap.length;
  while (at > 0 && isBefore(entry, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heap[at] = entry;
}

function pop(heap) {
  const top = heap[0], last = heap.pop();
  if (heap.length === 0) return top;
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    const right = heap[child + 1];
    if (right && isBefore(right, heap[child])) child++;
    if (isBefore(last, heap[child])) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return top;
}
