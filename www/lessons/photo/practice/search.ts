// The questions about the search itself: what a cut spares, and which prefixes share a memo entry.

import type { Probing, Setting } from "../../../kit/practice.js";
import type { Scene } from "../../../kit/scene.js";
import { box, text } from "../../../kit/stage/pen.js";
import type { Picture } from "../../../kit/stage/picture.js";
import type { Probe } from "../../../lib/index.js";
import { listed } from "../../../words/grammar.js";
import { linePicture } from "../draw.js";
import { type Prefix, peekOf, prefixOf } from "../peeks.js";
import { drawSituation } from "../situation.js";
import { tree } from "../tree.js";
import { practiceWords } from "./words.js";

type Of<Kind extends Probe["kind"]> = Extract<Probe, { kind: Kind }>;

/** Asked on the row, since the tree writes its number on every earlier cut. */
function spared({ prefix, waiting }: Of<"spared">, probing: Probing<"photo">): Setting {
  const { now, next, right } = probing;
  const product = [...waiting].map((_, taken) => waiting.length - taken).join(" × ");
  return {
    form: "number",
    ask: () => ({
      picture: linePicture(now().input, { line: prefix }),
      text: practiceWords().spared.ask(prefix),
    }),
    explain: () => ({
      picture: tree(next()),
      text: practiceWords().spared.why(listed(waiting), product, right[0] ?? 0),
    }),
  };
}

/** The two prefixes side by side. With no `sign` between them, their seats are left to be worked out. */
function pairPicture(scene: Scene<"photo">, prefixes: string[], sign?: string): Picture {
  const situations = prefixes.map((line) => ({
    ...(prefixOf(scene, line) as Prefix),
    line,
    bans: sign ? peekOf(scene)({ bansAfter: line }) : [],
    isSecret: !sign,
  }));
  return {
    draw(view) {
      const { palette, width, height } = view;
      const size = Math.max(11, Math.min(width / 46, height / 22, 22));
      const card = { width: width / 2 - size - 4, height: height - 8 };
      let level = 0;
      for (const [side, situation] of situations.entries()) {
        const x = width / 2 + (side - 0.5) * (card.width + 2 * size);
        const stroke = side ? palette.accent : palette.info;
        box(view, { x, y: height / 2 }, card.width, card.height, 8, { stroke });
        text(view, `${situation.line}…`, { x, y: 4 + size * 1.15 }, size, palette.ink, 700);
        const area = { width: card.width - size, height: card.height - size * 2.5 };
        const centre = { x, y: height / 2 + size };
        level = drawSituation(view, scene.input, situation, { ...centre, ...area }, false);
      }
      text(view, sign ?? "?", { x: width / 2, y: level }, size * 2.2, palette.info, 700);
    },
  };
}

function memo({ prefixes, waiting, seats }: Of<"memo">, { now, right }: Probing<"photo">): Setting {
  const [earlier, line] = prefixes;
  const differing = seats[0].findIndex((open, rank) => open !== seats[1][rank]);
  const seatsIn = (open: number[]) =>
    [...waiting]
      .flatMap((_, ahead) => (((open[differing] ?? 0) >> ahead) & 1 ? line.length + ahead + 1 : []))
      .join(", ");
  return {
    form: "one",
    ask({ answer }) {
      const [said, scene] = [practiceWords().memo, now()];
      return {
        picture: pairPicture(scene, prefixes),
        text: said.ask(earlier, line, scene.input.data.join(", ")),
        choices: [
          { label: said.yes, pick: () => answer(1) },
          { label: said.no, pick: () => answer(0) },
        ],
      };
    },
    explain() {
      const [said, isShared] = [practiceWords().memo, right.includes(1)];
      const person = waiting.charAt(differing);
      return {
        picture: pairPicture(now(), prefixes, isShared ? "=" : "≠"),
        text: isShared
          ? said.same(earlier, line, listed(waiting))
          : said.other(person, earlier, seatsIn(seats[0]), line, seatsIn(seats[1])),
      };
    },
  };
}

export function searchSetting(probing: Probing<"photo">): Setting | undefined {
  const { probe } = probing;
  if (probe.kind === "spared") return spared(probe, probing);
  return probe.kind === "memo" ? memo(probe, probing) : undefined;
}
