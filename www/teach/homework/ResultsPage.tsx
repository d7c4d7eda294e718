import { type Homework, isFlaw } from "../../kit/jobs/homework.js";
import { writeLink } from "../../platform/link.js";
import { visit } from "../../platform/visit.js";
import { Class } from "./Class.js";
import { Intake } from "./Intake.js";
import { Confirm, outlineOf, Refusal, Title, WithEngine } from "./parts.js";
import { classes, fileUnder, handInOf, pile, remove } from "./pile.js";
import "./results.css";
import { resultsWords } from "./resultsWords.js";
import { homeworkIn, knownSets, paramsOf, tagOf, titled, titleOf } from "./sets.js";
import { Uncounted } from "./Uncounted.js";
import { homeworkWords } from "./words.js";
import { erase, hasAnyWork } from "./work.js";

/** Every homework that there are results of, or could be. */
function Choice() {
  const text = resultsWords();
  const unfiled = pile.items.filter(({ under }) => !under);
  const waiting = new Set(unfiled.flatMap((entry) => handInOf(entry)?.homework.id ?? []));
  const started = classes().reverse();
  const others = knownSets().filter(({ id }) => !started.some((it) => it.homework.id === id));
  const all = [...started, ...others.map((homework) => ({ homework, students: 0 }))];
  const isAsking = waiting.size > 1;
  const heading = isAsking ? text.which(waiting.size) : text.choose;
  const offered = all.filter(({ homework }) => !isAsking || waiting.has(homework.id));
  return (
    <>
      {all.length > 0 && (
        <section class="card stack" aria-label={text.choose}>
          <h2 aria-live="polite">{heading}</h2>
          <ul class="listed">
            {offered.map(({ homework: plain, students }) => {
              const homework = titled(plain);
              return (
                <li key={homework.id}>
                  <div class="grow">
                    <a
                      href={writeLink("results", paramsOf(homework))}
                      onClick={() => waiting.has(homework.id) && fileUnder(homework)}
                    >
                      <b>{titleOf(homework)}</b>
                    </a>{" "}
                    <span class="remark">{homework.title && tagOf(homework)}</span>
                    <p class="remark">{outlineOf(homework)}</p>
                  </div>
                  <span>{text.students(students)}</span>
                </li>
              );
            })}
          </ul>
        </section>
      )}
      <Uncounted filed={unfiled.filter((entry) => !handInOf(entry)).map((entry) => ({ entry }))} />
    </>
  );
}

function Clearing({ homework }: { homework?: Homework }) {
  const text = resultsWords();
  if (pile.items.length === 0 && !hasAnyWork()) return null;
  const hasOthers = classes().some((it) => it.homework.id !== homework?.id);
  function clearAll(): void {
    remove(() => true);
    erase();
  }
  const clearOne = ({ id }: Homework) =>
    remove(({ under }, handIn) => (handIn ? handIn.homework.id : under) === id);
  return (
    <div class="row">
      <Confirm
        label={text.clearAll}
        question={hasAnyWork() ? `${text.clearAllAsk} ${text.clearsWork}` : text.clearAllAsk}
        onConfirm={clearAll}
      />
      {homework && hasOthers && (
        <Confirm
          label={text.clearOne}
          question={text.clearOneAsk}
          onConfirm={() => clearOne(homework)}
        />
      )}
    </div>
  );
}

function Screen() {
  const named = homeworkIn(visit.value.params);
  const homework = named && !isFlaw(named) ? titled(named) : undefined;
  const text = resultsWords();
  return (
    <main class="homework results">
      <div>
        {homework && <a href={writeLink("results")}>← {text.choose}</a>}
        <Title key={homework?.id}>
          {homework ? text.resultsOf(titleOf(homework)) : text.results}
        </Title>
        <p class="lead">{homework ? outlineOf(homework) : text.lead}</p>
      </div>
      {named && isFlaw(named) && <Refusal>{homeworkWords().badLink(named)}</Refusal>}
      <Intake homework={homework} />
      {homework ? <Class key={homework.id} homework={homework} /> : <Choice />}
      <p class="remark">
        {homeworkWords().practiceForTeacher} {text.privacy}
      </p>
      <Clearing homework={homework} />
    </main>
  );
}

export default function ResultsPage() {
  return (
    <WithEngine title={resultsWords().results}>
      <Screen />
    </WithEngine>
  );
}
