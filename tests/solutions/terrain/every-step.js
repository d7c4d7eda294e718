// Wrong: pays for every steep step along the rows.
function solution(land, height) {
  const steps = land.flatMap((row) => row.slice(1).map((cell, c) => Math.abs(cell - row[c])));
  return steps.filter((step) => step > height).reduce((sum, step) => sum + step, 0);
}
