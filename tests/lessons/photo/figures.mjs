// Every number and line-up in the paragraphs of the photo guide, counted with no use of the engine.
import * as reference from "../../shared/reference.mjs";

const castOf = ({ people = "ACFJMNRT" }) => people;
const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);
const orders = (input, line = "") => factorial(castOf(input).length - line.length);

const fits = ([, , , operator, gap], one, other) =>
  one !== other && Math.sign(Math.abs(one - other) - 1 - gap) === "<=>".indexOf(operator) - 1;

/** The seats that a person has or may yet take, whatever the conditions. */
const seatsOf = (input, line, person) =>
  line.includes(person)
    ? [line.indexOf(person)]
    : Array.from(castOf(input), (_, seat) => seat).slice(line.length);

const canMeet = (input, line, condition) =>
  seatsOf(input, line, condition[0]).some((one) =>
    seatsOf(input, line, condition[2]).some((other) => fits(condition, one, other)),
  );

/** The seats that those who stand leave to a person who waits. */
const allowed = (input, line, person) =>
  seatsOf(input, line, person).filter((seat) =>
    input.data.every((condition) => {
      const partner = { [condition[0]]: condition[2], [condition[2]]: condition[0] }[person];
      return !line.includes(partner) || fits(condition, seat, line.indexOf(partner));
    }),
  );

function search(input, strategy) {
  const run = { placements: 0, counted: [], rejected: [], cuts: [], stored: [], recalled: [] };
  const memo = new Map();
  function note(list, ending) {
    run[list].push(ending);
    return ending.ways;
  }
  function count(line) {
    const waiting = [...castOf(input)].filter((person) => !line.includes(person));
    const isChecked = waiting.length === 0 || (strategy !== "enumerate" && line);
    const lost = isChecked && input.data.find((condition) => !canMeet(input, line, condition));
    if (lost) return note(waiting.length > 0 ? "cuts" : "rejected", { line, lost, ways: 0 });
    if (waiting.length === 0) return note("counted", { line, ways: 1 });
    const seats = strategy === "memo" ? waiting.map((person) => allowed(input, line, person)) : [];
    if (seats.some(({ length }) => length === 0)) return 0;
    const key = strategy === "memo" && JSON.stringify([waiting, seats]);
    const source = memo.get(key);
    if (source) return note("recalled", { line, source, ways: source.ways });
    run.placements += waiting.length;
    const ways = waiting.reduce((sum, person) => sum + count(line + person), 0);
    if (!key) return ways;
    memo.set(key, { line, ways });
    return note("stored", { line, ways });
  }
  count("");
  return run;
}

const placements = (input, ...strategies) =>
  strategies.map((strategy) => search(input, strategy).placements);

/** By chapter, in the order of the English. Korean says an inner list backwards. */
export default {
  problem(input) {
    const { rejected, counted } = search(input, "enumerate");
    const { lost } = rejected[0];
    return [
      castOf(input).length,
      lost,
      lost[0],
      lost[2],
      "=1",
      "<2",
      counted[0].line,
      input.data.length,
    ];
  },
  try: (input) => [
    castOf(input).length,
    input.data.length,
    [reference.photo(input), orders(input)],
  ],
  plain(input) {
    const [first, second] = search(input, "enumerate").rejected;
    return [castOf(input)[0], first.line, second.line];
  },
  right(input) {
    const [a, b] = castOf(input);
    return [a, b, orders(input, a) + orders(input, b), orders(input), reference.photo(input)];
  },
  waste(input) {
    const { rejected } = search(input, "enumerate");
    const [{ line, lost }] = rejected;
    const start = line.slice(0, 2);
    const alike = rejected.filter((other) => other.line.startsWith(start) && other.lost === lost);
    return [line, [alike.length, start], [rejected.length, reference.photo(input)]];
  },
  cut(input) {
    const { cuts } = search(input, "prune");
    const isDoomed = ({ line, lost }) => !(line.includes(lost[0]) && line.includes(lost[2]));
    const [broken, doomed] = [cuts.find((cut) => !isDoomed(cut)), cuts.filter(isDoomed)[2]];
    const spared = cuts.reduce((sum, { line }) => sum + orders(input, line), 0);
    return [broken.line, broken.lost, orders(input, broken.line), doomed.line, doomed.lost, spared];
  },
  hit(input) {
    const { stored, recalled } = search(input, "memo");
    const [{ line, source }, other] = [recalled[35], stored[15].line];
    const barred = (after) =>
      [...castOf(input)].filter(
        (person) =>
          !after.includes(person) && !allowed(input, after, person).includes(after.length),
      );
    const closed = [...barred(other), ...barred(source.line)];
    const hit = [line, source.line];
    return [source.line, source.ways, other, closed, ...hit, source.ways, ...hit];
  },
  prune: (input) => [...placements(input, "enumerate", "prune"), reference.photo(input)],
  memo: (input) => placements(input, "prune", "memo"),
  limits(input) {
    const [plain, prune, memo] = placements(input, "enumerate", "prune", "memo");
    return [castOf(input).length, plain, prune, memo, Number((plain / memo).toPrecision(2))];
  },
  gap: (input) => input.data,
  recall: (input) => [search(input, "memo").recalled[2].line],
};
