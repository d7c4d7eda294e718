// Which cell leaves the flood's queue next, asked on the land.

import type { Probing, Setting } from "../../../kit/practice.js";
import { label } from "../../../kit/stage/pen.js";
import { centreOf, type Picture } from "../../../kit/stage/picture.js";
import { boundsOf } from "../../../kit/stage/subject.js";
import type { Item, Point } from "../../../lib/index.js";
import { LIGHT } from "../../../platform/palette.js";
import { place } from "../../../words/places.js";
import { landPicture } from "../draw.js";
import { practiceWords } from "./words.js";

export function queueSetting(waiting: Item[], { now, right }: Probing<"terrain">): Setting {
  const { queue } = now().state;
  const cells = waiting.map(({ number = 0, value = 0 }) => ({
    at: queue[number] as Point,
    distance: value,
  }));
  const subject = cells.map(({ at }) => at);

  function picture(isAnswered: boolean): Picture {
    const { input, peek } = now();
    const land = landPicture(input, { peek, owner: "practice" });
    return {
      ...land,
      subject,
      focus: boundsOf(subject).middle,
      draw(view, progress) {
        land.draw(view, progress);
        for (const [index, { at, distance }] of cells.entries()) {
          const { x, y } = centreOf(view, at);
          const [fill, sign] =
            isAnswered && right.includes(index) ? [LIGHT.good, " ✓"] : [LIGHT.info, ""];
          const corner = { x: x + view.scale * 0.28, y: y + view.scale * 0.3 };
          const size = Math.max(10, view.scale / 4.6);
          label(view, distance + sign, corner, size, { fill, ink: LIGHT.surface });
        }
      },
    };
  }

  return {
    form: "one",
    ask: ({ answer }) => ({
      picture: {
        ...picture(false),
        targets: (lens) =>
          cells.map(({ at, distance }, index) => ({
            key: String(index),
            ...centreOf(lens, at),
            width: lens.scale - 2,
            height: lens.scale - 2,
            label: practiceWords().queue.cell(place(at), distance),
            pick: () => answer(index),
          })),
      },
      text: practiceWords().queue.ask,
    }),
    explain() {
      const text = practiceWords().queue;
      const [own = "", ...ties] = right.map((index) => place(cells[index]?.at as Point));
      const why = text.why(own, cells[right[0] ?? 0]?.distance ?? 0);
      return {
        picture: picture(true),
        text: ties.length > 0 ? `${why} ${text.ties(ties.join("; "))}` : why,
      };
    },
  };
}
