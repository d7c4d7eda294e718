import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { infoOf } from "../../kit/facts.js";
import type { Lesson, Source } from "../../kit/lesson.js";
import { Button, NumberField, Scroller, Select } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import type { Workspace } from "../workspace.js";
import { type InputDocument, isSame } from "./document.js";
import { draftOf } from "./draft.js";
import { openFile } from "./files.js";
import { InputError, ReadingReport } from "./Report.js";
import { partsOf, recipeOf } from "./source.js";
import { TextBox } from "./TextBox.js";

const FIRST_SIZE = 8;
const SEEDS = 2 ** 32;

interface Example {
  id: string;
  source: Source;
  name: string;
  note?: string;
}

function examplesOf({ lesson }: InputDocument): Example[] {
  const { input } = words();
  const named = Object.entries(lesson.examples).map(([id, source]) => ({
    id,
    source,
    name: id,
    ...lesson.words().examples[id],
  }));
  const judged = (lesson.judge?.examples ?? []).map((text, at) => ({
    id: `judge-${at + 1}`,
    source: { text },
    name: input.judgeExample(at + 1),
  }));
  return [...named.slice(0, 1), ...judged, ...named.slice(1)];
}

const currentExample = (document: InputDocument): Example | undefined =>
  examplesOf(document).find(({ source }) => isSame(source, document.reading.value.source));

export function ExampleMenu({ document }: { document: InputDocument }) {
  const { input } = words();
  const examples = examplesOf(document);
  const draft = draftOf(document.lesson.id);
  if (draft.trim()) examples.push({ id: "draft", source: { text: draft }, name: input.draft });
  return (
    <Select
      label={input.examples}
      value={currentExample(document)?.id ?? ""}
      options={Object.fromEntries(examples.map(({ id, name }) => [id, name]))}
      onChange={(chosen) => {
        const example = examples.find(({ id }) => id === chosen);
        if (example) document.pick(example.source);
      }}
    >
      <option value="" disabled>
        {input.examples}
      </option>
    </Select>
  );
}

function Generator({ document }: { document: InputDocument }) {
  const { lesson } = document;
  const { generators, sizes } = infoOf(lesson);
  const { source } = document.reading.value;
  const [kind, size, seed] =
    "recipe" in source ? partsOf(source.recipe) : [generators[0] ?? "", FIRST_SIZE, 0];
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

/** With `secret`, the learner is about to work the answer out, so nothing hints at it. */
export function InputPanel({ workspace, secret }: { workspace: Workspace; secret?: boolean }) {
  const { document, isDrawing, isInputOpen } = workspace;
  const [box, chooser] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const [isGenerating, setGenerating] = useState(false);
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
        <Button pressed={isGenerating} onClick={() => setGenerating(!isGenerating)}>
          {input.generate}
        </Button>
        <Button onClick={() => chooser.current?.click()}>{input.open}</Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={async ({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) await openFile(workspace, file);
            currentTarget.value = "";
          }}
        />
      </div>
      {isGenerating && <Generator document={document} />}
      <TextBox document={document} box={box} isOpen={isOpen} />
      <div id="input-report">
        {!isOpen && <Problem lesson={workspace.lesson} />}
        {document.error.value ? (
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
