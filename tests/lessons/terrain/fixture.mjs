import { noisyTerrain } from "../../shared/workloads.mjs";
import { rowsIn } from "../rows.mjs";

export default {
  small: [
    "6 5 20 19 19 40\n5 5 14 19 41 41\n2 12 12 30 42 40\n1 3 29 29 22 42\nheight = 2",
    "2 5 40 43\n2 5 40 43\nheight = 2",
  ],
  medium: noisyTerrain(24, 2000),
  offers: ["learn", "edit", "worksheet"],
  alternatives: ["cells"],
  mistake: "strict-height",
  exercise: (task, picture) => ({
    land: rowsIn(picture).map((row) => row.map(Number)),
    height: Number(task.match(/\d+/)),
  }),
};
