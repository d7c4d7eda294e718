// `node benches/run.mjs [SUITE...]` prints the speed table, and exits with 1 if a target is missed.
import { cpus } from "node:os";
import { fail } from "../tools/shell.mjs";
import { checkRows } from "./check.mjs";
import { homeworkRows } from "./homework.mjs";
import { openingRows } from "./opening.mjs";
import { PAGE_SUITES } from "./page.mjs";
import { recordingRows } from "./recording.mjs";
import { solveRows } from "./solve.mjs";

/** @type {Record<string, () => AsyncIterable<import("./measure.mjs").Row>>} */
const SUITES = {
  solve: solveRows,
  open: openingRows,
  ...PAGE_SUITES,
  check: checkRows,
  record: recordingRows,
  homework: homeworkRows,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const suites = names.map((name) => SUITES[name] ?? fail(`there is no suite called ${name}.`));

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log("| what | measured | target | result |\n|---|---|---|---|");
for (const suite of suites) {
  for await (const { what, measured, target = "", met } of suite()) {
    const result = met === undefined ? "" : met ? "met" : "**missed**";
    console.log(`| ${what} | ${measured} | ${target} | ${result} |`);
    if (met === false) process.exitCode = 1;
  }
}
