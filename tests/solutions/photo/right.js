// Keeps every line-up between calls, which is state that does no harm.
const orders = (people) =>
  people.length < 2
    ? [people]
    : [...people].flatMap((one) => orders(people.replace(one, "")).map((rest) => one + rest));
let lineUps;

function solution(_n, data) {
  lineUps ??= orders("ACFJMNRT");
  let left = lineUps;
  for (const [a, , b, op, gap] of data) {
    const sign = "<=>".indexOf(op) - 1;
    left = left.filter(
      (line) => Math.sign(Math.abs(line.indexOf(a) - line.indexOf(b)) - 1 - gap) === sign,
    );
  }
  return left.length;
}
