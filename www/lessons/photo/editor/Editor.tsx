import { useState } from "preact/hooks";
import type { EditorProps } from "../../../kit/editor.js";
import { JobStatus, useJob } from "../../../kit/jobs/useJob.js";
import { useOwned } from "../../../kit/owned.js";
import { Stage } from "../../../kit/stage/Stage.js";
import { play } from "../../../lib/index.js";
import { Button, NumberField, Scroller, Select, useField } from "../../../ui/controls.js";
import { IconButton } from "../../../ui/Icon.js";
import { linePicture } from "../draw.js";
import { type Condition, castOf, conditionsOf, type Group, rules } from "../group.js";
import { personTargets } from "../targets.js";
import { words } from "../words.js";
import "./editor.css";
import { editorWords } from "./words.js";

/** A new cast keeps the conditions whose two people are both still in it. */
const recast = (input: Group, people: string): Group => ({
  people,
  data: conditionsOf(input)
    .filter(({ a, b }) => people.includes(a) && people.includes(b))
    .map(({ text }) => text),
});

function ConditionRow({
  condition,
  clashes,
  set,
}: {
  condition: Condition;
  clashes: boolean;
  set(text?: string): void;
}) {
  const { a, b, operator, gap } = condition;
  const text = editorWords();
  const pair = `${a}~${b}`;
  return (
    <li class={clashes ? "row bad" : "row"}>
      <b>
        {clashes && "✕ "}
        {pair}
      </b>
      <Select
        label={text.operator(pair)}
        value={operator}
        options={text.operators}
        onChange={(chosen) => set(pair + chosen + gap)}
      />
      <NumberField
        label={text.gap}
        value={gap}
        min={0}
        max={rules().maxGap}
        onChange={(chosen) => set(pair + operator + chosen)}
      />
      <IconButton icon="close" label={text.drop(condition.text)} onClick={() => set()} />
    </li>
  );
}

function Cast({ input, change }: EditorProps<"photo">) {
  const cast = castOf(input);
  const text = editorWords();
  const field = useField(cast, ({ value }) =>
    change(recast(input, value.toUpperCase().replace(/[\s,]/g, ""))),
  );
  const newcomer = [..."ABCDEFGHIJKLMNOPQ"].find((person) => !cast.includes(person));
  return (
    <div class="row edit-tools">
      <label class="field">
        <span>{text.cast}</span>
        <input type="text" size={18} autocapitalize="characters" {...field} />
      </label>
      <Button
        disabled={cast.length >= rules().maxPeople}
        onClick={() => change(recast(input, cast + newcomer))}
      >
        {text.add}
      </Button>
      <Button
        disabled={cast.length <= rules().minPeople}
        onClick={() => change(recast(input, cast.slice(0, -1)))}
      >
        {text.remove}
      </Button>
    </div>
  );
}

export default function Editor(props: EditorProps<"photo">) {
  const { input, change } = props;
  const [picked, setPicked] = useState("");
  const count = useJob("solve", ["photo", input]);
  const conflict = useJob("conflict", count.value === 0 ? [input] : undefined);
  const { line, gaps } = useOwned(() => play("photo", input, []), [input]).view;
  const first = line.includes(picked) ? picked : "";
  const clashing = conflict.value ?? [];
  const text = editorWords();
  const setData = (data: string[]) => change({ people: input.people, data });

  function link(a: string, b: string): void {
    setPicked("");
    if (a !== b) setData([...input.data, `${a}~${b}=0`]);
  }

  const act = (person: string) => ({
    label: person,
    pick: () => (first ? link(first, person) : setPicked(person)),
    drop: (onto: string) => link(person, onto),
  });
  const shown =
    clashing.length > 0 ? gaps.filter(({ condition }) => clashing.includes(condition)) : gaps;
  const picture = linePicture(input, {
    line,
    gaps: shown,
    secret: true,
    ringed: first,
    current: input.data.length - 1,
  });
  return (
    <>
      <div class="row status" data-testid="live-answer" data-value={count.value}>
        {count.value === undefined ? (
          <JobStatus job={count} />
        ) : (
          <b>{text.count(Number(count.value))}</b>
        )}
        <JobStatus job={conflict} />
      </div>
      <Stage
        picture={{ ...picture, targets: (lens) => personTargets(lens, line, act) }}
        description={words().line(input, line)}
      />
      <p
        class={clashing.length > 0 && !first ? "edit-tools bad" : "edit-tools"}
        aria-live="polite"
        data-testid="narration"
      >
        {first
          ? text.second(first)
          : clashing.length > 0
            ? text.conflict(clashing.map((index) => input.data[index]).join(", "))
            : text.help}
      </p>
      <Scroller class="condition-list edit-tools" label={text.conditions}>
        <ul>
          {conditionsOf(input).map((condition, index) => (
            <ConditionRow
              key={index}
              condition={condition}
              clashes={clashing.includes(index)}
              set={(edited) =>
                setData(edited ? input.data.with(index, edited) : input.data.toSpliced(index, 1))
              }
            />
          ))}
        </ul>
      </Scroller>
      <Cast {...props} />
    </>
  );
}
