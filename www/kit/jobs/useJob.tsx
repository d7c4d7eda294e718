import { useEffect, useMemo, useState } from "preact/hooks";
import { compiledModule } from "../../lib/engine.js";
import { Busy, Button } from "../../ui/controls.js";
import { explain, trouble } from "../../words/explain.js";
import { words } from "../../words/index.js";
import type { Jobs, Report } from "./worker.js";

interface Outcome<Value> {
  state: "idle" | "running" | "done" | "cancelled" | "failed";
  /** The result, or as much of it as is known. */
  value?: Value;
  share?: number;
  error?: unknown;
}

export interface Job<Value> extends Outcome<Value> {
  cancel(): void;
  restart(): void;
}

/** Starts a worker, and gives the function that ends it. */
function launch(name: keyof Jobs, args: unknown[], hear: (report: Report) => void): () => void {
  let worker: Worker | undefined;
  let isStopped = false;
  const fail = () => isStopped || hear({ error: trouble("part") });
  import("./worker.js?worker&inline")
    .then(({ default: JobWorker }) => {
      if (isStopped) return;
      worker = new JobWorker();
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (!("share" in data)) worker?.terminate();
        hear(data);
      };
      worker.postMessage({ module: compiledModule(), name, args });
    })
    .catch(fail);
  return () => {
    isStopped = true;
    worker?.terminate();
  };
}

/** Runs a job off the main thread, again whenever an argument changes; without arguments, none. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  args?: Parameters<Jobs[Name]>,
): Job<ReturnType<Jobs[Name]>> {
  type Value = ReturnType<Jobs[Name]>;
  const [round, setRound] = useState(0);
  const [first, second, third, fourth] = args ?? [];
  const request = useMemo(() => ({ stop() {} }), [first, second, third, fourth, round]);
  const [latest, setLatest] = useState<Outcome<Value> & { request?: object }>({ state: "idle" });
  useEffect(() => {
    if (!args) return;
    request.stop = launch(name, args, (report) => {
      if ("done" in report) setLatest({ request, state: "done", value: report.done as Value });
      else if ("error" in report) setLatest({ request, state: "failed", error: report.error });
      else
        setLatest({ request, state: "running", share: report.share, value: report.value as Value });
    });
    return request.stop;
  }, [request]);
  const outcome: Outcome<Value> =
    latest.request === request ? latest : { state: args ? "running" : "idle" };
  return {
    ...outcome,
    restart: () => setRound(round + 1),
    cancel() {
      request.stop();
      setLatest({ ...outcome, request, state: "cancelled" });
    },
  };
}

/** A job's progress, or why it has no result. */
export function JobStatus({ job }: { job: Job<unknown> }) {
  if (job.state === "running")
    return <Busy label={words().working} share={job.share} onCancel={job.cancel} />;
  if (job.state === "idle" || job.state === "done") return null;
  return (
    <span class="row" role="status">
      {job.state === "failed" ? explain(job.error) : words().cancelled}
      <Button onClick={job.restart}>{words().retry}</Button>
    </span>
  );
}
