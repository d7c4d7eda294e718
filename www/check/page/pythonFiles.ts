// Fetches Pyodide from our own host, and keeps it for use offline.

import runtime from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import lock from "pyodide/pyodide-lock.json?url";
import library from "pyodide/python_stdlib.zip?url";
import { coded } from "../../lib/engine.js";

const URLS = { loader, runtime, wasm, library, lock };
export type PythonFiles = Record<keyof typeof URLS, ArrayBuffer>;

/** Of the files together. A host that compresses them states another length. */
const TOTAL_BYTES: number = import.meta.env.PYTHON_BYTES;

/** Each copy of the site has its own. Plain http and some private windows have none. */
const openCache = (): Promise<Cache | undefined> | undefined =>
  self.caches?.open(`chalkstep-python ${new URL(".", location.href)}`).catch(() => undefined);

async function download(url: string, onBytes: (count: number) => void, signal?: AbortSignal) {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok) throw new Error(`HTTP ${status}`);
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counted)).arrayBuffer();
}

export async function pythonFiles(
  onShare: (share: number) => void,
  signal?: AbortSignal,
): Promise<PythonFiles> {
  const cache = await openCache();
  let arrived = 0;
  function onBytes(count: number): void {
    arrived += count;
    onShare(arrived / TOTAL_BYTES);
  }
  async function bytesOf(url: string): Promise<ArrayBuffer> {
    const kept = await cache?.match(url);
    if (kept) return kept.arrayBuffer();
    const bytes = await download(url, onBytes, signal);
    // With no room, Python still runs, and is fetched again next time.
    await cache?.put(url, new Response(bytes)).catch(() => {});
    return bytes;
  }
  try {
    const named = Object.entries(URLS).map(async ([name, url]) => [name, await bytesOf(url)]);
    const files = Object.fromEntries(await Promise.all(named));
    // A file's name changes with its content, so any other is of an older Python.
    const current = Object.values(URLS).map((url) => new URL(url, location.href).href);
    for (const old of (await cache?.keys()) ?? [])
      if (!current.includes(old.url)) cache?.delete(old);
    return files;
  } catch (cause) {
    throw coded("python-unavailable", "Python could not be fetched.", cause);
  }
}
