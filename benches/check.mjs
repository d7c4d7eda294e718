// The rows that time a check: a plain listing with one slip, in the page and by the command.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../tools/shell.mjs";
import { inTurn, timeRow } from "./measure.mjs";
import { inBrowser } from "./visit.mjs";

/** Each lesson's plain strategy, and a slip. In terrain and photo it is a known mistake. */
const SLIPS = [
  { lesson: "tiles", strategy: "rescan", right: /DOWN, LEFT(?=[)}\]])/, wrong: "DOWN, RIGHT" },
  { lesson: "terrain", strategy: "kruskal", right: "> height", wrong: ">= height" },
  { lesson: "photo", strategy: "enumerate", right: "(a - b) - 1", wrong: "(a - b)" },
];

/** @param {(typeof SLIPS)[number]} slip @param {string} file */
const slipped = ({ lesson, strategy, right, wrong }, file) =>
  readFileSync(join(root, "www/lessons", lesson, "listings", strategy, file), "utf8").replace(
    right,
    wrong,
  );

/** Runs in the page: the milliseconds from the click until shrinking ends, and from then on.
 * @returns {Promise<{ shrunk: number, likeness: number }>} */
const timeCheck = () =>
  new Promise((resolve) => {
    const start = performance.now();
    let shrunk = 0;
    const observer = new MutationObserver(() => {
      const now = performance.now() - start;
      const result = document.querySelector(".result")?.textContent ?? "";
      if (result.includes("No single change")) shrunk ||= now;
      if (!result || document.querySelector(".busy")) return;
      observer.disconnect();
      resolve({ shrunk: shrunk || Number.POSITIVE_INFINITY, likeness: now - shrunk });
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
    /** @type {HTMLElement} */ (document.querySelector(".bench .primary")).click();
  });

/** @param {import("./visit.mjs").Visit} visit */
async function* pageRows(visit) {
  /** Each lesson's first check in a new page, and its second.
   * @param {string} language @param {string} file */
  const timesOf = (language, file) =>
    inTurn(SLIPS, (slip) =>
      visit(`${slip.lesson}?mode=check&code=${language}`, async (page) => {
        await page.getByTestId("solution").press("ControlOrMeta+a");
        await page.keyboard.insertText(slipped(slip, file));
        return { cold: await page.evaluate(timeCheck), warm: await page.evaluate(timeCheck) };
      }),
    );
  const [script, python] = [
    await timesOf("javascript", "solution.js"),
    await timesOf("python", "solution.py"),
  ];
  /** @param {typeof python} runs @param {"cold" | "warm"} turn */
  const slowest = (runs, turn) => Math.max(...runs.map((run) => run[turn].shrunk));
  yield timeRow("click to shrunk counterexample, JavaScript", slowest(script, "cold"), 2000);
  yield timeRow("the same, Python from cold", slowest(python, "cold"), 5000);
  yield timeRow("the same, Python warm", slowest(python, "warm"), 2000);
  const further = [...script, ...python].flatMap(({ cold, warm }) => [
    cold.likeness,
    warm.likeness,
  ]);
  yield timeRow("from there to the likeness", Math.max(...further), 2000);
}

/** @param {string} file */
function commandMs(file) {
  const folder = mkdtempSync(join(tmpdir(), "chalkstep-"));
  const times = SLIPS.map((slip) => {
    // A common header, which takes longer to compile than all the rest.
    const header = file.endsWith(".cpp") ? "#include <bits/stdc++.h>\n" : "";
    writeFileSync(join(folder, file), header + slipped(slip, file));
    const start = performance.now();
    const args = [join(root, "bin/chalkstep.mjs"), "check", slip.lesson, file];
    const { stdout } = spawnSync(process.execPath, args, { cwd: folder });
    return stdout.includes("No single change")
      ? performance.now() - start
      : Number.POSITIVE_INFINITY;
  });
  rmSync(folder, { recursive: true });
  return Math.max(...times);
}

export async function* checkRows() {
  yield* inBrowser(pageRows);
  yield timeRow("`chalkstep check` to its end, Java", commandMs("Solution.java"), 10_000);
  yield timeRow("`chalkstep check` to its end, C++", commandMs("solution.cpp"), 10_000);
}
