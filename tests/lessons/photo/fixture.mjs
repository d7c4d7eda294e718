import { apartPhoto } from "../../shared/workloads.mjs";

export default {
  small: [
    "people = ABCD\nA~B>0\nC~D=1",
    "people = ABCD\nA~B=0\nA~C=0",
    "people = ABCD\nA~B=0\nC~B>1",
  ],
  medium: apartPhoto("ABCDEF"),
  offers: ["learn", "edit", "worksheet"],
  alternatives: ["successor"],
  mistake: "gap-as-distance",
  exercise: (task) => ({
    people: task.match(/of (.*) meet/)[1].replaceAll(", ", ""),
    data: task.match(/\w~\w.\d+/g),
  }),
};
