// The two ways to hand the page a file.

import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import type { InputDocument } from "./document.js";
import { openFile } from "./files.js";

export function OpenFile({ document }: { document?: InputDocument }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>{words().input.open}</Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={async ({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) await openFile(file, document);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function useFileDrops(document?: InputDocument): void {
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) void openFile(file, document);
    };
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  }, [document]);
}
