// Handing text and files to the user.

import { words } from "../words/index.js";
import { notify } from "./notices.js";

/** Says whether the browser let the text be copied; if not, it is shown for copying by hand. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: () => words().panels.copied });
    return true;
  } catch {
    prompt(words().panels.copyByHand, text);
    return false;
  }
}

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
