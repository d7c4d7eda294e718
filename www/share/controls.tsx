import { useEffect, useRef, useState } from "preact/hooks";
import { Busy, Button } from "../ui/controls.js";
import { copy } from "../ui/output.js";
import { explain } from "../words/explain.js";
import { words } from "../words/index.js";

/** Says beside itself that it has copied, because the dialog covers the page's notices. */
export function CopyButton({
  label,
  text,
  primary,
}: {
  label: string;
  text(): string;
  primary?: boolean;
}) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <Button primary={primary} onClick={async () => setCopied(await copy(text()))}>
      {label}
      {isCopied && <span aria-hidden="true">✓</span>}
    </Button>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="field">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** How a long export reports its progress and hears that it is cancelled. */
export interface Task {
  signal: AbortSignal;
  /** Lets the page draw, and throws once the task is cancelled. */
  breathe(share: number): Promise<void>;
}

/** Runs one export at a time; `status` shows its progress or its failure. */
export function useTask() {
  const [state, setState] = useState<{ share?: number; error?: unknown }>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function run(work: (task: Task) => Promise<void>): Promise<void> {
    running.current?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    running.current = controller;
    async function breathe(share: number): Promise<void> {
      signal.throwIfAborted();
      setState({ share });
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    const error = await breathe(0)
      .then(() => work({ signal, breathe }))
      .catch((thrown) => thrown);
    if (running.current === controller) setState(signal.aborted ? {} : { error });
  }

  const status = (
    <div role="status">
      {state.share !== undefined && (
        <Busy
          label={words().working}
          share={state.share}
          onCancel={() => running.current?.abort()}
        />
      )}
      {state.error ? <p class="error">{explain(state.error)}</p> : null}
    </div>
  );
  return { run, status };
}
