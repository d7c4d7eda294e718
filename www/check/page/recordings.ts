// The wasm that plays recordings. It is fetched on first use.

import { decode } from "../../lib/decode.js";
import start, {
  __wbg_reset_state,
  RawPlayer,
  type Refusal,
} from "../../lib/generated/chalkstep_replay.js";
import wasmUrl from "../../lib/generated/chalkstep_replay_bg.wasm?url";
import { refused } from "../sentences/recording.js";
import { missing } from "./missing.js";

export const MOST_BYTES = 64 * 2 ** 20;

/** After a trap every player is lost, but the next file can be opened. */
export function guarded<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error)) throw refused(error as Refusal);
    if (error instanceof WebAssembly.RuntimeError) __wbg_reset_state();
    throw refused({ code: "damaged" });
  }
}

let started: Promise<unknown> | undefined;

export function startPlayer(): Promise<unknown> {
  // Not streamed, because a static host may not know the type of a .wasm file.
  started ??= fetch(wasmUrl)
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .then((module) => start({ module_or_path: module }))
    .catch((cause) => {
      started = undefined;
      return missing(cause);
    });
  return started;
}

export async function playerOf(file: Blob): Promise<RawPlayer> {
  if (file.size > MOST_BYTES) throw refused({ code: "too-large" });
  await startPlayer();
  const text = decode(await file.arrayBuffer());
  return guarded(() => new RawPlayer(text));
}
