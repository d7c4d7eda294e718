// The memo at work: the current situation, beside the one that first stored its entry.

import type { Scene } from "../../kit/scene.js";
import { box, faded, label, text } from "../../kit/stage/pen.js";
import type { Picture, Viewport } from "../../kit/stage/picture.js";
import { listed } from "../../words/grammar.js";
import { castOf } from "./group.js";
import { type Prefix, pathKey, peekOf, prefixOf } from "./peeks.js";
import { drawEntry, drawSituation, type Situation, waitersOf } from "./situation.js";
import { words } from "./words.js";

/** The situation on show, the one that stored its entry, and what the memo makes of it. */
export function comparisonOf(scene: Scene<"photo">) {
  const { step, state, input } = scene;
  const situationOf = (line: string): Situation => ({
    ...(prefixOf(scene, line) as Prefix),
    line,
    bans: peekOf(scene)({ bansAfter: line }),
  });
  // The finished search has an empty line, so it shows the last time that the memo helped.
  const past = step?.kind === "Finished" ? peekOf(scene)({ lastRecalled: true }) : undefined;
  const now = situationOf(past ?? state.line);
  const source = now.source === undefined ? undefined : situationOf(now.source);
  const status = (() => {
    if (source) return now.fate === "recalled" ? "recalled" : "stored";
    if (now.line === "") return "empty";
    if (now.fate === "cut") return "cut";
    if (now.line.length === castOf(input).length) return "full";
    return step?.kind === "Left" ? "fresh" : "asking";
  })() as keyof ReturnType<typeof words>["memo"]["status"];
  return { now, source, status, isPast: past !== undefined };
}

/** A step back plays the later scene in reverse, when the run can no longer be asked about it. */
const compared = new WeakMap<Scene<"photo">, ReturnType<typeof comparisonOf>>();

export function memo(scene: Scene<"photo">): Picture {
  const { input, state } = scene;
  const comparison = compared.get(scene) ?? comparisonOf(scene);
  compared.set(scene, comparison);
  const { now, source, status, isPast } = comparison;
  const said = words().memo;
  const [reason, verdict = ""] = said.status[status](now.ways ?? 0);
  const titles = [
    source ? said.entry((now.entry ?? 0) + 1) : said.size(state.entries),
    isPast ? said.last : said.now,
  ];

  function draw(view: Viewport, progress: number): void {
    const { palette, width, height } = view;
    const size = Math.max(10, Math.min(width / 46, height / 22, 22));
    const [head, foot, middle] = [size * 2.3, size * 2.6, size * 2];
    const card = { width: (width - middle) / 2 - 4, height: height - foot - 4 };
    const y = card.height / 2 + 3;
    const inner = { y: y + head / 2 - 2, width: card.width - size, height: card.height - head - 4 };
    let level = y;
    const frame = source ? palette.info : palette.line;
    for (const [side, situation] of [source, now].entries()) {
      const x = width / 2 + (side - 0.5) * (card.width + middle);
      const stroke = side && !isPast ? palette.accent : frame;
      box(view, { x, y }, card.width, card.height, 8, { stroke, dashed: !situation });
      const named = situation?.line && width > 420 ? `: ${situation.line}…` : "";
      const title = { x, y: 4 + head / 2, width: card.width * 0.8, height: size * 1.5 };
      text(
        view,
        titles[side] + named,
        title,
        size,
        side ? palette.ink : source ? palette.info : palette.muted,
        700,
      );
      if (!situation) {
        const newest = state.memo.slice(card.width > 200 ? -2 : -1);
        const room = Math.min(inner.width / newest.length - 8, inner.height - size * 4);
        for (const [at, entry] of newest.entries()) {
          const centre = { x: x + ((at + 0.5) / newest.length - 0.5) * inner.width, y: inner.y };
          const caption = (words: string, end: number) =>
            text(
              view,
              words,
              { ...centre, y: centre.y + end * (room / 2 + size * 0.4) },
              size * 0.9,
              palette.muted,
            );
          caption(said.entry(entry.entry + 1), -1);
          drawEntry(view, entry, centre, room);
          caption(said.ways(entry.ways), 1);
        }
        continue;
      }
      if (situation.line)
        view.things.push({
          ...title,
          key: pathKey(situation.line),
          position: () => situation.position,
        });
      // A stored situation slides into the memo, and a recalled one appears.
      const slide = side === 0 && status === "stored" ? (1 - progress) * (card.width + middle) : 0;
      faded(view, side ? 1 : progress * 2, () => {
        level = drawSituation(
          view,
          input,
          situation,
          { ...inner, x: x + slide },
          source !== undefined,
        );
      });
    }
    const sign = status === "stored" ? "←" : source ? "=" : "";
    faded(view, progress, () =>
      text(view, sign, { x: width / 2, y: level }, size * 2.2, palette.info, 700),
    );
    const paint = source ? { fill: palette.infoSoft, ink: palette.info } : { ink: palette.muted };
    label(
      view,
      width > 440 ? `${reason} ${verdict}` : verdict,
      { x: width / 2, y: height - foot / 2 },
      size,
      paint,
    );
  }

  const spell = (situation: Situation, title?: string) => {
    const waiters = waitersOf(input, situation);
    const each = waiters.map(({ person, closed, bans }) => {
      const seats = waiters.flatMap((_, ahead) =>
        (closed >> ahead) & 1 ? [] : [situation.line.length + ahead + 1],
      );
      const causes = bans.map(({ condition }) => input.data[condition]).join(", ");
      return ` ${said.seats(person, seats.join(", "))}${causes && ` (${causes})`}.`;
    });
    return `${title}: ${listed(situation.line) || "–"}.${each.join("")} `;
  };

  return {
    draw,
    legend: [
      { shape: "disc", fill: "good", text: said.open },
      { shape: "box", fill: "badSoft", stroke: "bad", text: `✕ ${said.closed}` },
      { shape: "box", stroke: "info", text: said.key },
    ],
    describe: () =>
      `${spell(now, titles[1])}${status === "recalled" && source ? spell(source, titles[0]) : ""}${reason} ${verdict}`,
  };
}
