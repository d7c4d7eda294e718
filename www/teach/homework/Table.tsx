// Scores by student and by concept.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Homework, rules } from "../../kit/jobs/homework.js";
import { conceptName } from "../../kit/pool/words.js";
import { Marks } from "../../modes/predict/Marks.js";
import { language } from "../../platform/settings.js";
import { Dialog, Scroller } from "../../ui/controls.js";
import { Confirm } from "./parts.js";
import { remove } from "./pile.js";
import { resultsWords } from "./resultsWords.js";
import { type Score, type Student, scoreOf } from "./scores.js";
import { conceptsIn, momentLink } from "./sets.js";

/** Rows join the table a few at a time, so that a large class never holds up a frame for long. */
const ROWS_AT_ONCE = 40;

const toneOf = ({ right, of }: Score) => (right === of ? "full" : 2 * right < of ? "weak" : "");

function Answers({ student, onClose }: { student: Student; onClose(): void }) {
  const text = resultsWords();
  const tasks = useMemo(() => rules("tasks", student), [student]);
  const linkTo = (at: number) => (tasks[at] ? momentLink(tasks[at], student.picks[at]) : "");
  const drop = () =>
    remove((_, it) => it?.key === student.key && it.homework.id === student.homework.id);
  return (
    <Dialog title={student.name} onClose={onClose}>
      <div class="stack">
        <p>{text.openAny}</p>
        <Marks marks={student.marks} open={linkTo} />
        <div class="row">
          <Confirm label={text.removeOne} question={text.removeOneAsk} onConfirm={drop} />
        </div>
      </div>
    </Dialog>
  );
}

export function Table({ homework, students }: { homework: Homework; students: Student[] }) {
  const text = resultsWords();
  const columns = [undefined, ...conceptsIn(homework)];
  const [opened, open] = useState<string>();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  useEffect(() => {
    if (shown < students.length) setShown(shown + ROWS_AT_ONCE);
  }, [shown, students]);

  // A row that is the same object as before is not compared again.
  const rows = useMemo(
    () =>
      students.map((student) => {
        const left = student.marks.length - student.picks.length;
        return (
          <tr key={student.key}>
            <th scope="row">
              <button type="button" class="link" onClick={() => open(student.key)}>
                {student.name}
              </button>
              {left > 0 && <small> {text.unanswered(left)}</small>}
            </th>
            {columns.map((concept) => {
              const score = scoreOf(homework, [student], concept);
              return (
                <td key={concept} class={toneOf(score)}>
                  {`${score.right}/${score.of}`}
                </td>
              );
            })}
          </tr>
        );
      }),
    [students, language.value],
  );
  const totals = useMemo(() => columns.map((it) => scoreOf(homework, students, it)), [students]);
  const student = students.find(({ key }) => key === opened);
  return (
    <>
      <Scroller class="scores" label={text.table}>
        <table data-testid="scores" aria-busy={shown < students.length}>
          <thead>
            <tr>
              <th scope="col">{text.student}</th>
              {columns.map((concept) => (
                <th key={concept} scope="col">
                  {concept ? conceptName(concept) : text.total}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.slice(0, shown)}</tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.wholeClass}</th>
              {totals.map((score, at) => (
                <td key={at} class={toneOf(score)}>
                  {`${Math.round((100 * score.right) / score.of)}%`}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Scroller>
      {student && <Answers student={student} onClose={() => open(undefined)} />}
    </>
  );
}
