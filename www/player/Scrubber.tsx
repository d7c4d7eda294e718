import { useLayoutEffect, useState } from "preact/hooks";
import { kindsAt, type Track } from "../kit/track.js";
import type { Kind, Step } from "../lib/index.js";
import { Slider } from "./controls.js";
import type { Playback } from "./playback.js";

/** Up to this many key events are marked one by one; more are shown by their density. */
const EXACT_MARKS = 60;

interface Marks {
  phases: { position: number; step: Step }[];
  events: { from: number; to: number; strength: number }[];
}

/** Finds the marks, yielding between seeks so that a long run does not hold up the page. */
function* findMarks(track: Track): Generator<void, Marks> {
  const { lesson, run } = track;
  function* exactly(kinds: Kind[]) {
    const found: Marks["phases"] = [];
    for (let nth = 1; nth <= run.count(kinds).known; nth++) {
      run.seekNth(kinds, nth);
      const { position, step } = run.snapshot();
      if (step) found.push({ position, step });
      yield;
    }
    return found;
  }
  const phases = yield* exactly(kindsAt(lesson, "phase"));
  if (run.count(lesson.milestones).known <= EXACT_MARKS) {
    const events = yield* exactly(lesson.milestones);
    return {
      phases,
      events: events.map(({ position }) => ({ from: position, to: position, strength: 1 })),
    };
  }
  const triples = run.density(lesson.milestones);
  const stretches = Array.from({ length: triples.length / 3 }, (_, at) => {
    const [from = 0, to = 0, count = 0] = triples.subarray(3 * at);
    return { from, to, strength: count / Math.max(1, to - from) };
  });
  const most = Math.max(...stretches.map(({ strength }) => strength));
  const events = stretches.filter(({ strength }) => strength > 0);
  return {
    phases,
    events: events.map((event) => ({ ...event, strength: 0.15 + (0.6 * event.strength) / most })),
  };
}

function useMarks(track: Track): Marks | undefined {
  const [found, setFound] = useState<{ track: Track; marks: Marks }>();
  const { settled } = track.horizon.value;
  // A layout effect ends at once, before the run that it reads is freed.
  useLayoutEffect(() => {
    if (!settled) return;
    const search = findMarks(track);
    const slice = () => {
      const until = performance.now() + 4;
      const result = track.aside(() => {
        let next = search.next();
        while (!next.done && performance.now() < until) next = search.next();
        return next;
      });
      if (result.done) setFound({ track, marks: result.value });
      else timer = setTimeout(slice, 10);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [track, settled]);
  return found?.track === track ? found.marks : undefined;
}

/** Reads a signal, so it is drawn again only when that or a prop changes. */
function MarkLayer({ track, from, to }: { track: Track; from: number; to: number }) {
  const { phases = [], events = [] } = useMarks(track) ?? {};
  const span = (start: number, end: number) => {
    const percent = (steps: number) => (100 * steps) / Math.max(1, to - from);
    return `left:${percent(start - from)}%;width:${percent(end - start)}%`;
  };
  return (
    <div class="marks" aria-hidden="true">
      {events.map((event) => (
        <i
          key={event.from}
          style={`${span(event.from, event.to)};--strength:${100 * event.strength}%`}
        />
      ))}
      {phases.map(({ position, step }, at) => (
        <span key={position} style={span(position, phases[at + 1]?.position ?? to)}>
          <b>{track.lesson.words().phase(step)}</b>
        </span>
      ))}
    </div>
  );
}

export function Scrubber({ playback, text }: { playback: Playback; text: string }) {
  const { leader, range } = playback;
  const to = Math.min(range.to, leader.horizon.value.position);
  const from = Math.min(range.from, to);
  return (
    <Slider playable={playback} from={from} to={to} position={leader.scene.position} text={text}>
      <MarkLayer track={leader} from={from} to={to} />
    </Slider>
  );
}
