const RIGHT = [0, 1], DOWN = [1, 0], LEFT = [0, -1];
// A leg and a turn. None goes up: the upper twin came first.
const FANS = [
  [RIGHT, DOWN],
  [DOWN, RIGHT],
  [DOWN, LEFT],
  [LEFT, DOWN],
];
const isTile = (cell) => cell >= "A" && cell <= "Z";

function solution(m, n, board) {
  let grid = board;
  const pairs = [...board.join("")].filter(isTile).length / 2;
  let order = "";
  const heap = [];
  // A free pair needs no second search.
  const frozen = new Set();

  function cast(letter, r, c, way, turn) {
    while (true) {
      r += way[0];
      c += way[1];
      const isInside = r < m && c >= 0 && c < n;
      if (isInside && grid[r][c] === letter) return true;
      if (!isInside || grid[r][c] !== ".") return false; //@ RayBlocked
      if (turn && cast(letter, r, c, turn, null)) return true;
    }
  }

  function search(letter, r, c) { //@ Scan
    return FANS.some(([way, turn]) =>
      cast(letter, r, c, way, turn));
  }

  while (order.length < pairs) { //@ Round
    for (let r = 0; r < m; r++) {
      for (let c = 0; c < n; c++) {
        const letter = grid[r][c];
        if (!isTile(letter)) continue;
        if (frozen.has(letter)) continue; //@ Frozen
        if (heap.length > 0 && letter > heap[0]) continue; //@ Skipped
        if (!search(letter, r, c)) continue;
        frozen.add(letter);
        push(heap, letter); //@ PairFound
      }
    }
    if (heap.length === 0) return "IMPOSSIBLE"; //@ Stuck
    const letter = pop(heap);
    order += letter;
    grid = grid.map((row) => row.replaceAll(letter, ".")); //@ Removed
  }
  return order; //@ Cleared
}

function push(heap, entry) {
  let at = heap.length;
  while (at > 0 && entry < heap[(at - 1) >> 1]) {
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
    if (right && right < heap[child]) child++;
    if (last < heap[child]) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return top;
}
