import { useEffect, useRef, useState } from "preact/hooks";
import { checkSolution } from "../../check/checker.js";
import type { CheckResult, Progress } from "../../check/result.js";

interface Check {
  progress?: Progress;
  result?: CheckResult;
  /** The code that the result is about. */
  code?: string;
  error?: unknown;
  isCancelled?: boolean;
}

/** The last result of each lesson, kept while the learner looks at it in the player. */
const lastResults = new Map<string, Check>();

export function useCheck(lesson: string): Check & { start(code: string): void; cancel(): void } {
  const [check, setCheck] = useState<Check>(lastResults.get(lesson) ?? {});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(code: string): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const update = (news: Check) =>
      signal.aborted || setCheck((before) => ({ ...before, ...news }));
    setCheck({ code, progress: { stage: "testing", done: 0 } });
    try {
      const result = await checkSolution(lesson, code, {
        signal,
        onProgress: (progress) => update({ progress }),
        onFinding: (finding) => update({ result: { verdict: "failed", finding, behavesLike: [] } }),
      });
      lastResults.set(lesson, { result, code });
      update({ result, progress: undefined });
    } catch (error) {
      update({ error, progress: undefined });
    }
  }

  function cancel(): void {
    running.current?.abort();
    setCheck({ result: check.result, code: check.code, isCancelled: true });
  }

  return { ...check, start, cancel };
}
