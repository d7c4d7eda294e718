import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { writeLink } from "../../platform/link.js";
import { Shelf } from "../../player/shelf.js";
import { IconButton } from "../../ui/Icon.js";
import { type Edit, move, remove, revise } from "./edits.js";
import { MOST, type Slide } from "./format.js";
import { Limited } from "./Limited.js";
import { slideLink } from "./moment.js";
import { type Named, ownLanguage } from "./named.js";
import { Summary } from "./Summary.js";
import { deckWords } from "./words.js";

interface Props {
  deck: Named;
  edit(edit: Edit, gesture?: string): void;
}

const TOOLS = ["up", "down", "remove"] as const;
type Tool = (typeof TOOLS)[number];

function Row({ deck, edit, at, onTool }: Props & { at: number; onTool(tool: Tool): void }) {
  const [{ id, link, note }, moment] = [deck.slides[at] as Slide, deck.moments[at]];
  const cover = useContext(Shelf).find((one) => one.id === moment?.lesson);
  const text = deckWords();
  const isOff = { up: at === 0, down: at === deck.slides.length - 1, remove: false };
  return (
    <>
      <b class="number">{at + 1}</b>
      {moment && cover ? (
        <Summary
          {...{ cover, moment }}
          href={writeLink("deck", { ...ownLanguage(), ...deck.name, slide: String(at + 1) })}
          onChange={(params) => edit(revise(id, { link: slideLink({ ...moment, params }) }))}
        />
      ) : (
        <p class="error caption" data-testid="error">
          {text.astray([at + 1])} <code>{link.slice(0, 80)}</code>
        </p>
      )}
      <div class="noting">
        <Limited
          label={text.noteOf(at + 1)}
          placeholder={text.noteHint}
          rows={Math.min(8, Math.max(2, note.split("\n").length))}
          value={note}
          most={MOST.note}
          onChange={(typed) => edit(revise(id, { note: typed }), id)}
        />
      </div>
      <div class="slide-tools">
        {TOOLS.map((tool) => (
          <IconButton
            key={tool}
            icon={tool}
            label={text.tools[tool](at + 1)}
            disabled={isOff[tool]}
            onClick={() => onTool(tool)}
          />
        ))}
      </div>
    </>
  );
}

export function Slides({ deck, edit }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const [done, setDone] = useState<{ tool: Tool; from: number; to: number }>();
  // A moved button loses the focus and a removed one is gone, so the keyboard is put back.
  useLayoutEffect(() => {
    const row = done && list.current?.children[Math.min(done.to, deck.slides.length - 1)];
    const buttons = row?.querySelectorAll<HTMLElement>(".slide-tools button");
    if (done) buttons?.[TOOLS.indexOf(done.tool)]?.focus();
  }, [done]);
  function use(tool: Tool, id: string, from: number): void {
    const to = from + { up: -1, down: 1, remove: 0 }[tool];
    edit(tool === "remove" ? remove(id) : move(id, to));
    setDone({ tool, from, to });
  }
  const { removed, moved } = deckWords();
  return (
    <>
      {/* A second click would fall on the slide that has taken the first one's place. */}
      <ol
        ref={list}
        class="slides"
        onClickCapture={(event) => isRepeat(event) && event.stopPropagation()}
      >
        {deck.slides.map(({ id }, at) => (
          <li key={id} class="card">
            <Row {...{ deck, edit, at }} onTool={(tool) => use(tool, id, at)} />
          </li>
        ))}
      </ol>
      <p class="spoken" role="status">
        {done &&
          (done.tool === "remove" ? removed(done.from + 1) : moved(done.from + 1, done.to + 1))}
      </p>
    </>
  );
}

const isRepeat = ({ detail, target }: MouseEvent): boolean =>
  detail === 2 && (target as Element).closest(".slide-tools") !== null;
