import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { pseudocode } from "../kit/facts.js";
import type { Track } from "../kit/track.js";
import type { Kind } from "../lib/index.js";
import { browser, oneOf } from "../platform/storage.js";
import { Button, Select } from "../ui/controls.js";
import { useLoaded } from "../ui/Loaded.js";
import { notify } from "../ui/notices.js";
import { copy } from "../ui/output.js";
import { words } from "../words/index.js";
import { Lines } from "./code/Lines.js";
import { Variables } from "./code/Variables.js";
import { CODE_LANGUAGES, type CodeLanguage, findListing, loadListing } from "./listings.js";
import type { Playback } from "./playback.js";
import "../styles/code.css";

const codeLanguage = signal(
  oneOf(Object.keys(CODE_LANGUAGES), browser.recall("code-language")) ?? "pseudocode",
);

function chooseLanguage(chosen: string): void {
  codeLanguage.value = chosen;
  browser.store("code-language", chosen);
}

function runTo(playback: Playback, track: Track, kinds: Kind[]): void {
  const { taken, known } = track.run.count(kinds);
  if (taken === known && track.horizon.value.settled) notify({ text: () => words().panels.never });
  else playback.lead(track, () => track.seekNth(kinds, taken + 1, true));
}

/** It reads no scene, so a step does not render it. */
export function CodePanel({ playback, track }: { playback: Playback; track: Track }) {
  const { lesson, strategy } = track;
  const { panels, trouble } = words();
  const chosen = codeLanguage.value;
  const offered = Object.entries(CODE_LANGUAGES).filter(([id]) =>
    findListing(lesson, strategy, id),
  );
  const source = findListing(lesson, strategy, chosen);
  const { module: listing, failed } = useLoaded(
    useMemo(() => async () => source && loadListing(source, chosen as CodeLanguage), [source]),
  );
  const lines = useMemo(
    () =>
      (listing?.lines ?? pseudocode(lesson, strategy)).map((line) => ({
        ...line,
        run: line.kinds.length > 0 ? () => runTo(playback, track, line.kinds) : undefined,
      })),
    [listing, track, lesson.words()],
  );
  function current(): number {
    const kind = track.scene.step?.kind;
    return lines.findIndex(({ kinds }) => kind && kinds.includes(kind));
  }
  const side = playback.rival ? ` ${playback.tracks.indexOf(track) + 1}` : "";
  return (
    <section class="code-panel" aria-label={panels.code + side}>
      <div class="row heading">
        <span class="complexity">{lesson.words().strategies[strategy]?.complexity}</span>
        {listing && <Button onClick={() => copy(listing.code)}>{panels.copy}</Button>}
        {offered.length > 0 && (
          <Select<string>
            label={panels.language}
            value={source ? chosen : "pseudocode"}
            options={{ pseudocode: panels.pseudocode, ...Object.fromEntries(offered) }}
            onChange={chooseLanguage}
          />
        )}
      </div>
      {failed && (
        <p class="error" role="alert">
          {trouble.part}
        </p>
      )}
      <Lines lines={lines} current={current} isProse={!listing} />
      {lesson.variables && <Variables playback={playback} track={track} />}
    </section>
  );
}
