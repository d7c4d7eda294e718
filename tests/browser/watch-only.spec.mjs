// The page, built with a second lesson that has nothing but Watch.
import { build } from "vite";
import { serveSite } from "../../tools/site.mjs";
import { appOn, expect, test } from "./fixtures.mjs";

const LIST = `
  import { terrain } from "../lessons/terrain/index.js";
  import { tiles } from "../lessons/tiles/index.js";
  async function watch() {
    const { judge, listings, exercises, ...needed } = (await terrain.watch()).default;
    return { default: needed };
  }
  export const LESSONS = [tiles, { id: terrain.id, title: terrain.title, watch }];`;

test("a lesson offers only the modes that it has", async ({ page, errors: _ }, info) => {
  const list = {
    name: "list",
    enforce: "pre",
    load: (id) => (id.endsWith("app/lessons.ts") ? LIST : null),
  };
  const outDir = info.outputPath("site");
  await build({ configFile: "vite.config.mjs", plugins: [list], build: { outDir } });
  const site = await serveSite(outDir);
  const app = appOn(page, site.url);
  const modes = page.getByRole("navigation", { name: "Ways to study" }).getByRole("button");

  await app.open("");
  const offers = page.getByRole("main").getByRole("link", { name: "Ladders" });
  await expect(offers).toHaveAccessibleName("Watch: Ladders");
  await offers.click();
  await app.endsWith(48);
  await expect(modes).toHaveText(["Watch"]);
  await expect(page.locator("main")).not.toContainText(/Draw|New here|Programmers|Judge's|Python/);
  await app.click("Share");
  await expect(app.button("This picture (PNG)")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("Worksheet");

  for (const mode of ["learn", "predict", "play", "check"]) {
    await app.open("terrain", { mode, step: 5 });
    await app.isAt(5);
    await expect(app.id("error")).toContainText(`“${mode}”, which this lesson does not have`);
  }

  await app.open("tiles", { mode: "predict" });
  await expect(modes).toHaveCount(5);
  await page.getByRole("link", { name: "Ladders" }).click();
  await app.isAt(0);
  await expect(app.id("error")).toHaveCount(0);
  site.close();
});
