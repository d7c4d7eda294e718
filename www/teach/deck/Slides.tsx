import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../kit/stage/pen.js";
import { writeLink } from "../../platform/link.js";
import { Shelf } from "../../player/shelf.js";
import { useField } from "../../ui/controls.js";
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

interface RowProps extends Props {
  at: number;
  /** `to` is a place that was typed. */
  onTool(tool: Tool | "number", to?: number): void;
}

function Row({ deck, edit, at, onTool }: RowProps) {
  const [{ id, link, note }, moment] = [deck.slides[at] as Slide, deck.moments[at]];
  const cover = useContext(Shelf).find((one) => one.id === moment?.lesson);
  const text = deckWords();
  const place = useField(String(at + 1), ({ value }) => onTool("number", Number(value) - 1));
  const isOff = { up: at === 0, down: at === deck.slides.length - 1, remove: false };
  return (
    <>
      <input
        type="text"
        class="number"
        inputMode="numeric"
        required
        pattern="[0-9]+"
        aria-label={text.place(at + 1)}
        title={text.place(at + 1)}
        {...place}
      />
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
          isNote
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
  const [done, setDone] = useState<{ tool: Tool | "number"; from: number; to: number }>();
  const last = deck.slides.length - 1;
  // A moved control loses the focus and a removed one is gone, so the keyboard is put back.
  useLayoutEffect(() => {
    if (!done) return;
    const row = list.current?.children[Math.min(done.to, last)];
    const controls = row?.querySelectorAll<HTMLElement>(".number, .slide-tools button");
    controls?.[["number", ...TOOLS].indexOf(done.tool)]?.focus();
  }, [done]);
  function use(id: string, from: number, tool: Tool | "number", typed = from): void {
    const to = clamp(tool === "up" ? from - 1 : tool === "down" ? from + 1 : typed, 0, last);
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
            <Row {...{ deck, edit, at }} onTool={(tool, to) => use(id, at, tool, to)} />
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
