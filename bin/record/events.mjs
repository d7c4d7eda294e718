// The file that a recorder's process appends its events to.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Whole events only, since the process may have been ended in the middle of one.
 * @param {string} folder */
export function readEvents(folder) {
  const file = join(folder, "events");
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return [text.slice(0, text.lastIndexOf("\n") + 1)];
}
