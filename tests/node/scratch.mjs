import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new folder that is removed after the test. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "chalkstep-"));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
