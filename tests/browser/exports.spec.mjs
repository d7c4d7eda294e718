import { decode, decodeFrames } from "modern-gif";
import { PNG } from "pngjs";
import { expect, LESSONS, library, test } from "./fixtures.mjs";

const ACCENT = [0xe3, 0x6a, 0x00];

/** How many pixels of these rows are near `colour`. */
function count({ data, width }, [top, bottom], colour) {
  let found = 0;
  for (let at = 4 * width * top; at < 4 * width * bottom; at += 4) {
    found += colour.every((channel, index) => Math.abs(data[at + index] - channel) < 40) ? 1 : 0;
  }
  return found;
}

for (const { id: lesson } of LESSONS) {
  test(`the ${lesson} picture is a slide with the stage and the sentence`, async ({ app }) => {
    await app.open(lesson, { step: 3 });
    await app.click("Share");
    const slide = PNG.sync.read(await app.download("This picture (PNG)"));
    expect([slide.width, slide.height]).toEqual([1920, 1080]);
    expect(count(slide, [130, 920], ACCENT)).toBeGreaterThan(500);
    expect(count(slide, [930, 1080], [0x1f, 0x27, 0x33])).toBeGreaterThan(2000);
  });
}

test("a GIF has a different frame for each step of its range", async ({ app, page }) => {
  await app.open("tiles", { step: 4 });
  await app.click("Share");
  await app.setNumber("to step", 9);
  await expect(app.id("frames")).toContainText("6 frames; the limit is 200");
  const bytes = new Uint8Array(await app.download("Animation (GIF)"));
  expect(decode(bytes.buffer)).toMatchObject({ width: 800, height: 450, looped: true });
  const frames = decodeFrames(bytes.buffer);
  expect(new Set(frames.map(({ data }) => Buffer.from(data).toString("base64"))).size).toBe(6);
  for (const frame of frames)
    expect(count(frame, [385, 450], [0x1f, 0x27, 0x33])).toBeGreaterThan(100);

  await app.setNumber("to step", 300);
  await expect(app.button("Animation (GIF)")).toBeDisabled();
  await app.setNumber("to step", 200);
  await app.click("Animation (GIF)");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.click("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("JSON Lines holds the header and every step", async ({ app, page }) => {
  const input = { people: "ABCDEF", data: ["A~B>0"] };
  await app.open("photo", { input: JSON.stringify(input), strategy: "enumerate" });
  await app.click("Share");
  await page.getByText("More", { exact: true }).click();
  const [header, ...lines] = String(await app.download("Whole run (JSON Lines)"))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({
    format: "chalkstep-run",
    version: 1,
    lesson: "photo",
    strategy: "enumerate",
    input,
  });
  expect(lines.at(-1)).toMatchObject({ position: lines.length, answer: 480 });
  expect(lines.map(({ position: _, answer: __, ...step }) => step)).toEqual([
    ...library.trace("photo", input),
  ]);
});
