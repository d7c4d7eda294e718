import { useState } from "preact/hooks";
import { conceptsOf, infoOf, strategyName } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import { conceptName } from "../kit/pool/words.js";
import type { Workspace } from "../player/workspace.js";
import { Button, Fields, NumberField, Select } from "../ui/controls.js";
import { download } from "../ui/output.js";
import { Checkbox, useTask } from "./controls.js";
import "./sheet/form.css";
import type { Kind } from "./sheet/page.js";
import type { Order } from "./sheet/plan.js";
import { EDITION, MOST_EXERCISES, nameOf, nextSet, readSet, WHOLE } from "./sheet/set.js";
import { sheetWords } from "./sheet/words.js";

type Source = "generated" | "own" | "cases";

function ownOf({ document, rightStrategy }: Workspace, source: Source): Order["own"] {
  const cases = source === "own" ? [document.case] : document.reading.value.cases;
  return source === "generated"
    ? undefined
    : { inputs: cases.map(({ input }) => input), strategy: rightStrategy };
}

function sourcesOf({ lesson, document, rightStrategy }: Workspace) {
  const [text, strategy] = [sheetWords(), strategyName(lesson, rightStrategy)];
  const { length } = document.reading.value.cases;
  const size = lesson.words().size(document.input);
  const cases = length > 1 && { cases: text.cases(length, strategy) };
  return { generated: text.generated, own: text.own(size, strategy), ...cases };
}

/** With a `workspace`, its input and strategy are on offer too. */
export function Worksheet({ lesson, workspace }: { lesson: Lesson; workspace?: Workspace }) {
  const [typed, setTyped] = useState(nameOf(nextSet()));
  const [count, setCount] = useState(6);
  const [source, setSource] = useState<Source>("generated");
  const [unticked, setUnticked] = useState<string[]>([]);
  const [made, setMade] = useState<{ settings: string; notes: string[] }>();
  const [printed, setPrinted] = useState<{ page: string; number: number }>();
  const { run, status } = useTask();

  const [text, set] = [sheetWords(), readSet(typed)];
  const isFirstEdition = set?.edition === "";
  const own = workspace && !isFirstEdition ? ownOf(workspace, source) : undefined;
  const concepts = own
    ? conceptsOf(lesson, own.strategy)
    : infoOf(lesson).concepts.map(({ id }) => id);
  const offered = [WHOLE, ...concepts];
  const topics = offered.filter((id) => !unticked.includes(id));
  const settings = JSON.stringify([lesson.id, typed, count, source, topics, text.set]);

  function refusal(): string | undefined {
    if (!set) return text.badSet;
    if (set.edition > EDITION) return text.newer(nameOf(set));
    return topics.length === 0 && !isFirstEdition ? text.noTopic : undefined;
  }

  const withPage = (kind: Kind, use: (page: string) => void) => () =>
    run(async (task) => {
      if (!set) return;
      const { sheetPage } = await import("./sheet/page.js");
      const { page, notes } = await sheetPage(lesson, { set, count, topics, own }, kind, task);
      setMade({ settings, notes });
      if (page) use(page);
    });
  const print = (page: string) => setPrinted({ page, number: (printed?.number ?? 0) + 1 });
  const refused = refusal();
  return (
    <div class="worksheet">
      <Fields>
        <div class="row">
          <label class="field">
            <span>{text.set}</span>
            <input
              type="text"
              autocapitalize="characters"
              autocomplete="off"
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
          <Button onClick={() => setTyped(nameOf(nextSet(set)))}>{text.another}</Button>
          <NumberField
            label={text.exercises}
            value={count}
            min={1}
            max={MOST_EXERCISES}
            onChange={setCount}
          />
        </div>
        {isFirstEdition ? (
          <p class="remark">{text.firstEdition(set.seed)}</p>
        ) : (
          <>
            {workspace && (
              <Select<Source>
                captioned
                label={text.source}
                value={source}
                options={sourcesOf(workspace)}
                onChange={setSource}
              />
            )}
            {own && <p class="remark">{text.oneRun}</p>}
            <fieldset class="row" aria-label={text.topics}>
              {offered.map((id) => (
                <Checkbox
                  key={id}
                  label={id === WHOLE ? text.whole : conceptName(id)}
                  checked={topics.includes(id)}
                  onChange={(isTicked) =>
                    setUnticked(isTicked ? unticked.filter((it) => it !== id) : [...unticked, id])
                  }
                />
              ))}
            </fieldset>
          </>
        )}
        <div class="row">
          {(["worksheet", "key"] as const).map((kind) => (
            <span key={kind} class="row">
              <Button disabled={Boolean(refused)} onClick={withPage(kind, print)}>
                {text.print(text.kinds[kind])}
              </Button>
              <Button
                disabled={Boolean(refused)}
                onClick={withPage(kind, (page) =>
                  download(`${lesson.id}-${kind}-${set && nameOf(set)}.html`, page),
                )}
              >
                {text.keep(text.kinds[kind])}
              </Button>
            </span>
          ))}
        </div>
      </Fields>
      {printed && (
        <iframe
          key={printed.number}
          class="spoken"
          title={text.kinds.worksheet}
          tabIndex={-1}
          srcdoc={printed.page}
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.print()}
        />
      )}
      <div role="status" data-testid="sheet-notes">
        {refused && <p class="error">{refused}</p>}
        {made?.settings === settings &&
          made.notes.map((note) => (
            <p key={note} class="warning">
              {note}
            </p>
          ))}
      </div>
      {status}
    </div>
  );
}
