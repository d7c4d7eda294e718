// Starts the engine under `www/lib`, for the tests that import the page's own modules.

import { readFileSync } from "node:fs";
import { start } from "../../www/lib/engine.ts";

const file = new URL("../../www/lib/generated/chalkstep_bg.wasm", import.meta.url);
await start(await WebAssembly.compile(readFileSync(file)));
