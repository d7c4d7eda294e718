import { useMemo, useState } from "preact/hooks";
import { kindsAt } from "../kit/track.js";
import type { Params } from "../platform/link.js";
import { isLocal } from "../platform/visit.js";
import type { Playback } from "../player/playback.js";
import { Button, Fields, NumberField } from "../ui/controls.js";
import { download } from "../ui/output.js";
import { Checkbox, CopyButton, type Task, useTask } from "./controls.js";
import { FRAME_LIMIT, framesFor, LINE_LIMIT } from "./limits.js";
import { shareWords } from "./words.js";

const FIRST_RANGE = 30;

function embedCode(link: string, title: string): string {
  const frame = Object.assign(document.createElement("iframe"), {
    src: link,
    title,
    width: "720",
    height: "520",
    loading: "lazy",
  });
  frame.setAttribute("style", "max-width:100%;border:0");
  return frame.outerHTML;
}

/** How many steps at the player's level lie after `from`, up to and including `to`. */
function stepsBetween({ leader, lesson, dials }: Playback, from: number, to: number): number {
  const kinds = kindsAt(lesson, dials.level.value);
  const [before = 0, after = 0] = leader.aside((run) =>
    [from, to].map((position) => {
      run.seek(position);
      return run.count(kinds).taken;
    }),
  );
  return after - before;
}

function useSaving({ lesson, main }: Playback) {
  const { run, status } = useTask();
  const save = (extension: string, make: (task: Task) => Promise<Blob>) => () =>
    run(async (task) => download(`${lesson.id}-${main.strategy}.${extension}`, await make(task)));
  return { save, status };
}

export function RunExport({ playback }: { playback: Playback }) {
  const { main } = playback;
  const { save, status } = useSaving(playback);
  const text = shareWords();
  return (
    <div class="row">
      <Button
        onClick={save("jsonl", async (task) => (await import("./lines.js")).jsonLines(main, task))}
      >
        {text.lines}
      </Button>
      {main.horizon.value.position > LINE_LIMIT && (
        <span class="remark">{text.manyLines(LINE_LIMIT)}</span>
      )}
      {status}
    </div>
  );
}

export function Exports({
  playback,
  linkWith,
}: {
  playback: Playback;
  linkWith(more: Params): string;
}) {
  // The range counts the same steps as the player does.
  const { lesson, leader, rival } = playback;
  const end = leader.horizon.value.position;
  const start = leader.isAtEnd ? 0 : leader.scene.position;
  const [range, setRange] = useState({
    from: start,
    to: Math.min(end, start + FIRST_RANGE),
    isChosen: false,
  });
  const [hasMotion, setMotion] = useState(false);
  const [loops, setLoops] = useState(false);
  const { save, status } = useSaving(playback);
  const { from, to } = range;
  const frames = framesFor(
    useMemo(() => stepsBetween(playback, from, to), [leader, from, to]),
    hasMotion,
  );
  const text = shareWords();

  function embed(): string {
    const flag = loops ? "1" : undefined;
    // `step` counts the left run, so a race leaves its start to the range.
    const step = String(rival ? 0 : from);
    const limits = range.isChosen && { from: String(from), to: String(to), step, vstep: undefined };
    return embedCode(
      linkWith({ embed: "1", loop: flag, autoplay: flag, ...limits }),
      `Chalkstep: ${lesson.title().name}`,
    );
  }

  return (
    <>
      <div class="row">
        <Button onClick={save("png", async () => (await import("./slide.js")).slidePng(playback))}>
          {text.png}
        </Button>
      </div>
      <Fields>
        <div class="row">
          <NumberField
            label={text.from}
            value={from}
            min={0}
            max={end}
            onChange={(step) => setRange({ from: step, to: Math.max(step, to), isChosen: true })}
          />
          <NumberField
            label={text.to}
            value={to}
            min={0}
            max={end}
            onChange={(step) => setRange({ from: Math.min(step, from), to: step, isChosen: true })}
          />
        </div>
        <div class="row">
          <Button
            disabled={frames > FRAME_LIMIT}
            onClick={save("gif", async (task) =>
              (await import("./gif.js")).animation(playback, { from, hasMotion, frames }, task),
            )}
          >
            {text.gif}
          </Button>
          <Checkbox label={text.motion} checked={hasMotion} onChange={setMotion} />
          <span class={frames > FRAME_LIMIT ? "warning" : "remark"} data-testid="frames">
            {text.frames(frames, FRAME_LIMIT)}
          </span>
        </div>
        <div class="row">
          <CopyButton label={text.embed} text={embed} />
          <Checkbox label={text.loop} checked={loops} onChange={setLoops} />
          <span class="remark">
            {range.isChosen ? text.embedsRange(from, to) : text.embedsAll}{" "}
            {isLocal && text.embedsLocally}
          </span>
        </div>
      </Fields>
      {status}
    </>
  );
}
