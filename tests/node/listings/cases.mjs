// The inputs that each lesson's listings are run on, and what their steps say beyond the panel's
// variables. Cases that are not traced are checked by their answers alone.

import { readFileSync } from "node:fs";
import { random } from "../../shared/workloads.mjs";

const ANSWERS = new URL("../../shared/cases/answers.json", import.meta.url);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const takeOne = (items, below) => items.splice(below(items.length), 1)[0];

function board(below) {
  const [m, n] = [1 + below(6), 2 + below(6)];
  const cells = times(m * n, () => (below(12) ? "." : "*"));
  const [places, letters] = [[...cells.keys()], [..."ABCDEKMPQXYZ"]];
  for (let pairs = 1 + below(8); pairs > 0 && places.length > 1; pairs--) {
    const letter = takeOne(letters, below);
    cells[takeOne(places, below)] = letter;
    cells[takeOne(places, below)] = letter;
  }
  return { m, n, board: times(m, (row) => cells.slice(row * n, row * n + n).join("")) };
}

/** Every pair is free at once and the smallest comes last, so the heap and the sets fill up. */
const ALL_FREE = { m: 2, n: 12, board: ["ZYXQPMKEDCBA", "ZYXQPMKEDCBA"] };

function land(below) {
  const [rows, cols, tallest] = [1 + below(7), 2 + below(6), 6 + below(25)];
  return { land: times(rows, () => times(cols, () => 1 + below(tallest))), height: below(7) };
}

function group(people, below) {
  const data = times(1 + below(3), () => {
    const left = [...people];
    const pair = `${takeOne(left, below)}~${takeOne(left, below)}`;
    return pair + "=<>"[below(3)] + below(people.length - 1);
  });
  return { n: data.length, data, people };
}

const traced = (input) => ({ input, isTraced: true });
const untraced = (input) => ({ input, isTraced: false });
const examplesOf = (lesson) =>
  JSON.parse(readFileSync(ANSWERS, "utf8"))
    .filter((known) => known.lesson === lesson && known.name === "judge's example")
    .map(({ input }) => input);

const CASES = {
  tiles: (below) =>
    [...examplesOf("tiles"), ALL_FREE, ...times(50, () => board(below))].map(traced),
  terrain: (below) => [...examplesOf("terrain"), ...times(24, () => land(below))].map(traced),
  photo: (below) => [
    // These come first, while the listing still has its own cast.
    ...examplesOf("photo").map(untraced),
    ...times(4, () => untraced(group("ACFJMNRT", below))),
    ...times(18, (index) => traced(group(index % 3 ? "ABCDE" : "ABCD", below))),
    ...["TB", "DBEAC"].map((people) => traced(group(people, below))),
  ],
};

export const casesOf = (lesson) => CASES[lesson](random(5));

/** By kind of step: more of the listings' variables, and the values that the step gives them. */
export const DETAILS = {
  Located: ({ second }) => ({ r: second.row, c: second.col }),
  LadderAccepted: ({ kept, merged }) => ({ kept, merged }),
  LadderRejected: ({ root }) => ({ kept: root, merged: root }),
  FreeTaken: ({ kept, merged }) => ({ kept, merged }),
  FreeSkipped: ({ root }) => ({ kept: root, merged: root }),
  Cornered: ({ person }, { people }) => ({ i: people.indexOf(person) }),
};
