// Records a solution as the command does, and opens it with the page's own wasm.

import { readFileSync } from "node:fs";
import { checker } from "../../bin/check/checker.mjs";
import { RUNNERS } from "../../bin/check/runners.mjs";
import { RECORDERS } from "../../bin/record/index.mjs";
import { initSync, RawPlayer } from "../../www/lib/generated/chalkstep_replay.js";
import { scratchFolder } from "./scratch.mjs";

initSync({ module: readFileSync("www/lib/generated/chalkstep_replay_bg.wasm") });

/** The text of the file. */
export async function recorded(context, lesson, language, code, input) {
  const subject = { lesson, language, code, input, parameters: checker.rulesOf(lesson).parameters };
  const runner = RUNNERS[language](subject, scratchFolder(context), false);
  const record = (shot) => RECORDERS[language](shot, scratchFolder(context));
  const made = await checker.recordSolution(subject, runner, record);
  if (!made.pieces) throw new Error(JSON.stringify(made));
  return made.pieces.join("");
}

export function playerOf(context, text) {
  const player = new RawPlayer(text);
  context.onTestFinished(() => player.free());
  return player;
}

/** The shape of each variable that is drawn as more than its value, at some of the steps. */
export function shapesIn(player) {
  const { length } = player.summary();
  const steps = Array.from({ length: 300 }, (_, nth) => Math.ceil(length ** ((nth + 1) / 300)));
  const spread = steps.map((_, nth) => Math.ceil((length * nth) / 300));
  const seen = [...steps, ...spread].flatMap((step) => player.seek(step).variables);
  return Object.fromEntries(
    seen.filter(({ shape }) => shape !== "plain").map(({ name, shape }) => [name, shape]),
  );
}
