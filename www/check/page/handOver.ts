// Takes a solution, a result or a test program's output from anywhere in the page to Check my code.

import { needEngine } from "../../platform/engine.js";
import type { CheckLanguage, Params } from "../../platform/link.js";
import { go } from "../../platform/visit.js";
import { trouble } from "../../words/explain.js";
import { plainCode } from "../languages.js";
import { isReport, LONGEST_CODE, lessonNamedIn, readReport } from "../report.js";
import { Check } from "./checks.js";
import { keepRecording } from "./imported.js";
import { checkLanguage, pastedOutput, Solution } from "./solution.js";

function show(lesson: string, code: CheckLanguage, params?: Params): void {
  checkLanguage.store(code);
  go({ lesson, params: { ...params, mode: "check", code } });
}

/** `params` name the input that the lesson is to keep. */
export function takeCode(lesson: string, code: string, language: CheckLanguage, params?: Params) {
  if (code.length > LONGEST_CODE) throw trouble("hugeCode");
  new Solution(lesson, language).replace(plainCode(code));
  pastedOutput(lesson).write("");
  show(lesson, language, params);
}

/** A result of the `open` lesson leaves it the input that `params` name. */
export async function takeReport(text: string, open?: string, params?: Params, served?: Blob) {
  const lesson = lessonNamedIn(text);
  if (lesson) await needEngine(lesson);
  const report = readReport(text);
  Check.of(report.lesson, report.language).adopt(report, keepRecording(report, text, served));
  takeCode(report.lesson, report.code, report.language, report.lesson === open ? params : {});
}

/** What a test program printed, or the text of the file that it wrote. */
export async function takeOutput(lesson: string, output: string): Promise<void> {
  if (isReport(output)) return takeReport(output);
  const language = checkLanguage.recall();
  pastedOutput(lesson).write(output);
  show(lesson, language === "javascript" ? "java" : language);
}

/** Fetches the result that `chalkstep check --open` serves beside the page. */
export async function takeServedReport(name: string): Promise<void> {
  async function served(path: string) {
    const response = await fetch(`${path}/${name.replace(/\W/g, "")}`).catch(() => undefined);
    return response?.ok ? response : undefined;
  }
  const text = await (await served("reports"))?.text();
  if (text === undefined) throw trouble("noReport");
  const recording = text.includes('"isRecorded":true') ? await served("recordings") : undefined;
  await takeReport(text, undefined, undefined, await recording?.blob());
}
