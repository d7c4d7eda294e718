const RIGHT = [0, 1];
const DOWN = [1, 0];
const LEFT = [0, -1];
// No ray goes up: the upper twin is scanned first.
const RAYS = [
  [RIGHT, DOWN],
  [DOWN, RIGHT],
  [DOWN, LEFT],
  [LEFT, DOWN],
];

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const isTile = (cell) => cell !== "." && cell !== "*";

  function cast(letter, row, col, way, turn) {
    let r = row + way[0];
    let c = col + way[1];
    for (; r < m && c >= 0 && c < n; r += way[0], c += way[1]) {
      if (grid[r][c] === letter) return [r, c];
      if (grid[r][c] !== ".") break; //@ RayBlocked
      const twin = turn && cast(letter, r, c, turn, null);
      if (twin) return twin;
    }
    return null;
  }

  const pairs = grid.flat().filter(isTile).length / 2;
  let order = "";
  while (order.length < pairs) {
    const free = new Map(); //@ Round
    for (let r = 0; r < m; r++) {
      for (let c = 0; c < n; c++) {
        if (!isTile(grid[r][c])) continue;
        const letter = grid[r][c]; //@ Scan
        for (const [way, turn] of RAYS) {
          const twin = cast(letter, r, c, way, turn);
          if (!twin) continue;
          free.set(letter, [[r, c], twin]); //@ PairFound
          break;
        }
      }
    }
    if (free.size === 0) return "IMPOSSIBLE"; //@ Stuck
    const letter = [...free.keys()].sort()[0];
    for (const [r, c] of free.get(letter)) grid[r][c] = "."; //@ Removed
    order += letter;
  }
  return order; //@ Cleared
}
