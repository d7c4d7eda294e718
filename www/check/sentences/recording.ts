// The words on the way to a recording, and why there may be none.

import type { Refusal } from "../../lib/generated/chalkstep_replay.js";
import { catalogue } from "../../words/catalogue.js";
import { explain } from "../../words/explain.js";
import { figure } from "../../words/grammar.js";
import { NOT_JUDGES, unrecordedEn, unrecordedKo } from "./unrecorded.js";

export const recordingWords = catalogue(
  {
    watch: "Watch my code",
    watchOther: "Watch it on another input",
    input: (size: string) => `Input: ${size}`,
    recording: "Recording",
    watchByCommand: "Watch it run, line by line",
    byCommand: "Record it on your computer, and drop the file that this writes on the page.",
    saveInput: (file: string) => `Save the input as ${file}`,
    firstExample: "the judge's first example",
    notJudges: `${NOT_JUDGES} So the judge's first example is used.`,
    unrecorded: unrecordedEn,
    refusals: {
      "too-large": (_: number) => "This recording is past the limit of 64 MiB or 5,000,000 steps.",
      newer: (_: number) =>
        "This recording was made by a newer Chalkstep. Update the page to open it.",
      "cut-short": (_: number) => "This recording is cut off before its end. Record it again.",
      malformed: (line: number) => `This recording is damaged at line ${figure(line)} of its file.`,
      "bad-event": (event: number) => `This recording is damaged at its event ${figure(event)}.`,
      "bad-input": (_: number) => "This recording is damaged: its input is not one of its lesson.",
      damaged: (_: number) => "This recording is damaged.",
      elsewhere: (_: number) =>
        "This browser does not have that recording. A link never holds code, so open the recording's file, or record it again.",
    },
  },
  {
    watch: "내 코드 실행 보기",
    watchOther: "다른 입력으로 실행 보기",
    input: (size) => `입력: ${size}`,
    recording: "실행을 기록하는 중",
    watchByCommand: "한 줄씩 실행해 보기",
    byCommand:
      "내 컴퓨터에서 아래 명령으로 기록한 뒤, 만들어진 파일을 이 페이지에 끌어다 놓으세요.",
    saveInput: (file) => `입력을 ${file} 파일로 저장`,
    firstExample: "프로그래머스 입출력 예 1",
    notJudges:
      "이 입력은 solution 함수에 넘길 수 없어요. 채점기의 인자로는 다른 사람 명단이나, 한 자리와 두 자리가 섞인 간격을 줄 수 없어요. 대신 입출력 예 1을 써요.",
    unrecorded: unrecordedKo,
    refusals: {
      "too-large": () => "이 실행 기록은 한도(64 MiB, 5,000,000단계)를 넘어요.",
      newer: () =>
        "더 새로운 Chalkstep에서 만든 실행 기록이에요. 페이지를 업데이트한 뒤 열어 주세요.",
      "cut-short": () => "실행 기록이 중간에 잘렸어요. 다시 기록해 주세요.",
      malformed: (line) => `실행 기록 파일의 ${figure(line)}번째 줄이 손상됐어요.`,
      "bad-event": (event) => `실행 기록의 ${figure(event)}번째 항목이 손상됐어요.`,
      "bad-input": () => "실행 기록이 손상됐어요. 입력이 이 문제의 입력이 아니에요.",
      damaged: () => "실행 기록이 손상됐어요.",
      elsewhere: () =>
        "이 브라우저에는 그 실행 기록이 없어요. 링크에는 코드가 들어가지 않으니, 기록 파일을 열거나 다시 기록해 주세요.",
    },
  },
);

type Trouble = Refusal | { code: "elsewhere" | "damaged" };

export const refused = (refusal: Trouble): Error =>
  Object.assign(new Error(refusal.code), { refusal });

/** As `explain`, and also for a recording that is refused. */
export function explainRefusal(error: unknown): string {
  const { refusal } = Object(error) as { refusal?: Trouble };
  if (!refusal) return explain(error);
  const place = "line" in refusal ? refusal.line : "event" in refusal ? refusal.event : 0;
  return recordingWords().refusals[refusal.code](place);
}
