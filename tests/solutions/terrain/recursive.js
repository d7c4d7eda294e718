// Wrong only on large land: floods a region by recursion.
function solution(land, height) {
  const reached = land.map((row) => row.map(() => false));
  const ladders = Array.from({ length: 10000 }, () => []);
  let cheapest = 0;
  function flood(r, c) {
    reached[r][c] = true;
    for (let side = 0; side < 4; side++) {
      const y = r + [0, 0, 1, -1][side];
      const x = c + [1, -1, 0, 0][side];
      if (reached[y]?.[x] !== false) continue;
      const cost = Math.abs(land[y][x] - land[r][c]);
      if (cost <= height) flood(y, x);
      else ladders[cost].push([y, x]);
      cheapest = Math.min(cheapest, cost);
    }
  }
  flood(0, 0);
  let total = 0;
  while (cheapest < ladders.length) {
    const end = ladders[cheapest].pop();
    if (!end) cheapest++;
    else if (!reached[end[0]][end[1]]) {
      total += cheapest;
      flood(...end);
    }
  }
  return total;
}
