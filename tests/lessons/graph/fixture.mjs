import { random } from "../../shared/workloads.mjs";

const below = random(1);

export default {
  small: ["A B 1\nC D 2\nB C 3\nD A 4\nD E 5", "A B 2\nB B 1\nA B 3\nC D 4"],
  medium: { edges: Array.from({ length: 400 }, () => [below(150), below(150), below(30)]) },
  alternatives: ["plain-union", "prim"],
};
