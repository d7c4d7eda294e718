// Opening and saving files. A saved file is a link's parameters as JSON, with its input in full.

import { languageOf } from "../../check/languages.js";
import { takeCode, takeReport } from "../../check/page/handOver.js";
import { checkLanguage, isChoosingInput } from "../../check/page/solution.js";
import { RECORDING_HEAD } from "../../check/recorders/record.js";
import { isReport } from "../../check/report.js";
import { explainRefusal } from "../../check/sentences/recording.js";
import { decode, type LessonId, lessons, MAX_TEXT_BYTES, recognise } from "../../lib/index.js";
import { reads } from "../../lib/reads.js";
import { needEngine } from "../../platform/engine.js";
import { claimsFormat, holdsHandIn, isDeck } from "../../platform/formats.js";
import { handOver } from "../../platform/inbox.js";
import { knownParams, type Link } from "../../platform/link.js";
import { go } from "../../platform/visit.js";
import { notify } from "../../ui/notices.js";
import { catalogue } from "../../words/catalogue.js";
import { trouble } from "../../words/explain.js";
import type { Workspace } from "../workspace.js";

const FORMAT = "chalkstep";
const FILE_VERSION = 1;
/** Enough for text at the limit in UTF-16, or escaped as JSON; the reader refuses the rest. */
const MOST_BYTES = 2 * MAX_TEXT_BYTES + 4096;
const HEAD_BYTES = 65_536;

const onlyFirst = catalogue("Only the first file is opened.", "첫 번째 파일만 열어요.");

export function savedFile({ lesson, document, params }: Workspace): string {
  const { v: _, lang: __, ...rest } = params;
  const { source } = document.reading.value;
  const gen = "recipe" in source && document.typed.value === undefined ? source.recipe : undefined;
  const saved = {
    format: FORMAT,
    version: FILE_VERSION,
    lesson: lesson.id,
    ...rest,
    gen,
    input: document.text,
  };
  return `${JSON.stringify(saved, undefined, 2)}\n`;
}

/** What a saved file opens; nothing if `text` is some other text. */
function linkIn(text: string): Link | undefined {
  if (!claimsFormat(text, FORMAT)) return undefined;
  let saved: Record<string, unknown>;
  try {
    saved = JSON.parse(text);
  } catch {
    throw trouble("badFile");
  }
  if (Number(saved.version) > FILE_VERSION) throw trouble("newer");
  if (typeof saved.lesson !== "string" || typeof saved.input !== "string") throw trouble("badFile");
  return { lesson: saved.lesson, params: knownParams(Object.entries(saved)) };
}

/** The one lesson that reads `text`, or else the one that it plainly belongs to. */
function lessonFor(text: string): LessonId | undefined {
  const [reader, other] = lessons().filter(({ id }) => reads(id, text));
  return reader && !other ? reader.id : recognise(text);
}

/** The language that a file is code in. In Check my code any text is. */
function codeLanguage(file: File, workspace?: Workspace) {
  const { mode, code } = workspace?.choices.peek() ?? {};
  if (workspace && !workspace.lesson.check) return undefined;
  const takesAnyText = mode === "check" && !isChoosingInput.peek();
  return languageOf(file.name) ?? (takesAnyText ? (code ?? checkLanguage.recall()) : undefined);
}

/** A saved file, a result or a recording opens its own lesson. Other text goes to the open one, or else to the
 * one that it belongs to. */
async function openFile(file: File, workspace?: Workspace): Promise<void> {
  try {
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => Promise.reject(trouble("unreadable")));
    const params = workspace?.document.reading.peek().params;
    if (claimsFormat(decode(bytes.slice(0, 1024)), RECORDING_HEAD.format)) {
      const missing = () => Promise.reject(trouble("part"));
      const { takeRecording } = await import("../../check/page/opened.js").catch(missing);
      return await takeRecording(file, workspace?.lesson.id, params);
    }
    const text = decode(new Uint8Array(bytes));
    if (isDeck(text)) return handOver("deck", [file]);
    const link = linkIn(text);
    if (link) return go(link);
    if (text.length > MAX_TEXT_BYTES) throw trouble("hugeFile");
    if (!text.trim()) throw trouble("emptyFile");
    if (text.includes("\0")) throw trouble("notText");
    if (isReport(text)) return await takeReport(text, workspace?.lesson.id, params);
    if (holdsHandIn(text)) return handOver("results", [file]);
    const language = codeLanguage(file, workspace);
    if (workspace && !language) return workspace.document.pick({ text, isOwn: true });
    await needEngine(workspace?.lesson.id);
    const lesson = workspace?.lesson.id ?? lessonFor(text);
    if (!lesson) throw trouble("whoseFile");
    if (language) takeCode(lesson, text, language, params);
    else go({ lesson, params: { input: text } });
  } catch (error) {
    notify({ text: () => explainRefusal(error), tone: "error" });
  }
}

/** Only hand-ins come many at once, and the first of a class's may be the damaged one. */
export async function openFiles(files: File[], workspace?: Workspace): Promise<void> {
  for (const file of files.length > 1 ? files : []) {
    const head = await file
      .slice(0, HEAD_BYTES)
      .arrayBuffer()
      .then(decode, () => "");
    if (holdsHandIn(head)) return handOver("results", files);
  }
  if (files.length > 1) notify({ text: onlyFirst });
  if (files[0]) await openFile(files[0], workspace);
}
