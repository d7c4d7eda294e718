import { Button } from "../../ui/controls.js";
import { copy } from "../../ui/output.js";
import { words } from "../../words/index.js";

export function Command({ line, note }: { line: string; note?: string }) {
  return (
    <span class="row command">
      {note && <span class="remark">{note}</span>}
      <code>{line}</code>
      <Button onClick={() => copy(line)}>{words().panels.copy}</Button>
    </span>
  );
}
