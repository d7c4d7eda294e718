// The engine's share of a first load.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { figure } from "./measure.mjs";

const LIMIT_KB = 170;

/** @returns {AsyncIterable<import("./measure.mjs").Row>} */
export async function* sizeRows() {
  const wasm = await readFile(new URL("../www/lib/generated/chalkstep_bg.wasm", import.meta.url));
  const size = gzipSync(wasm).length / 1000;
  yield {
    what: "the wasm file, gzipped",
    measured: `${figure(size)} KB`,
    target: `at most ${LIMIT_KB} KB`,
    met: size <= LIMIT_KB,
  };
}
