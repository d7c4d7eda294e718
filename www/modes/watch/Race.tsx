// What a race adds to the player; loaded when one is started.

import "./race.css";

export { MistakeBar } from "./MistakeBar.js";
export { Tally } from "./Tally.js";
