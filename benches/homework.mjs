// Grading a class in the page: from the drop or the click to the whole table, painted.
import { CONCEPTS, codeOf, setOf } from "../tests/hand-ins.mjs";
import { freshLibrary, once, timeRow } from "./measure.mjs";
import { inBrowser } from "./visit.mjs";

const [STUDENTS, QUESTIONS, TARGET_MS] = [300, 30, 5000];

/** Runs in the page. @param {{ codes: string[], asFiles: boolean }} given */
async function timeGrading({ codes, asFiles }) {
  const { tasks } = /** @type {import("./probes.mjs").Watched} */ (globalThis).notes;
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("[data-testid=codes]"));
  const frame = () => new Promise(requestAnimationFrame);
  const dataTransfer = new DataTransfer();
  if (asFiles) {
    for (const [at, code] of codes.entries()) dataTransfer.items.add(new File([code], `${at}.txt`));
  } else {
    box.value = codes.join("\n");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await new Promise((rested) => setTimeout(rested, 500));
  tasks.length = 0;
  const start = performance.now();
  if (asFiles) dispatchEvent(new DragEvent("drop", { dataTransfer }));
  else box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
  const rows = document.getElementsByTagName("tbody");
  while (rows[0]?.rows.length !== codes.length) {
    if (performance.now() - start > 120_000) throw new Error("the table was never whole");
    await frame();
  }
  await frame();
  const ms = performance.now() - start;
  await frame();
  return { ms, longest: Math.max(0, ...tasks) };
}

/** The concept whose exercises take longest to make. */
async function slowestConcept() {
  const { lessons, exercise } = await freshLibrary();
  const timed = lessons().flatMap(({ id, concepts }) =>
    concepts.map((concept) => {
      const make = () => Array.from({ length: 300 }, (_, seed) => exercise(id, concept.id, seed));
      return { id: concept.id, ms: Math.min(once(make), once(make)) };
    }),
  );
  return timed.reduce((slowest, next) => (next.ms > slowest.ms ? next : slowest)).id;
}

/** @param {import("./visit.mjs").Visit} visit */
async function* rows(visit) {
  const slowest = await slowestConcept();
  const trials = [
    { how: "every concept, pasted", concepts: CONCEPTS, asFiles: false },
    { how: "every concept, dropped as files", concepts: CONCEPTS, asFiles: true },
    { how: `only the slowest concept (${slowest}), pasted`, concepts: [slowest], asFiles: false },
  ];
  for (const { how, concepts, asFiles } of trials) {
    const homework = { serial: 1, concepts, questions: QUESTIONS };
    const picks = Array.from({ length: QUESTIONS }, (_, at) => at % 3);
    const codes = Array.from({ length: STUDENTS }, (_, at) =>
      codeOf(homework, `학생 ${at}`, picks),
    );
    const { ms, longest } = await visit(`results?set=${setOf(homework)}`, async (page) => {
      await page.getByTestId("codes").waitFor();
      return page.evaluate(timeGrading, { codes, asFiles });
    });
    yield timeRow(`grade ${STUDENTS} hand-ins of ${QUESTIONS} questions: ${how}`, ms, TARGET_MS);
    const what = "the longest task meanwhile";
    yield longest ? timeRow(what, longest) : { what, measured: "under 50 ms" };
  }
}

export const homeworkRows = () => inBrowser(rows);
