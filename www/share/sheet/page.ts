// The worksheet and its key, as pages that stand alone.

import { infoOf, strategyName } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { conceptName } from "../../kit/pool/words.js";
import { FONT } from "../../kit/stage/pen.js";
import type { Picture, Size } from "../../kit/stage/picture.js";
import { print } from "../../lib/index.js";
import { LIGHT } from "../../platform/palette.js";
import { language } from "../../platform/settings.js";
import { words } from "../../words/index.js";
import type { Task } from "../controls.js";
import { blankSheet, drawInto } from "../slide.js";
import { type Author, type Content, contentOf } from "./content.js";
import STYLE from "./paper.css?inline";
import { type Entry, type Order, type Plan, planSheet, withRun } from "./plan.js";
import { LONGEST_WORKING, MOST_EXERCISES, nameOf, WHOLE } from "./set.js";
import { sheetWords } from "./words.js";

const PICTURES = { narrow: { width: 500, height: 290 }, wide: { width: 900, height: 520 } };

export type Kind = "worksheet" | "key";

type Child = Node | string | false | undefined;

/** `name` is a tag, with a class after a dot. Text stays text. */
function element(name: string, ...children: Child[]): HTMLElement {
  const [tag = "", className] = name.split(".");
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

function imageOf(picture: Picture, size: Size, alt: string): HTMLElement {
  const sheet = blankSheet(size, 2);
  drawInto(sheet, picture, { x: 0, y: 0, ...size }, { palette: { ...LIGHT, surface: "#ffffff" } });
  return Object.assign(new Image(), { src: sheet.canvas.toDataURL(), alt });
}

function placeForAnswer({ boxes, isSet }: Content): Child[] {
  const text = sheetWords();
  if (boxes.length === 0)
    return [
      isSet && element("p.how", text.nameAll),
      element("p.blank", `${words().transport.answer}:`),
    ];
  return [
    element("p.how", text.tickOne),
    element("ul.boxes", ...boxes.map((it) => element("li", it))),
  ];
}

function solution({ answers, isSet, working, reasons }: Content): Child[] {
  const text = sheetWords();
  const joint = isSet ? " · " : text.or;
  const all = answers.flatMap((answer, at) => [at > 0 && joint, element("b", answer)]);
  return [
    element("p.answer", `${words().transport.answer}: `, ...all),
    working.length > 0 && element("ol", ...working.map((entry) => element("li", entry))),
    ...reasons.map((reason) => element("p.why", reason)),
  ];
}

function section(author: Author, entry: Entry, number: number, kind: Kind): HTMLElement {
  const width = author.paper.columns(entry.input) > 1 ? "wide" : "narrow";
  return withRun(author.lesson, entry, (run) => {
    const size = PICTURES[width];
    const content = contentOf(author, entry, run, size);
    const picture = kind === "key" ? content.answered() : content.asked();
    return element(
      `section.${width}`,
      element("h2", String(number), element("small", content.topic)),
      element("p.task", content.text),
      imageOf(picture, size, content.description),
      ...(kind === "key" ? solution(content) : placeForAnswer(content)),
    );
  });
}

/** All that was set in the form. */
function recipe(lesson: Lesson, { set, count, topics, own }: Order): HTMLElement {
  const text = sheetWords();
  const names = topics.map((id) => (id === WHOLE ? text.whole : conceptName(id)));
  const isAll = topics.length > infoOf(lesson).concepts.length;
  const settings = [
    `${text.set}: ${nameOf(set)}`,
    `${text.exercises}: ${count}`,
    set.edition && `${text.topics}: ${isAll ? text.all : names.join(", ")}`,
    set.edition &&
      `${text.source}: ${own ? text.below(strategyName(lesson, own.strategy)) : text.generated}`,
  ];
  return element("p.again", `${text.again} — ${settings.filter(Boolean).join(" · ")}`);
}

/** What the teacher asked for and did not get. */
function shortfalls(lesson: Lesson, { count, own, topics }: Order, plan: Plan): string[] {
  const [text, inputs, made] = [sheetWords(), own?.inputs ?? [], plan.entries.length];
  const named = (indexes: number[]) =>
    inputs.flatMap((input, at) =>
      indexes.includes(at)
        ? (inputs.length > 1 ? text.inCase(at + 1) : "") + lesson.words().size(input)
        : [],
    );
  // With fewer exercises than topics, some go without in any case.
  const lacking = (own && made >= topics.length ? topics : []).filter(
    (id) => id !== WHOLE && !plan.entries.some(({ question }) => question?.concept === id),
  );
  return [
    ...named(plan.tooLarge).map(text.tooLarge),
    ...named(plan.tooLong).map((size) => text.tooLong(size, LONGEST_WORKING)),
    ...(inputs.length > MOST_EXERCISES ? [text.unused(MOST_EXERCISES)] : []),
    ...(lacking.length > 0 ? [text.lacking(lacking.map(conceptName).join(", "))] : []),
    ...(made < count ? [made > 0 ? text.fewer(made, count) : text.nothing] : []),
  ];
}

/** There is no page if there is no exercise. */
export async function sheetPage(
  lesson: Lesson,
  order: Order,
  kind: Kind,
  { breathe }: Task,
): Promise<{ page?: string; notes: string[] }> {
  const [paper, questions] = await Promise.all([lesson.exercises?.(), lesson.predict?.()]);
  if (!paper || !questions) return { notes: [sheetWords().nothing] };
  const author = { lesson, paper: paper.default, questions: questions.default };
  const plan = await planSheet(lesson, author.paper, order, (share) => breathe(share / 2));
  const notes = shortfalls(lesson, order, plan);
  if (plan.entries.length === 0) return { notes };

  const sections: HTMLElement[] = [];
  for (const [at, entry] of plan.entries.entries()) {
    await breathe((1 + at / plan.entries.length) / 2);
    sections.push(section(author, entry, at + 1, kind));
  }
  const text = sheetWords();
  const title = `${lesson.title().name} · ${text.kinds[kind]} · ${text.titled(nameOf(order.set))}`;
  const charset = element("meta");
  charset.setAttribute("charset", "utf-8");
  const style = element("style", `html { font-family: ${FONT} } ${STYLE}`);
  // Written out, as a generator's name could tell the answer.
  const inputs = plan.inputs.map((input) => element("pre", print(lesson.id, input)));
  const page = element(
    "html",
    element("head", charset, element("title", title), style),
    element(
      `body.${kind}`,
      element(
        "header",
        element("h1", title),
        kind === "worksheet" && element("p.blank", `${text.name}:`),
        recipe(lesson, order),
        element("p.problem", lesson.words().problem),
      ),
      element("main", ...sections),
      inputs.length > 0 && element("footer", ...inputs),
    ),
  );
  page.lang = language.value;
  return { page: `<!doctype html>\n${page.outerHTML}`, notes };
}
