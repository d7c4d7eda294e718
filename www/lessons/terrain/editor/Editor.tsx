import { useMemo, useRef, useState } from "preact/hooks";
import type { EditorProps } from "../../../kit/editor.js";
import { plainStrategy } from "../../../kit/facts.js";
import { cellTargets, SizeFields, ToolButtons } from "../../../kit/grid.js";
import type { Lesson } from "../../../kit/lesson.js";
import { useOwned } from "../../../kit/owned.js";
import type { Scene } from "../../../kit/scene.js";
import { Stage } from "../../../kit/stage/Stage.js";
import { Track } from "../../../kit/track.js";
import { call } from "../../../lib/engine.js";
import type { Point } from "../../../lib/index.js";
import { NumberField } from "../../../ui/controls.js";
import { words as pageWords } from "../../../words/index.js";
import { coordinates, place } from "../../../words/places.js";
import { landPicture } from "../draw.js";
import { gridOf, type Land, levelAt } from "../land.js";

import { words } from "../words.js";
import { editorWords } from "./words.js";

/** Digits typed this soon after each other make one number. */
const TYPING_MS = 1200;

/** The slider's end: past the steepest step, nothing changes any more. */
function steepest({ land }: Land): number {
  let most = 1;
  for (const [row, cells] of land.entries()) {
    for (const [col, level] of cells.entries()) {
      most = Math.max(
        most,
        Math.abs(level - (cells[col + 1] ?? level)),
        Math.abs(level - (land[row + 1]?.[col] ?? level)),
      );
    }
  }
  return most;
}

/** New rows and columns repeat the last. */
function resized(input: Land, { rows, cols }: { rows: number; cols: number }): Land {
  const last = gridOf(input);
  const level = (row: number, col: number) =>
    levelAt(input, { row: Math.min(row, last.rows - 1), col: Math.min(col, last.cols - 1) });
  return {
    ...input,
    land: Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => level(row, col)),
    ),
  };
}

/** The end of the plain strategy's run, once that is reached. */
function useSolved(lesson: Lesson<"terrain">, input: Land): Track {
  return useOwned(() => {
    const track = new Track(lesson as unknown as Lesson, input, plainStrategy(lesson));
    track.seek(Number.POSITIVE_INFINITY);
    return track;
  }, [input]);
}

export default function Editor({ lesson, input, change }: EditorProps<"terrain">) {
  const [tool, setTool] = useState<"raise" | "lower" | "select">("raise");
  const [amount, setAmount] = useState(1);
  const [picked, setPicked] = useState({ row: 0, col: 0 });
  const typing = useRef({ cell: "", at: 0, gesture: "" });
  const slides = useRef(0);
  const track = useSolved(lesson, input);
  const scene = track.scene as Scene<"terrain">;
  const grid = gridOf(input);
  const cell = {
    row: Math.min(picked.row, grid.rows - 1),
    col: Math.min(picked.col, grid.cols - 1),
  };
  const { height = 0 } = input;
  const maxLevel = call((engine) => engine.maxLand());
  const text = editorWords();

  function setLevel(at: Point, level: number, gesture?: string): void {
    setPicked(at);
    if (Math.abs(level) > maxLevel || level === levelAt(input, at)) return;
    change(
      {
        ...input,
        land: input.land.with(at.row, (input.land[at.row] ?? []).with(at.col, level || 0)),
      },
      gesture,
    );
  }

  function type(at: Point, key: string): boolean {
    const level = levelAt(input, at);
    if (/^\d$/.test(key)) {
      const goesOn =
        typing.current.cell === coordinates(at) && Date.now() - typing.current.at < TYPING_MS;
      typing.current = {
        cell: coordinates(at),
        at: Date.now(),
        gesture: goesOn ? typing.current.gesture : `type ${Date.now()}`,
      };
      setLevel(at, Number(goesOn ? level + key : key), typing.current.gesture);
      return true;
    }
    const next = {
      u: level + amount,
      d: level - amount,
      "-": -level,
      backspace: Math.trunc(level / 10),
    }[key.toLowerCase()];
    if (next !== undefined) setLevel(at, next);
    return next !== undefined;
  }

  const act = (at: Point) => ({
    label: `${place(at)}: ${levelAt(input, at)}`,
    pick: () =>
      setLevel(at, levelAt(input, at) + { raise: amount, lower: -amount, select: 0 }[tool]),
    type: (key: string) => type(at, key),
  });
  const picture = landPicture(input, { peek: scene.peek, owner: "editor", cell });
  return (
    <>
      <div class="row status" data-testid="live-answer" data-value={track.answer}>
        {track.answer === undefined
          ? pageWords().working
          : editorWords().result(scene.state.total, scene.state.ladders, scene.state.regions)}
      </div>
      <Stage
        picture={{ ...picture, targets: (lens) => cellTargets(lens, grid, act) }}
        description={words().describe(scene)}
      />
      <p class="edit-tools remark">{text.help}</p>
      <div class="row edit-tools">
        <ToolButtons names={text.tools} tool={tool} choose={setTool} />
        <NumberField label={text.by} value={amount} min={1} max={maxLevel} onChange={setAmount} />
        <NumberField
          label={text.level(place(cell))}
          value={levelAt(input, cell)}
          min={-maxLevel}
          max={maxLevel}
          onChange={(level) => setLevel(cell, level)}
        />
      </div>
      <div class="row edit-tools">
        <NumberField
          label="height"
          value={height}
          min={0}
          max={2 * maxLevel}
          onChange={(chosen) => change({ ...input, height: chosen })}
        />
        <input
          type="range"
          class="grow"
          aria-label={text.slider}
          max={Math.max(
            height,
            useMemo(() => steepest(input), [input.land]),
          )}
          value={height}
          onInput={({ currentTarget }) =>
            change({ ...input, height: currentTarget.valueAsNumber }, `slide ${slides.current}`)
          }
          onChange={() => slides.current++}
        />
        <SizeFields grid={grid} resize={(size) => change(resized(input, size))} />
      </div>
    </>
  );
}
