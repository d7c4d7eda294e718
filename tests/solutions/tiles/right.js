// Tests each pair's two L-shaped paths, starting again from A after every removal.
function solution(_m, _n, board) {
  const grid = board.map((row) => [...row]);
  const places = {};
  for (const [r, row] of grid.entries()) {
    for (const [c, cell] of row.entries()) {
      if (/[A-Z]/.test(cell)) places[cell] = [...(places[cell] ?? []), r, c];
    }
  }
  const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, i) => Math.min(a, b) + i);
  function isFree(letter) {
    const [r1, c1, r2, c2] = places[letter];
    const path = (r, c) => [
      ...span(c1, c2).map((x) => grid[r][x]),
      ...span(r1, r2).map((y) => grid[y][c]),
    ];
    return [path(r1, c2), path(r2, c1)].some((cells) =>
      cells.every((cell) => cell === "." || cell === letter),
    );
  }
  let order = "";
  while (Object.keys(places).length > 0) {
    const letter = Object.keys(places).sort().find(isFree);
    if (!letter) return "IMPOSSIBLE";
    const [r1, c1, r2, c2] = places[letter];
    grid[r1][c1] = ".";
    grid[r2][c2] = ".";
    delete places[letter];
    order += letter;
  }
  return order;
}
