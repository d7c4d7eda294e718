// Keeps the latest recordings in the browser, so that a link needs to name only an id.

import { createStore, delMany, get, keys, set } from "idb-keyval";

const KEPT = 8;

/** Version 1 of this store holds each file as it is, under an id that sorts by time. */
const store = createStore("chalkstep-recordings", "files-1");
/** So that this tab works the same where the browser keeps nothing. */
const inTab = new Map<string, Blob>();

async function keep(id: string, file: Blob): Promise<void> {
  await set(id, file, store);
  await delMany((await keys(store)).slice(0, -KEPT), store);
}

export function shelve(file: Blob): string {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  inTab.set(id, file);
  for (const old of [...inTab.keys()].slice(0, -KEPT)) inTab.delete(old);
  keep(id, file).catch(() => {});
  return id;
}

export async function unshelve(id: string): Promise<Blob | undefined> {
  try {
    const kept = inTab.get(id) ?? (await get(id, store));
    return kept instanceof Blob ? kept : undefined;
  } catch {
    return undefined;
  }
}
