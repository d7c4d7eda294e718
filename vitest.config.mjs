import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/node/*.test.mjs"], testTimeout: 180_000, hookTimeout: 180_000 },
});
