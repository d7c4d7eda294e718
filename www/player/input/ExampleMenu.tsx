import type { Source } from "../../kit/lesson.js";
import { Select } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import { type InputDocument, isSame } from "./document.js";

const EXCERPT = 12;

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

export const currentExample = (document: InputDocument): Example | undefined =>
  examplesOf(document).find(({ source }) => isSame(source, document.reading.value.source));

function excerptOf(text: string): string {
  const start = [...text.slice(0, 200).trim().replace(/\s+/g, " ")];
  return start.slice(0, EXCERPT).join("") + (start.length > EXCERPT ? "…" : "");
}

/** The lesson's examples, and the user's own recent inputs. */
export function ExampleMenu({ document }: { document: InputDocument }) {
  const { input } = words();
  const examples = examplesOf(document);
  const recent = document.drafts.all.map((text, at) => ({
    id: at === 0 ? "draft" : `draft-${at + 1}`,
    source: { text, isOwn: true },
    name: at === 0 ? input.draft : input.earlier(excerptOf(text), text.length),
  }));
  const options = (some: Example[]) =>
    some.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  return (
    <Select
      label={input.examples}
      value={currentExample(document)?.id ?? ""}
      onChange={(chosen) => {
        const example = [...examples, ...recent].find(({ id }) => id === chosen);
        if (example) document.pick(example.source);
      }}
    >
      <option value="" disabled>
        {input.examples}
      </option>
      {options(examples)}
      {recent.length > 0 && <optgroup label={input.recent}>{options(recent)}</optgroup>}
    </Select>
  );
}
