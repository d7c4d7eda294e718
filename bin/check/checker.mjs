// The checker that the page has too, ready for use.
import { built } from "../report.mjs";

/** @type {typeof import("../../www/check/index.js")} */
export const checker = await import(built("check/index.js").href);
await checker.init();
