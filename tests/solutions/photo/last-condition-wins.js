// Wrong: keeps one condition for each pair of people, so a later one replaces an earlier one.
function solution(_n, data) {
  const index = (person) => "ACFJMNRT".indexOf(person);
  const rules = Array.from({ length: 8 }, () => []);
  for (const [a, , b, op, gap] of data) {
    const [low, high] = [index(a), index(b)].sort();
    rules[high][low] = (between) =>
      ({ "=": between === +gap, "<": between < gap, ">": between > gap })[op];
  }
  const seat = (seats) => {
    if (seats.length === 8) return 1;
    const fits = (at) =>
      rules[seats.length].every((rule, other) => rule(Math.abs(at - seats[other]) - 1));
    const open = [0, 1, 2, 3, 4, 5, 6, 7].filter((at) => !seats.includes(at) && fits(at));
    return open.reduce((sum, at) => sum + seat([...seats, at]), 0);
  };
  return seat([]);
}
