// What a slide shows, in a picture and in words, and the fields that change it.

import { useMemo, useState } from "preact/hooks";
import { isMistake, plainStrategy, strategyName } from "../../kit/facts.js";
import type { Guide } from "../../kit/guide.js";
import type { Cover, Lesson } from "../../kit/lesson.js";
import { engineState } from "../../platform/engine.js";
import { type Link, MODES, type Params, wholeNumber } from "../../platform/link.js";
import { oneOf } from "../../platform/storage.js";
import { speedIn } from "../../player/choices.js";
import { SpeedMenu } from "../../player/controls.js";
import { FIRST_RATE } from "../../player/playable.js";
import { shareWords } from "../../share/words.js";
import { NumberField, Select } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import { heldTo, type Kind, kindOf, rangeOf, recast, stepOf } from "./moment.js";
import { usePart } from "./named.js";
import { Thumbnail } from "./Thumbnail.js";
import { deckWords } from "./words.js";

/** A run is followed no further. */
const LAST_STEP = 50_000_000;

function captionOf(cover: Cover, params: Params, lesson?: Lesson, guide?: Guide): string {
  const mode = oneOf(MODES, params.mode) ?? "watch";
  const [text, range, kind] = [deckWords(), rangeOf(params), kindOf(params)];
  const parts: (string | undefined)[] = [cover.title().name, words().modes[mode]];
  if (guide) {
    const [pages, beat] = [guide.pages(), wholeNumber(params.beat)];
    const ids = Object.keys(guide.chapters);
    parts.push(pages[oneOf(ids, params.chapter) ?? ids[0] ?? ""]?.title);
    if (beat) parts.push(text.fromBeat(beat + 1));
  }
  if (lesson && (mode === "watch" || mode === "predict")) {
    const own = strategyName(lesson, params.strategy?.slice(0, 40) ?? plainStrategy(lesson));
    const rival = mode === "watch" && params.vs && strategyName(lesson, params.vs.slice(0, 40));
    parts.push(rival ? text.race(own, rival) : own);
    if (mode === "watch")
      parts.push(lesson.words().stages[oneOf(Object.keys(lesson.stages), params.view) ?? ""]);
  }
  if (range)
    parts.push(
      Number.isFinite(range.to) ? text.steps(range.from, range.to) : text.onward(range.from),
    );
  else if (kind) parts.push((kind === "question" ? text.asks : text.step)(stepOf(params)));
  return parts.filter(Boolean).join(" · ");
}

interface SettingsProps {
  lesson: Lesson;
  params: Params;
  kind: Kind;
  last: number;
  onChange(params: Params): void;
}

function Settings({ lesson, params, kind, last, onChange }: SettingsProps) {
  const [text, share] = [deckWords(), shareWords()];
  const [step, range] = [stepOf(params), rangeOf(params)];
  const { question, ...shown } = text.kinds;
  // A mistake's steps are not those of the strategy that Predict would ask about.
  const canAsk =
    kind === "question" || (lesson.predict && !isMistake(lesson, params.strategy ?? ""));
  const field = (label: string, value: number, set: (value: number) => Params) => (
    <NumberField
      {...{ label, min: 0, max: last }}
      value={Math.min(value, last)}
      onChange={(typed) => onChange(set(typed))}
    />
  );
  const speed = {
    get value() {
      return speedIn(params.speed) ?? FIRST_RATE;
    },
    set value(chosen) {
      onChange({ ...params, speed: String(chosen) });
    },
  };
  return (
    <div class="row settings">
      <Select<Kind>
        label={text.kind}
        value={kind}
        options={canAsk ? text.kinds : shown}
        onChange={(chosen) => onChange(heldTo(recast(params, chosen, step), last))}
      />
      {field(kind === "still" ? text.at : share.from, step, (from) =>
        recast(params, kind, from, Math.max(from, range?.to ?? 0)),
      )}
      {range && field(share.to, range.to, (to) => recast(params, kind, Math.min(step, to), to))}
      {range && <SpeedMenu speed={speed} />}
    </div>
  );
}

interface Props {
  cover: Cover;
  moment: Link;
  href: string;
  onChange(params: Params): void;
}

export function Summary({ cover, moment, href, onChange }: Props) {
  const [last = LAST_STEP, setLast] = useState<number>();
  const params = heldTo(moment.params, last);
  const watching = usePart(cover.watch).module?.default;
  const isReady = engineState.value === "ready";
  const lesson = useMemo(
    () => (watching && isReady ? { ...cover, ...watching } : undefined),
    [watching, isReady],
  );
  const loadGuide = params.mode === "learn" ? cover.learn : undefined;
  const guide = usePart(loadGuide).module?.default;
  const kind = kindOf(params);
  return (
    <>
      {/* biome-ignore lint/a11y/useAnchorContent: the caption is the same link, in words */}
      <a class="thumbnail" href={href} tabIndex={-1} aria-hidden="true">
        {lesson && (guide || !loadGuide) && (
          <Thumbnail {...{ lesson, guide }} params={moment.params} onFollowed={setLast} />
        )}
      </a>
      <a class="caption" href={href} data-testid="caption">
        {captionOf(cover, params, lesson, guide)}
      </a>
      {lesson && kind && <Settings {...{ lesson, params, kind, last, onChange }} />}
    </>
  );
}
