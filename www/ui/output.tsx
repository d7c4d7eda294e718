// Handing text and files to the user.

import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../words/index.js";
import { Dialog } from "./controls.js";
import { notify } from "./notices.js";

/** Over plain http only a selection can be copied. If even that is refused, the box stays. */
function CopyBox({ text, onDone }: { text: string; onDone(isCopied: boolean): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
    if (document.execCommand("copy")) onDone(true);
  }, []);
  const { copy, copyByHand } = words().panels;
  return (
    <Dialog title={copy} onClose={() => onDone(false)}>
      <p>{copyByHand}</p>
      <textarea ref={box} readOnly rows={10} aria-label={copy} value={text} />
    </Dialog>
  );
}

async function copyFromBox(text: string): Promise<boolean> {
  const host = document.body.appendChild(document.createElement("div"));
  const isCopied = await new Promise<boolean>((resolve) =>
    render(<CopyBox text={text} onDone={resolve} />, host),
  );
  // Closing gives the focus back to the button.
  host.querySelector("dialog")?.close();
  render(null, host);
  host.remove();
  return isCopied;
}

/** Says whether the browser let the text be copied; if not, it is shown for copying by hand. */
export async function copy(text: string): Promise<boolean> {
  const isWritten = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const isCopied = isWritten || (await copyFromBox(text));
  if (isCopied) notify({ text: () => words().panels.copied });
  return isCopied;
}

/** Users' text as the start of a file's name, on any system. It is empty if they wrote no word. */
export const fileStem = (...parts: string[]): string =>
  parts
    .map((part) => [...part.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 30).join(""))
    .map((part) => part.replace(/^-|-$/g, ""))
    .filter(Boolean)
    .join("_");

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
