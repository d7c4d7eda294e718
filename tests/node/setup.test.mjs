import { readFileSync } from "node:fs";
import { satisfies } from "semver";
import { expect, test } from "vitest";
import { canBuildOn } from "../../tools/setup.mjs";

test("the build takes exactly the versions of Node that Vite does", () => {
  const { engines } = JSON.parse(readFileSync("node_modules/vite/package.json", "utf8"));
  const versions = Array.from(
    { length: 12 * 30 },
    (_, at) => `${16 + (at % 12)}.${(at / 12) | 0}.0`,
  );
  expect(versions.filter(canBuildOn)).toEqual(versions.filter((it) => satisfies(it, engines.node)));
});
