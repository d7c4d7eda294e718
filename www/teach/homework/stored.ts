// Lists that the browser keeps for every tab.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { asList, browser } from "../../platform/storage.js";

export class StoredList<Item> {
  readonly #items = signal<Item[]>([]);

  constructor(
    readonly key: string,
    readonly schema: v.GenericSchema<Item>,
  ) {
    this.#refresh();
    // No key means that all storage was cleared.
    addEventListener("storage", ({ key }) => (!key || key.endsWith(this.key)) && this.#refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#refresh());
  }

  get items(): Item[] {
    return this.#items.value;
  }

  /** Starts from what is stored now, which another tab may just have changed. */
  change(edit: (items: Item[]) => Item[]): void {
    const items = edit(this.#recall());
    browser.store(this.key, items.length > 0 ? items : undefined);
    this.#items.value = items;
  }

  #recall = (): Item[] => asList(browser.recall(this.key)).filter((it) => v.is(this.schema, it));

  #refresh(): void {
    this.#items.value = this.#recall();
  }
}
