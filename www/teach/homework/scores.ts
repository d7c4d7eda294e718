// Sums of marks, and the same as a spreadsheet.

import type { HandIn, Homework, Mark } from "../../kit/jobs/homework.js";
import { conceptName } from "../../kit/pool/words.js";
import { resultsWords } from "./resultsWords.js";
import { conceptsIn } from "./sets.js";

export interface Student extends HandIn {
  marks: Mark[];
}

export interface Score {
  right: number;
  of: number;
}

/** Of these students together, in one concept or in all. */
export function scoreOf({ concepts }: Homework, students: Student[], concept?: string): Score {
  const marks = students.flatMap(({ marks }) =>
    marks.filter((_, at) => !concept || concepts[at] === concept),
  );
  return { right: marks.filter(Boolean).length, of: marks.length };
}

/** The questions that were answered wrongly. As in the table, no answer counts against one too. */
export const missedQuestions = ({ concepts }: Homework, students: Student[]) =>
  concepts
    .map((concept, at) => ({
      at,
      concept,
      wrong: students.filter(({ marks }) => marks[at] === false),
      unanswered: students.filter(({ marks }) => marks[at] === undefined).length,
    }))
    .filter(({ wrong }) => wrong.length > 0)
    .sort((a, b) => b.wrong.length + b.unanswered - (a.wrong.length + a.unanswered));

/** What a spreadsheet reads, beside digits, as part of a date, a time or a number. */
const NUMBER_WORDS =
  /(?<!\p{L})(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m?|[etz]|[년월일시분초]|오[전후])(?!\p{L})/giu;

/** Whether a spreadsheet would show something else: a formula's value, 7 for 007, a date for 3-5. */
function wouldChange(text: string): boolean {
  if (/^[1-9]\d{0,10}$/.test(text)) return false;
  const isNumberLike = /\d/.test(text) && !/\p{L}/u.test(text.replace(NUMBER_WORDS, ""));
  return isNumberLike || /^[^\p{L}\p{N}]|^(true|false)$/iu.test(text);
}

function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${wouldChange(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** Every score is a plain number, and the mark at the start tells Excel that this is UTF-8. */
export function csvOf(homework: Homework, students: Student[]): string {
  const { csv } = resultsWords();
  const concepts = conceptsIn(homework);
  const asked = (concept: string) => homework.concepts.filter((id) => id === concept).length;
  const head = [
    ...csv.columns,
    ...concepts.map((concept) => csv.concept(conceptName(concept), asked(concept))),
    ...homework.concepts.map((_, at) => csv.question(at + 1)),
  ];
  const rows = students.map((student) => [
    student.name,
    scoreOf(homework, [student]).right,
    student.picks.length,
    student.marks.length,
    ...concepts.map((concept) => scoreOf(homework, [student], concept).right),
    ...student.marks.map((mark) => (mark === undefined ? mark : Number(mark))),
  ]);
  return `\uFEFF${[head, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
