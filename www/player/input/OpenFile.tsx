// The two ways to hand the page a file.

import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { words } from "../../words/index.js";
import type { Workspace } from "../workspace.js";

const open = (file: File, workspace?: Workspace) =>
  import("./files.js").then(
    ({ openFile }) => openFile(file, workspace),
    () => notify({ text: () => words().trouble.part, tone: "error" }),
  );

export function OpenFile({ workspace }: { workspace?: Workspace }) {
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
          if (file) await open(file, workspace);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function useFileDrops(workspace?: Workspace): void {
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) void open(file, workspace);
    };
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  }, [workspace]);
}
