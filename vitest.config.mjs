import { defineConfig } from "vitest/config";

/** These take seconds, and need only the wasm: no bundle, compiler or browser. */
const QUICK = [
  "tests/node/{grammar,guides,layers,plans,probes,setup,verdicts,views,*-views}.test.mjs",
];

const project = (name, include, exclude = []) => ({
  extends: true,
  test: { name, include, exclude },
});

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      project("quick", QUICK),
      project("node", ["tests/node/*.test.mjs"], QUICK),
      project("engines", ["tests/engines/*.test.mjs"]),
    ],
  },
});
