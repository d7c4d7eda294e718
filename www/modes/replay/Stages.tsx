import { useMemo, useState } from "preact/hooks";
import { Legend } from "../../kit/stage/Legend.js";
import { Stage } from "../../kit/stage/Stage.js";
import { language } from "../../platform/settings.js";
import { words } from "../../words/index.js";
import { type Ground, mainPicture, structurePicture } from "./pictures.js";
import type { Reel } from "./reel.js";

const MOST_STRUCTURES = 2;

/** The lesson's picture, and under it the forests and heaps. Any of them can take the stage. */
export function Stages({ reel, ground, name }: { reel: Reel; ground: Ground; name: string }) {
  const frame = reel.frame.value;
  const [chosen, choose] = useState("");
  const all = useMemo(() => {
    const structures = frame.still.variables.filter(({ drawing }) => drawing?.kind === "structure");
    return [
      { key: "", name, view: "puzzle", picture: mainPicture(reel, ground) },
      ...structures.slice(0, MOST_STRUCTURES).map((variable) => ({
        ...variable,
        view: variable.shape,
        picture: structurePicture(reel, variable),
      })),
    ];
  }, [frame, ground, language.value]);
  const [main, ...others] = all.toSorted(
    (a, b) => Number(b.key === chosen) - Number(a.key === chosen),
  );
  const shared = { moment: frame, motionMs: reel.motionMs, seek: (at: number) => reel.seek(at) };
  return (
    <>
      <div class="stages">
        {main && (
          <Stage
            {...shared}
            key={main.key}
            picture={main.picture}
            view={main.view}
            isHurried={reel.playing.value}
          />
        )}
        {others.length > 0 && (
          <div class="beside">
            {others.map(({ key, name, view, picture }) => (
              <div key={key} class="small-view">
                <button
                  type="button"
                  class="link"
                  title={words().stage.enlarge}
                  onClick={() => choose(key)}
                >
                  {name}
                </button>
                <Stage fixed {...shared} {...{ picture, view, name }} testId="small-view" />
              </div>
            ))}
          </div>
        )}
      </div>
      <Legend entries={main?.picture.legend} />
    </>
  );
}
