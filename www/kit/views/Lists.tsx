// Lists, queues, tables and maps. Keys are places in a list, so that a seek reuses the elements.

import type { Item, Status, View } from "../../lib/index.js";
import { figure } from "../../words/grammar.js";
import { words } from "../../words/index.js";
import type { Lesson } from "../lesson.js";
import { type Scene, viewOf } from "../scene.js";
import { lit, pointsAt } from "../stage/pointing.js";
import { keyOf } from "./items.js";

const TONES: Record<Status, string> = {
  undecided: "",
  accepted: "good",
  rejected: "bad",
  skipped: "passed",
  remembered: "info",
};

/** So that no meaning rests on colour alone. */
const SIGNS: Partial<Record<Status, string>> = { accepted: "✓", rejected: "✕" };

export const chipClass = ({ status }: Item, isCurrent: boolean): string =>
  `chip ${TONES[status]} ${isCurrent ? "now" : ""}`;

interface Props {
  lesson: Lesson;
  scene: Scene;
}

export function List({ lesson, scene, view, items }: Props & { view: View; items: Item[] }) {
  const { empty, more } = words().panels;
  const say = (item: Item) =>
    lesson.words().items?.[view.id]?.(item, scene) ??
    (item.value === undefined ? item.name : `${item.name}: ${figure(item.value)}`);
  return (
    <div class="chips">
      {items.map((item, at) => (
        <span
          key={at}
          class={`${chipClass(item, item.isCurrent)} ${lit.value.includes(keyOf(item)) ? "lit" : ""}`}
          {...pointsAt(keyOf(item))}
        >
          {`${say(item)} ${SIGNS[item.status] ?? ""}`.trim()}
        </span>
      ))}
      {items.length === 0 && <span class="remark">{empty}</span>}
      {view.total > items.length && <span class="remark">{more(view.total - items.length)}</span>}
    </div>
  );
}

/** The list that matters most now, as one line under the stage. */
export function Strip({ lesson, scene }: Props) {
  const view = lesson.strip?.map((id) => viewOf(scene, id)).find(Boolean);
  if (!view || !("items" in view.contents)) return null;
  return (
    <div class="strip" data-testid="strip" data-view={view.id}>
      <b>{lesson.words().views[view.id]?.(view, scene)}</b>
      <List lesson={lesson} scene={scene} view={view} items={view.contents.items} />
    </div>
  );
}
