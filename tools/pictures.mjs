// Remakes the README's pictures from the built site. The animation is the page's own export.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.mjs";
import { ensureBrowser } from "./setup.mjs";
import { root, say } from "./shell.mjs";
import { serveSite } from "./site.mjs";

const FOLDER = join(root, "docs/pictures");
const STILLS = {
  cut: "terrain?step=159",
  land: "terrain?gen=terraces.300.1&step=237335",
  tree: "photo?strategy=prune&input=N~F%3D0%0AR~T%3E2&view=tree&step=33000",
};

await ensureBrowser();
const [site, browser] = [await serveSite(), await chromium.launch(launchOptions())];
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });

for (const [name, link] of Object.entries(STILLS)) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#/${link}`);
  await page.locator(".marks span").first().waitFor();
  await page.getByRole("combobox", { name: "Language of the code" }).selectOption("py");
  await page.getByRole("button", { name: "Copy" }).waitFor();
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
}

const kruskal = readFileSync(
  join(root, "www/lessons/terrain/listings/kruskal/solution.py"),
  "utf8",
);
const land = encodeURIComponent("[[1, 2, 3, 9], [2, 3, 8, 9], [9, 9, 8, 15], [20, 9, 11, 15]], 2");
await page.goto(`${site.url}#/terrain?mode=check&code=python&input=${land}&step=0`);
await page.getByTestId("solution").press("ControlOrMeta+a");
await page.keyboard.insertText(kruskal.replace("> height", ">= height").replace(/ +#@.*/g, ""));
await page.getByRole("button", { name: "Watch my code" }).click();
await page.getByTestId("flaw").waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: join(FOLDER, "own-code.png") });

await page.goto(`${site.url}#/tiles?strategy=indexed&level=decision&step=0`);
await page.getByRole("button", { name: "Share" }).click();
for (const [name, step] of Object.entries({ "From step": "11", "to step": "48" })) {
  await page.getByRole("spinbutton", { name }).fill(step);
}
await page.getByRole("checkbox", { name: "With motion" }).check();
const saved = page.waitForEvent("download", { timeout: 120_000 });
await page.getByRole("button", { name: "Animation (GIF)" }).click();
await (await saved).saveAs(join(FOLDER, "tiles.gif"));

await browser.close();
site.close();
say(`wrote ${FOLDER}`);
