// The two ways to hand the page files.

import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { words } from "../../words/index.js";
import type { Workspace } from "../workspace.js";

type Take = (files: File[]) => unknown;

const open = (files: File[], workspace?: Workspace) =>
  import("./files.js").then(
    ({ openFiles }) => openFiles(files, workspace),
    () => notify({ text: () => words().trouble.part, tone: "error" }),
  );

export function ChooseFiles({ label, take }: { label: string; take: Take }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>{label}</Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={async ({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) await take(files);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export const OpenFile = ({ workspace }: { workspace?: Workspace }) => (
  <ChooseFiles label={words().input.open} take={(files) => open(files, workspace)} />
);

export function useDrops(take: Take): void {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) latest.current(files);
    };
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  }, []);
}

export const useFileDrops = (workspace?: Workspace): void =>
  useDrops((files) => open(files, workspace));
