const DR = [0, 1, 0, -1]; // Right, down, left, up.
const DC = [1, 0, -1, 0];

const isTile = (cell) => cell >= "A" && cell <= "Z";

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const tiles = new Map();
  let order = "";

  function bfs(letter) {
    const visited = grid.map((row) =>
      row.map(() => [false, false, false, false]),
    );
    const [start] = tiles.get(letter);
    // Row, column, direction (none yet), turns used.
    const queue = [[...start, -1, 0]]; //@ Searching
    while (queue.length > 0) {
      const [r, c, d, turns] = queue.shift(); //@ Dequeued
      for (let nd = 0; nd < 4; nd++) {
        if (d === (nd + 2) % 4) continue; // Straight back.
        const nt = d === nd || d === -1 ? turns : turns + 1;
        if (nt > 1) continue;
        const nr = r + DR[nd], nc = c + DC[nd];
        const cell = grid[nr]?.[nc];
        if (cell === letter) return true; //@ PairFound
        if (cell !== ".") continue; //@ Bumped
        if (visited[nr][nc][nd]) continue;
        visited[nr][nc][nd] = true;
        queue.push([nr, nc, nd, nt]); //@ Queued
      }
    }
    return false; //@ Exhausted
  }

  function erase(letter) {
    for (const [r, c] of tiles.get(letter)) grid[r][c] = ".";
    tiles.delete(letter);
  }

  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      const letter = grid[r][c];
      if (tiles.has(letter)) {
        tiles.get(letter).push([r, c]); //@ Located
      } else if (isTile(letter)) {
        tiles.set(letter, [[r, c]]);
      }
    }
  }

  while (tiles.size > 0) { //@ Round
    let removed = false;
    for (const letter of [...tiles.keys()].sort()) {
      if (!bfs(letter)) continue;
      order += letter;
      erase(letter); //@ Removed
      removed = true;
      break; // Start again from the smallest.
    }
    if (!removed) return "IMPOSSIBLE"; //@ Stuck
  }
  return order; //@ Cleared
}
