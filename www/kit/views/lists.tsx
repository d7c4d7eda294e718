// Lists, queues, tables and maps. Keys are places in a list, so that a seek reuses the elements.

import type { Item, Status } from "../../lib/index.js";
import { figure } from "../../words/grammar.js";
import { words } from "../../words/index.js";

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

export function Chips(props: { items: Item[]; total: number; say(item: Item): string }) {
  const { items, total, say } = props;
  const { empty, more } = words().panels;
  return (
    <div class="chips">
      {items.map((item, at) => (
        <span key={at} class={chipClass(item, item.isCurrent)}>
          {`${say(item)} ${SIGNS[item.status] ?? ""}`.trim()}
        </span>
      ))}
      {items.length === 0 && <span class="remark">{empty}</span>}
      {total > items.length && <span class="remark">{more(total - items.length)}</span>}
    </div>
  );
}

export function Rows({ items }: { items: Item[] }) {
  return (
    <ol class="rows">
      {items.map(({ name, number = 0, value = 0, status, isCurrent }, at) => (
        <li key={at} class={isCurrent ? "current" : status}>
          <small>{number < 99 && number + 1}</small>
          <span>{name}</span>
          <b>{figure(value)}</b>
          <span>{isCurrent ? "◀" : SIGNS[status]}</span>
        </li>
      ))}
    </ol>
  );
}

export function KeyedRows({ items }: { items: Item[] }) {
  return (
    <ol class="keyed">
      {items.map((item, at) => (
        <li key={at} class={chipClass(item, item.isCurrent)}>
          <span>#{figure((item.number ?? 0) + 1)}</span>
          <span>{item.name}</span>
          <b>{figure(item.value ?? 0)}</b>
        </li>
      ))}
    </ol>
  );
}
