// One homework's results.

import { useMemo, useState } from "preact/hooks";
import { type Homework, rules } from "../../kit/jobs/homework.js";
import { JobStatus } from "../../kit/jobs/useJob.js";
import { conceptName } from "../../kit/pool/words.js";
import { Button, Select } from "../../ui/controls.js";
import { download, fileStem } from "../../ui/output.js";
import { filedUnder, pile } from "./pile.js";
import { resultsWords } from "./resultsWords.js";
import { csvOf, missedQuestions, type Student } from "./scores.js";
import { momentLink, titleOf } from "./sets.js";
import { Table } from "./Table.js";
import { Uncounted } from "./Uncounted.js";
import { useGrading } from "./useGrading.js";

const MOST_MISSED = 5;
/** So that 학생 2 comes before 학생 10. */
const collator = new Intl.Collator("ko", { numeric: true });

type Miss = ReturnType<typeof missedQuestions>[number];

function Missed({ at, concept, wrong, unanswered, size }: Miss & { size: number }) {
  const text = resultsWords();
  const [chosen, choose] = useState<string>();
  const student = (wrong.find(({ code }) => code === chosen) ?? wrong[0]) as Student;
  const task = useMemo(() => rules("tasks", student)[at], [student.code]);
  return (
    <li data-question={at + 1} data-value={wrong.length}>
      <div class="grow">
        <b>{text.question(at + 1, conceptName(concept))}</b>
        <p class="remark">{text.missedBy(wrong.length, size, unanswered)}</p>
      </div>
      <span class="bar" style={{ "--share": `${(100 * (wrong.length + unanswered)) / size}%` }} />
      <div class="row">
        <Select<string>
          label={text.whose(at + 1)}
          value={student.code}
          options={Object.fromEntries(wrong.map(({ code, name }) => [code, name]))}
          onChange={choose}
        />
        {task && (
          <a class="button" href={momentLink(task, student.picks[at])}>
            {text.open}
          </a>
        )}
      </div>
    </li>
  );
}

function Scores({ homework, students }: { homework: Homework; students: Student[] }) {
  const text = resultsWords();
  const missed = useMemo(() => missedQuestions(homework, students), [students]);
  const save = () =>
    download(`${fileStem(titleOf(homework)) || "homework"}.csv`, csvOf(homework, students));
  return (
    <>
      <div class="card stack">
        <div class="row heading">
          <h2 data-testid="students" data-value={students.length}>
            {text.students(students.length)}
          </h2>
          <Button onClick={save}>{text.saveCsv}</Button>
        </div>
        <Table homework={homework} students={students} />
      </div>
      <section class="card stack" aria-label={text.mostMissed}>
        <h2>{text.mostMissed}</h2>
        <p class="remark">{missed.length > 0 ? text.sameConcept : text.noMisses}</p>
        <ol class="listed missed" data-testid="missed">
          {missed.slice(0, MOST_MISSED).map((miss) => (
            <Missed key={miss.at} {...miss} size={students.length} />
          ))}
        </ol>
      </section>
    </>
  );
}

export function Class({ homework }: { homework: Homework }) {
  const { counted, uncounted } = useMemo(() => {
    const filed = filedUnder(homework, pile.items);
    const counted = filed.flatMap((it) => (it.standing?.kind === "counts" && it.handIn) || []);
    return {
      counted: counted.sort((a, b) => collator.compare(a.name, b.name)),
      uncounted: filed.filter(({ standing }) => standing?.kind !== "counts"),
    };
  }, [pile.items]);
  const { students, job } = useGrading(counted);
  return (
    <>
      <p class="spoken" role="status">
        {students && resultsWords().outcome(students.length, uncounted.length)}
      </p>
      <Uncounted homework={homework} filed={uncounted} />
      <JobStatus job={job} />
      {students && students.length > 0 && <Scores homework={homework} students={students} />}
    </>
  );
}
