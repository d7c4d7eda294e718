// A recording that is ready to play, and the ways into the player.

import * as v from "valibot";
import type { RawPlayer, Summary } from "../../lib/generated/chalkstep_replay.js";
import { CHECK_LANGUAGES, type CheckLanguage, type Params } from "../../platform/link.js";
import { go } from "../../platform/visit.js";
import { type Outcome, outcomeSchema } from "../result.js";
import { refused } from "../sentences/recording.js";
import { guarded, MOST_BYTES, playerOf } from "./recordings.js";
import { shelve, unshelve } from "./shelf.js";

export interface Opened extends Omit<Summary, "language" | "outcome"> {
  file: Blob;
  player: RawPlayer;
  language: CheckLanguage;
  outcome: Outcome;
}

const schema = v.object({
  language: v.picklist(CHECK_LANGUAGES),
  outcome: v.pipe(v.string(), v.parseJson(), outcomeSchema),
});

async function open(file: Blob): Promise<Opened> {
  const player = await playerOf(file);
  const summary = guarded(() => player.summary());
  const { success, output } = v.safeParse(schema, summary);
  if (success) return { ...summary, ...output, file, player };
  player.free();
  throw refused({ code: "damaged" });
}

/** What was read in order to find its lesson, so that the player need not read it again. */
let waiting: { id: string; opened: Opened } | undefined;

/** The caller frees its `player`. */
export async function openRecording(id: string): Promise<Opened> {
  const ready = waiting;
  waiting = undefined;
  if (ready?.id === id) return ready.opened;
  ready?.opened.player.free();
  const file = await unshelve(id);
  if (!file) throw refused({ code: "elsewhere" });
  return open(file);
}

/** A recording of the lesson that is `current` leaves it the input that `params` name. */
export async function takeRecording(
  file: Blob,
  current?: string,
  params?: Params,
  signal?: AbortSignal,
) {
  // A copy, since the user's own file may be written again or removed.
  const isTheirs = file instanceof File && file.size <= MOST_BYTES;
  const opened = await open(isTheirs ? new Blob([await file.arrayBuffer()]) : file);
  if (signal?.aborted) return opened.player.free();
  const { lesson, language: code } = opened;
  const recording = shelve(opened.file);
  waiting?.opened.player.free();
  waiting = { id: recording, opened };
  go({ lesson, params: { ...(lesson === current && params), mode: "check", code, recording } });
}
