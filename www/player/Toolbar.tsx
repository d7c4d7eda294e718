import type { ComponentChildren } from "preact";
import { infoOf, strategyName } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import { Select } from "../ui/controls.js";
import { words } from "../words/index.js";
import { ExampleMenu } from "./input/ExampleMenu.js";
import type { Workspace } from "./workspace.js";

function StrategyOptions({
  lesson,
  rightOnly,
  without,
}: {
  lesson: Lesson;
  rightOnly?: boolean;
  without?: string;
}) {
  const { strategies, mistakes } = infoOf(lesson);
  const { right, wrong } = words().strategy;
  const group = (label: string, ids: string[]) => (
    <optgroup label={label}>
      {ids
        .filter((id) => id !== without)
        .map((id) => (
          <option key={id} value={id}>
            {strategyName(lesson, id)}
          </option>
        ))}
    </optgroup>
  );
  return (
    <>
      {group(right, strategies)}
      {!rightOnly && mistakes.length > 0 && group(wrong, mistakes)}
    </>
  );
}

export function StrategyMenu({
  workspace,
  rightOnly,
}: {
  workspace: Workspace;
  rightOnly?: boolean;
}) {
  const { strategy, vs } = workspace.choices.value;
  const value = rightOnly ? workspace.rightStrategy : strategy;
  // Choosing the rival swaps the two, rather than racing it against itself.
  const choose = (chosen: string) =>
    workspace.choose({ strategy: chosen, vs: chosen === vs ? strategy : vs });
  return (
    <Select captioned label={words().strategy.label} value={value} onChange={choose}>
      <StrategyOptions lesson={workspace.lesson} rightOnly={rightOnly} />
    </Select>
  );
}

export function RivalMenu({ workspace }: { workspace: Workspace }) {
  const { rival, none } = words().strategy;
  const { strategy, vs } = workspace.choices.value;
  return (
    <Select
      captioned
      label={rival}
      value={vs ?? ""}
      onChange={(chosen) => workspace.choose({ vs: chosen || undefined })}
    >
      <option value="">{none}</option>
      <StrategyOptions lesson={workspace.lesson} without={vs === strategy ? undefined : strategy} />
    </Select>
  );
}

/** The examples, and whatever else a mode lets one choose. */
export function Toolbar({
  workspace,
  children,
}: {
  workspace: Workspace;
  children?: ComponentChildren;
}) {
  return (
    <div class="row toolbar">
      <ExampleMenu document={workspace.document} />
      {children}
    </div>
  );
}
