// The check of each lesson and language. It goes on, and keeps its result, while the page shows
// something else.

import { signal } from "@preact/signals";
import type { CheckLanguage } from "../../platform/link.js";
import { asText, tab } from "../../platform/storage.js";
import { isSingleFile } from "../../platform/visit.js";
import { trouble } from "../../words/explain.js";
import { checkSolution } from "../checker.js";
import type { Growth } from "../growth/growth.js";
import { LONGEST_CODE, type Report, readReport } from "../report.js";
import type { CheckResult, Progress } from "../result.js";
import type { Runner, Submission } from "../runner.js";
import { rulesOf } from "../suite.js";
import { missing } from "./missing.js";

export interface CheckState {
  /** The code that all the rest is about. */
  code?: string;
  /** The function that was chosen, where several fit. */
  entry?: string;
  result?: CheckResult;
  /** What the command measured, if the result came with that. */
  growth?: Growth;
  /** Whether the result was made on the user's computer, and not in the page. */
  isImported?: boolean;
  error?: unknown;
  isCancelled?: boolean;
}

export const runsInPage = (language: CheckLanguage): boolean =>
  language === "javascript" || (language === "python" && !isSingleFile);

export async function runnerFor(
  language: CheckLanguage,
  submission: Submission,
  onProgress: (progress: Progress) => void,
): Promise<Runner> {
  // Spelled out, so that the single file's build leaves Python out.
  if (import.meta.env.MODE !== "single" && language === "python")
    return (await import("./python.js").catch(missing)).pythonRunner(submission, onProgress);
  return (await import("./javascript.js").catch(missing)).javascriptRunner(submission);
}

export class Check {
  static readonly #all = new Map<string, Check>();

  readonly state = signal<CheckState>({});
  /** Absent while no check is going on. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** An imported result cannot be had again with a click, so the tab keeps it. */
  readonly #key;
  #running?: AbortController;

  private constructor(
    readonly lesson: string,
    readonly language: CheckLanguage,
  ) {
    this.#key = `result:${lesson}:${language}`;
    const kept = asText(tab.recall(this.#key));
    try {
      if (kept) this.adopt(readReport(kept), kept);
    } catch {
      // A value of the wrong shape counts as absent.
    }
  }

  static of(lesson: string, language: CheckLanguage): Check {
    const check = Check.#all.get(`${lesson} ${language}`) ?? new Check(lesson, language);
    Check.#all.set(`${lesson} ${language}`, check);
    return check;
  }

  async start(code: string, entry?: string): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    const { signal } = running;
    const update = (news: CheckState) => {
      if (!signal.aborted) this.state.value = { ...this.state.peek(), ...news };
    };
    const onProgress = (progress?: Progress) => {
      if (!signal.aborted) this.progress.value = progress;
    };
    tab.store(this.#key);
    this.state.value = { code, entry };
    onProgress({ stage: "testing" });
    try {
      if (code.length > LONGEST_CODE) throw trouble("hugeCode");
      const { parameters } = rulesOf(this.lesson);
      const runner = await runnerFor(this.language, { code, parameters, entry }, onProgress);
      const onFinding = (result: CheckResult) => update({ result });
      const result = await checkSolution(this.lesson, runner, { signal, onProgress, onFinding });
      update({ result });
    } catch (error) {
      update({ error });
    }
    onProgress();
    // After one download has failed, the others would go on and report.
    running.abort();
  }

  cancel(): void {
    this.#running?.abort();
    this.progress.value = undefined;
    this.state.value = { ...this.state.peek(), isCancelled: true };
  }

  /** `text` is what the report was read from. */
  adopt({ code, result, growth }: Report, text: string): void {
    this.cancel();
    tab.store(this.#key, text);
    this.state.value = { code, result, growth, isImported: true };
  }
}
