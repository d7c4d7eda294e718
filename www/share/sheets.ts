// The worksheet and its key, as pages that stand alone.

import { narrate, plainStrategy } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import { sceneOf } from "../kit/scene.js";
import { FONT } from "../kit/stage/pen.js";
import { pictureOf } from "../kit/staging.js";
import { generate, type Run, solve, trace } from "../lib/index.js";
import { LIGHT } from "../platform/palette.js";
import { language } from "../platform/settings.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import { blankSheet, drawInto } from "./slide.js";
import { shareWords } from "./words.js";

const PICTURE = { x: 0, y: 0, width: 400, height: 300 };
const MOST_REASONS = 12;
/** Exercise `n` of set `s` has the seed `100·s + n`. */
const SEEDS_IN_A_SET = 100;

const STYLE = `
  body { max-width: 190mm; margin: 8mm auto; font: 10.5pt/1.4 ${FONT}; color: #000; background: #fff; word-break: keep-all }
  h1 { margin: 0; font-size: 16pt } h2 { margin: 0; font-size: 12pt } p { margin: 1.5mm 0 }
  main { display: grid; grid-template-columns: 1fr 1fr; gap: 5mm 8mm; margin-top: 4mm }
  section { break-inside: avoid } img { width: 66mm } ol { margin: 0; padding-left: 6mm; font-size: 8.5pt }`;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function exercise(lesson: Lesson, set: number, index: number, isKey: boolean): HTMLElement {
  const { exercises = [] } = lesson;
  const [generator = "", size = 0] = exercises[index % exercises.length] ?? [];
  const input = generate(lesson.id, generator, size, set * SEEDS_IN_A_SET + index);
  const run: Run = trace(lesson.id, input);
  const scene = () => sceneOf(run, input, plainStrategy(lesson));
  try {
    if (isKey) run.seek(run.length);
    const sheet = blankSheet(PICTURE, 2);
    drawInto(sheet, pictureOf(lesson, { scene: scene() }), PICTURE, { palette: LIGHT });
    const image = Object.assign(new Image(), {
      src: sheet.canvas.toDataURL(),
      alt: lesson.words().describe(scene()),
    });
    const answer = isKey ? element("b", figure(solve(lesson.id, input))) : "_".repeat(22);
    const section = element(
      "section",
      element("h2", String(index + 1)),
      element("p", lesson.words().exercise?.(input) ?? ""),
      image,
      element("p", `${words().transport.answer}: `, answer),
    );
    if (!isKey) return section;

    const ending = element("p", narrate(lesson, scene()));
    const count = run.count(lesson.milestones).known;
    const reasons = Array.from({ length: Math.min(count, MOST_REASONS) }, (_, nth) => {
      run.seekNth(lesson.milestones, nth + 1);
      return element("li", narrate(lesson, scene()));
    });
    section.append(element("ol", ...reasons, count > MOST_REASONS ? "…" : ""), ending);
    return section;
  } finally {
    run.free();
  }
}

export function sheetPage(lesson: Lesson, set: number, count: number, isKey: boolean): string {
  const text = shareWords();
  const title = `${lesson.title().name} · ${isKey ? text.key : text.worksheet} · ${text.set(set)}`;
  const charset = element("meta");
  charset.setAttribute("charset", "utf-8");
  const exercises = Array.from({ length: count }, (_, index) =>
    exercise(lesson, set, index, isKey),
  );
  const name = isKey ? "" : element("p", `${text.name}: ${"_".repeat(30)}`);
  const page = element(
    "html",
    element("head", charset, element("title", title), element("style", STYLE)),
    element(
      "body",
      element("h1", title),
      name,
      element("p", lesson.words().problem),
      element("main", ...exercises),
    ),
  );
  page.lang = language.value;
  return `<!doctype html>\n${page.outerHTML}`;
}
