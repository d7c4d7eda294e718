// Kruskal over the cells themselves, with free steps at cost 0. It also prints, and spoils its input.
const solution = (land, height) => {
  const n = land.length;
  const cells = land.splice(0).flat();
  const steps = cells.flatMap((cell, at) =>
    [at % n < n - 1 ? at + 1 : n * n, at + n]
      .filter((next) => next < n * n)
      .map((next) => [Math.abs(cell - cells[next]), at, next]),
  );
  console.log(steps.length);
  const up = cells.map((_, at) => at);
  const top = (start) => {
    let at = start;
    for (; up[at] !== at; at = up[at]) up[at] = up[up[at]];
    return at;
  };
  let total = 0;
  for (const [cost, a, b] of steps.sort((x, y) => x[0] - y[0])) {
    if (top(a) !== top(b) && cost > height) total += cost;
    up[top(a)] = top(b);
  }
  return total;
};
