// Wrong: Prim's algorithm, in which a difference equal to `height` costs a ladder.
function solution(land, height) {
  const seen = land.map((row) => row.map(() => false));
  const buckets = [[[0, 0]]];
  let total = 0;
  for (let cost = 0; cost < buckets.length; cost++) {
    if (!buckets[cost]?.length) continue;
    const [r, c] = buckets[cost].pop();
    let cheapest = cost;
    if (!seen[r][c]) {
      seen[r][c] = true;
      if (cost >= height) total += cost;
      for (const [y, x] of [
        [r + 1, c],
        [r - 1, c],
        [r, c + 1],
        [r, c - 1],
      ]) {
        if (seen[y]?.[x] !== false) continue;
        const step = Math.abs(land[y][x] - land[r][c]);
        buckets[step] ??= [];
        buckets[step].push([y, x]);
        cheapest = Math.min(cheapest, step);
      }
    }
    cost = cheapest - 1;
  }
  return total;
}
