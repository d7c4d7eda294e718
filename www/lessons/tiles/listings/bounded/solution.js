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
  const free = new Set(); // A free pair stays free.
  let bound = "Z"; // No letter past this one can go next.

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
        if (letter > bound) continue; //@ Skipped
        if (!search(letter, r, c)) continue;
        bound = letter;
        free.add(letter); //@ PairFound
      }
    }
    if (free.size === 0) return "IMPOSSIBLE"; //@ Stuck
    const letter = bound;
    free.delete(letter);
    bound = [...free].sort()[0] ?? "Z";
    order += letter;
    grid = grid.map((row) => row.replaceAll(letter, ".")); //@ Removed
  }
  return order; //@ Cleared
}
