import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Line, plainStrategy, pseudocode } from "../kit/facts.js";
import type { Kind } from "../lib/index.js";
import { recall, store } from "../platform/storage.js";
import { Button, Select } from "../ui/controls.js";
import { useLoaded } from "../ui/Loaded.js";
import { notify } from "../ui/notices.js";
import { copy } from "../ui/output.js";
import { words } from "../words/index.js";
import { CODE_LANGUAGES, loadListing } from "./listings.js";
import type { Playback } from "./playback.js";

const codeLanguage = signal(recall<string>("code-language", "pseudocode"));

function chooseLanguage(chosen: string): void {
  codeLanguage.value = chosen;
  store("code-language", chosen);
}

function runTo(playback: Playback, kinds: Kind[]): void {
  const { main } = playback;
  const { taken, known } = main.run.count(kinds);
  if (taken === known && main.horizon.value.settled) notify({ text: () => words().panels.never });
  else playback.lead(main, () => main.seekNth(kinds, taken + 1, true));
}

/** Not scrollIntoView, which would scroll the page as well. */
function showLitLine(box: HTMLElement): void {
  const lit = box.querySelector<HTMLElement>("[aria-current]");
  if (!lit) return;
  const above = lit.offsetTop - box.scrollTop;
  if (above < 0 || above + lit.offsetHeight > box.clientHeight)
    box.scrollTop = lit.offsetTop - box.clientHeight / 2;
}

function Lines({
  playback,
  lines,
  isProse,
}: {
  playback: Playback;
  lines: Line[];
  isProse: boolean;
}) {
  const list = useRef<HTMLOListElement>(null);
  const kind = playback.main.scene.step?.kind;
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    // An observer reports once at the start too, after layout, and so forces none.
    const observer = new ResizeObserver(() => showLitLine(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, [kind, lines]);
  return (
    <ol ref={list} class={isProse ? "code pseudocode" : "code"}>
      {lines.map(({ text, kinds }, at) => (
        <li
          key={at}
          style={`--indent:${text.search(/\S|$/)}`}
          aria-current={kind && kinds.includes(kind) ? "step" : undefined}
        >
          {kinds.length > 0 ? (
            <button
              type="button"
              title={words().panels.runTo}
              onClick={() => runTo(playback, kinds)}
            >
              {text.trim()}
            </button>
          ) : (
            <span>{text.trim() || " "}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

export function CodePanel({ playback }: { playback: Playback }) {
  const { lesson } = playback;
  const { strategy } = playback.main;
  const { panels } = words();
  const hasListings = lesson.listings && strategy === plainStrategy(lesson);
  const chosen =
    hasListings && codeLanguage.value in CODE_LANGUAGES ? codeLanguage.value : "pseudocode";
  const listing = useLoaded(
    useMemo(() => () => loadListing(lesson, chosen), [lesson, chosen]),
  ).module;
  const lines = useMemo(
    () => listing ?? pseudocode(lesson, strategy),
    [listing, strategy, lesson.words()],
  );
  return (
    <section class="card panel code-panel" aria-label={panels.code}>
      <div class="row heading">
        <h2>{panels.code}</h2>
        <span class="complexity">{lesson.words().strategies[strategy]?.complexity}</span>
        {listing && (
          <Button onClick={() => copy(`${listing.map(({ text }) => text).join("\n")}\n`)}>
            {panels.copy}
          </Button>
        )}
        {hasListings && (
          <Select<string>
            label={panels.language}
            value={chosen}
            options={{ pseudocode: panels.pseudocode, ...CODE_LANGUAGES }}
            onChange={chooseLanguage}
          />
        )}
      </div>
      <Lines playback={playback} lines={lines} isProse={!listing} />
    </section>
  );
}
