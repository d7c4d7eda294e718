import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { infoOf } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { go } from "../../platform/visit.js";
import { Button, NumberField, Scroller, Select } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { explain } from "../../words/explain.js";
import { words } from "../../words/index.js";
import { Shelf } from "../shelf.js";
import type { Workspace } from "../workspace.js";
import type { InputDocument } from "./document.js";
import { currentExample } from "./ExampleMenu.js";
import { OpenFile } from "./OpenFile.js";
import { InputError, ReadingReport, ToCheck } from "./Report.js";
import { partsOf, recipeOf, SEEDS } from "./source.js";
import { TextBox } from "./TextBox.js";

const FIRST_SIZE = 8;

/** The last recipe of each lesson, so that Generate comes back to it. */
const recipes = new Map<string, string>();

function Generator({ document, recipe }: { document: InputDocument; recipe: string }) {
  const { lesson } = document;
  const { sizes } = infoOf(lesson);
  const [kind, size, seed] = partsOf(recipe);
  recipes.set(lesson.id, recipe);
  const make = (...parts: Parameters<typeof recipeOf>) => document.pick(recipeOf(...parts));
  const { input } = words();
  return (
    <div class="row">
      <Select
        label={input.kind}
        value={kind}
        options={lesson.words().generators}
        onChange={(chosen) => make(chosen, size, seed)}
      />
      <NumberField
        label={`${input.size} (${lesson.words().sizeUnit})`}
        value={size}
        min={sizes[0]}
        max={sizes[1]}
        onChange={(chosen) => make(kind, chosen, seed)}
      />
      <NumberField
        label={input.seed}
        value={seed}
        min={0}
        max={SEEDS - 1}
        onChange={(chosen) => make(kind, size, chosen)}
      />
      <Button onClick={() => make(kind, size, (seed + 1) % SEEDS)}>{input.another}</Button>
    </div>
  );
}

function Problem({ lesson }: { lesson: Lesson }) {
  return (
    <p class="problem">
      {lesson.words().problem}{" "}
      {lesson.judge && (
        <a
          href={`https://school.programmers.co.kr/learn/courses/30/lessons/${lesson.judge.number}`}
          target="_blank"
          rel="noreferrer"
        >
          {words().judge}
        </a>
      )}
    </p>
  );
}

/** Opens the input in the lesson that it can be turned into, if that lesson is there. */
function OpenAs({ document }: { document: InputDocument }) {
  const { opensAs, words: own } = document.lesson;
  const isThere = useContext(Shelf).some(({ id }) => id === opensAs?.lesson);
  if (!opensAs || !isThere) return null;
  const open = () => {
    document.readTyped();
    if (document.error.peek()) return;
    try {
      const input = opensAs.text(document.input);
      if (input) go({ lesson: opensAs.lesson, params: { input } });
      else notify({ text: () => own().opensAs?.nothing ?? "", tone: "input" });
    } catch (error) {
      notify({ text: () => explain(error), tone: "input" });
    }
  };
  return <Button onClick={open}>{own().opensAs?.label}</Button>;
}

/** What a test program prints holds a verdict, which reading it as input would lose. */
const TEST_OUTPUT = /^# (Chalkstep:|Case \d+ of|All \d+ cases)|"chalkstep-check"/m;

/** With `secret`, the learner is about to work the answer out, so nothing hints at it. */
export function InputPanel({ workspace, secret }: { workspace: Workspace; secret?: boolean }) {
  const { document, isDrawing, isInputOpen } = workspace;
  const box = useRef<HTMLTextAreaElement>(null);
  const [isGenerating, setGenerating] = useState(false);
  const { source } = document.reading.value;
  // The fields describe the input, so they go when it comes from anywhere else.
  const recipe = isGenerating && "recipe" in source ? source.recipe : undefined;
  const { input, panels } = words();
  const note = secret ? undefined : currentExample(document)?.note;
  const isOpen = isInputOpen.value || isDrawing.value || Boolean(document.error.value);
  // Mending an error must not fold the box away under the typist.
  useLayoutEffect(() => {
    if (document.error.value) isInputOpen.value = true;
  }, [document.error.value]);

  function toggle(): void {
    isInputOpen.value = !isOpen;
    if (!isOpen) queueMicrotask(() => box.current?.focus());
  }

  function generate(): void {
    setGenerating(!recipe);
    if ("recipe" in source) return;
    const { lesson } = document;
    const last = recipes.get(lesson.id);
    const [kind = ""] = infoOf(lesson).generators;
    document.pick(last ? { recipe: last } : recipeOf(kind, FIRST_SIZE, 0));
  }

  function select(from: number, to: number): void {
    box.current?.focus();
    box.current?.setSelectionRange(from, to);
  }

  return (
    <Scroller class={`card panel input-panel ${isOpen ? "open" : ""}`} label={panels.input}>
      <div class="row heading">
        <button type="button" data-testid="edit-input" aria-expanded={isOpen} onClick={toggle}>
          {input.edit}
        </button>
        {workspace.lesson.edit && (
          <Button pressed={isDrawing.value} onClick={() => (isDrawing.value = !isDrawing.value)}>
            {input.draw}
          </Button>
        )}
        <Button pressed={recipe !== undefined} onClick={generate}>
          {input.generate}
        </Button>
        <OpenFile workspace={workspace} />
        {!secret && !document.error.value && <OpenAs document={document} />}
      </div>
      {recipe && <Generator document={document} recipe={recipe} />}
      <TextBox document={document} box={box} isOpen={isOpen} />
      <div id="input-report">
        {!isOpen && <Problem lesson={workspace.lesson} />}
        {TEST_OUTPUT.test(document.text.slice(0, 4000)) ? (
          <ToCheck document={document} isOutput />
        ) : document.error.value ? (
          <InputError document={document} select={select} />
        ) : note ? (
          <p class="remark">{note}</p>
        ) : (
          <ReadingReport document={document} secret={secret} />
        )}
      </div>
    </Scroller>
  );
}
