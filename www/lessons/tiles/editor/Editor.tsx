import { useState } from "preact/hooks";
import type { EditorProps } from "../../../kit/editor.js";
import { SizeFields, ToolButtons } from "../../../kit/grid.js";
import { JobStatus, useJob } from "../../../kit/jobs/useJob.js";
import { cellTargets, pointIn } from "../../../kit/stage/cells.js";
import type { Target } from "../../../kit/stage/picture.js";
import { Stage } from "../../../kit/stage/Stage.js";
import type { Point } from "../../../lib/index.js";
import { Button } from "../../../ui/controls.js";
import { words as pageWords } from "../../../words/index.js";
import { place } from "../../../words/places.js";
import { type Board, gridOf } from "../board.js";
import { boardPicture } from "../draw.js";
import { words } from "../words.js";
import { cellAt, erased, isUsed, resized, unusedLetter, walled, withCells } from "./edits.js";
import { editorWords } from "./words.js";

type Tool = keyof ReturnType<typeof editorWords>["tools"];

/** The first of two picks, or the reason that a pick did nothing. It lapses when the board changes. */
interface Pending {
  input?: Board;
  at?: Point;
  /** The letter of a new pair; without one, what is at `at` is being moved. */
  letter?: string;
  refusal?: string;
}

export default function Editor({ input, change }: EditorProps<"tiles">) {
  const [tool, setTool] = useState<Tool>("pair");
  const [latest, setPending] = useState<Pending>({});
  const pending = latest.input === input ? latest : {};
  const job = useJob("solve", ["tiles", input]);
  const text = editorWords();
  const refuse = (refusal: string) => setPending({ ...pending, input, refusal });
  const isEmpty = (at: Point) => cellAt(input, at) === ".";

  function move(from: Point, to: Point): void {
    if (isEmpty(to)) change(withCells(input, [from, "."], [to, cellAt(input, from)]));
    else refuse(text.taken);
  }

  function pair(at: Point, letter = unusedLetter(input)): void {
    if (!isEmpty(at)) refuse(text.taken);
    else if (!letter) refuse(text.full);
    else if (isUsed(input, letter)) refuse(text.used(letter));
    else if (pending.at && pending.letter)
      change(withCells(input, [pending.at, letter], [at, letter]));
    else setPending({ input, at, letter });
  }

  function apply(at: Point, using: Tool, letter = pending.letter): void {
    if (pending.at?.row === at.row && pending.at.col === at.col) setPending({});
    else if (using === "pair") pair(at, letter);
    else if (using === "erase") change(erased(input, at));
    else if (using === "wall")
      change(
        cellAt(input, at) === "*" ? erased(input, at) : withCells(erased(input, at), [at, "*"]),
      );
    else if (pending.at) move(pending.at, at);
    else if (!isEmpty(at)) setPending({ input, at });
  }

  function type(at: Point, key: string): boolean {
    const using = /^[a-z]$/i.test(key)
      ? "pair"
      : ({ "*": "wall", ".": "erase", Delete: "erase", Backspace: "erase" } as const)[key];
    if (using) apply(at, using, key.toUpperCase());
    return using !== undefined;
  }

  /** What a drag from a cell paints: the wall tool builds from an empty one, and clears from a wall. */
  function brushAt(at: Point): Target["paint"] {
    const isOnTile = !isEmpty(at) && cellAt(input, at) !== "*";
    if (tool !== "erase" && (tool !== "wall" || isOnTile)) return undefined;
    return (keys, gesture) => {
      const cells = keys.map(pointIn);
      if (tool === "wall") change(walled(input, cells, isEmpty(at)), gesture);
      else if (!cells.every(isEmpty)) change(erased(input, ...cells), gesture);
    };
  }

  const grid = gridOf(input);
  const shown =
    pending.at && pending.letter ? withCells(input, [pending.at, pending.letter]) : input;
  const act = (at: Point) => ({
    label: `${place(at)}: ${text.cells[cellAt(shown, at)] ?? cellAt(shown, at)}`,
    pick: () => apply(at, tool),
    type: (key: string) => type(at, key),
    drop: isEmpty(at) ? undefined : (onto: string) => move(at, pointIn(onto)),
    paint: brushAt(at),
  });
  const picture = boardPicture(shown, { gone: "", ringed: pending.at && [pending.at] });
  return (
    <>
      <div class="row status" data-testid="live-answer" data-value={job.value}>
        {job.value === undefined ? (
          <JobStatus job={job} />
        ) : (
          `${pageWords().transport.answer}: ${job.value}`
        )}
      </div>
      <Stage
        picture={{ ...picture, targets: (lens) => cellTargets(lens, grid, act) }}
        description={words().board(input, "")}
      />
      <p class="narration" aria-live="polite">
        {pending.refusal ??
          (pending.letter ? text.twin(pending.letter) : pending.at ? text.where : text.help[tool])}
      </p>
      <div class="row edit-tools">
        <ToolButtons
          names={text.tools}
          tool={tool}
          choose={(chosen) => {
            setTool(chosen);
            setPending({});
          }}
        />
        <SizeFields grid={grid} resize={(size) => change(resized(input, size))} />
        <Button onClick={() => change(resized({ board: [] }, grid))}>{text.clear}</Button>
      </div>
    </>
  );
}
