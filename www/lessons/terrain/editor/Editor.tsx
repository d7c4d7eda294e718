import { useMemo, useRef, useState } from "preact/hooks";
import type { EditorProps } from "../../../kit/editor.js";
import { plainStrategy } from "../../../kit/facts.js";
import { SizeFields, ToolButtons } from "../../../kit/grid.js";
import type { Lesson } from "../../../kit/lesson.js";
import { useOwned } from "../../../kit/owned.js";
import type { Scene } from "../../../kit/scene.js";
import { cellKey, cellTargets, pointIn } from "../../../kit/stage/cells.js";
import { Stage } from "../../../kit/stage/Stage.js";
import { Track } from "../../../kit/track.js";
import { call } from "../../../lib/engine.js";
import type { Point } from "../../../lib/index.js";
import { NumberField } from "../../../ui/controls.js";
import { words as pageWords } from "../../../words/index.js";
import { place } from "../../../words/places.js";
import { landPicture } from "../draw.js";
import { gridOf, type Land, levelAt } from "../land.js";
import { words } from "../words.js";
import { resized, withLevels } from "./edits.js";
import { type Entry, typed } from "./typing.js";
import { editorWords } from "./words.js";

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
  const typing = useRef<Entry & { cell: string }>(undefined);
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

  /** A level out of range leaves its cell alone. */
  function setLevels(cells: Point[], levelOf: (old: number) => number, gesture?: string): void {
    const changes = cells
      .map((at) => ({ ...at, level: levelOf(levelAt(input, at)) }))
      .filter((at) => Math.abs(at.level) <= maxLevel && at.level !== levelAt(input, at));
    if (changes.length > 0) change(withLevels(input, changes), gesture);
  }

  function setLevel(at: Point, level: number, gesture?: string): void {
    setPicked(at);
    setLevels([at], () => level, gesture);
  }

  function type(at: Point, key: string): boolean {
    const level = levelAt(input, at);
    const begun = typing.current?.cell === cellKey(at) ? typing.current : undefined;
    const entry = typed(begun, level, key, Date.now());
    if (entry && Math.abs(entry.level) > maxLevel) return true;
    // Some layouts need Shift for every digit.
    if (key !== "Shift") typing.current = entry && { ...entry, cell: cellKey(at) };
    const others: Record<string, number> = {
      u: level + amount,
      d: level - amount,
      backspace: Math.trunc(level / 10),
    };
    const next = entry?.level ?? others[key.toLowerCase()];
    if (next !== undefined) setLevel(at, next, entry && `type ${entry.began}`);
    return next !== undefined;
  }

  const rise = { raise: amount, lower: -amount, select: 0 }[tool];
  const paint = (keys: string[], gesture: string) =>
    setLevels(keys.map(pointIn), (level) => level + rise, gesture);
  const act = (at: Point) => ({
    label: `${place(at)}: ${levelAt(input, at)}`,
    pick() {
      typing.current = undefined;
      setLevel(at, levelAt(input, at) + rise);
    },
    paint: rise ? paint : undefined,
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
