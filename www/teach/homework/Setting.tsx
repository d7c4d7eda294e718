// The teacher chooses what to ask, and gets the link.

import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Flaw, type Homework, isFlaw, rules } from "../../kit/jobs/homework.js";
import { conceptName } from "../../kit/pool/words.js";
import { lessons } from "../../lib/index.js";
import { writeLink } from "../../platform/link.js";
import { language } from "../../platform/settings.js";
import { isLocal, pageAddress } from "../../platform/visit.js";
import { Shelf } from "../../player/shelf.js";
import { Checkbox, CopyButton } from "../../share/controls.js";
import { Button } from "../../ui/controls.js";
import { Confirm, outlineOf, Refusal, Title } from "./parts.js";
import { forget, knownSets, paramsOf, remember, tagOf, titleOf } from "./sets.js";
import { homeworkWords } from "./words.js";

const USUAL_QUESTIONS = 10;

const linkTo = (homework: Homework) => pageAddress() + writeLink("homework", paramsOf(homework));

function Concepts({ chosen, choose }: { chosen: string[]; choose(ids: string[]): void }) {
  const covers = useContext(Shelf);
  const offers = useMemo(() => lessons().filter(({ concepts }) => concepts.length > 0), []);
  const tick = (ids: string[], isOn: boolean) =>
    choose([...chosen.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  return (
    <div class="offers">
      {offers.map(({ id, concepts }) => {
        const ids = concepts.map((concept) => concept.id);
        const ticked = ids.filter((concept) => chosen.includes(concept)).length;
        return (
          <fieldset key={id}>
            <legend>
              <label class="field">
                <input
                  type="checkbox"
                  checked={ticked === ids.length}
                  indeterminate={ticked > 0 && ticked < ids.length}
                  onChange={({ currentTarget }) => tick(ids, currentTarget.checked)}
                />
                {covers.find((cover) => cover.id === id)?.title().name}
              </label>
            </legend>
            {ids.map((concept) => (
              <Checkbox
                key={concept}
                label={conceptName(concept)}
                checked={chosen.includes(concept)}
                onChange={(isOn) => tick([concept], isOn)}
              />
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}

function Form({ onMake }: { onMake(homework: Homework): void }) {
  const text = homeworkWords();
  const limits = rules("limits", {});
  const [title, setTitle] = useState("");
  const [concepts, setConcepts] = useState<string[]>([]);
  const [typed, setTyped] = useState<string>();
  const [flaw, setFlaw] = useState<Flaw>();
  const questions = typed ?? String(Math.max(USUAL_QUESTIONS, concepts.length));
  useEffect(() => setFlaw(undefined), [title, concepts, typed]);
  function submit(event: Event): void {
    event.preventDefault();
    const [serial = 0] = crypto.getRandomValues(new Uint32Array(1));
    const made = rules("make", { serial, title, concepts, questions: Number(questions) });
    if (isFlaw(made)) setFlaw(made);
    else onMake(made);
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{text.whatToAsk}</h2>
      <Concepts chosen={concepts} choose={setConcepts} />
      <div class="row entries">
        <label class="entry grow">
          {text.title}
          <input
            type="text"
            value={title}
            placeholder={text.titleHint}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
        <label class="entry">
          {text.count}
          <input
            type="number"
            required
            min={1}
            max={limits.questions}
            value={questions}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {text.make}
        </button>
      </div>
      {flaw && <Refusal>{text.refusal(flaw, limits, concepts.length)}</Refusal>}
    </form>
  );
}

function Actions({ homework, primary }: { homework: Homework; primary?: boolean }) {
  const text = homeworkWords();
  return (
    <>
      <CopyButton primary={primary} label={text.copyLink} text={() => linkTo(homework)} />
      <a class="button" href={writeLink("homework", paramsOf(homework))}>
        {text.tryIt}
      </a>
      <a class="button" href={writeLink("results", paramsOf(homework))}>
        {text.results}
      </a>
    </>
  );
}

function Made({ homework, onDone }: { homework: Homework; onDone(): void }) {
  const text = homeworkWords();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <section class="card stack" aria-label={titleOf(homework)}>
      <h2>{titleOf(homework)}</h2>
      <p class="remark">{outlineOf(homework)}</p>
      <label class="entry">
        {text.sendLink}
        <input
          ref={box}
          type="text"
          readOnly
          data-testid="homework-link"
          value={linkTo(homework)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {isLocal && <p class="warning">{text.local}</p>}
      <div class="row">
        <Actions primary homework={homework} />
        <Button onClick={onDone}>{text.another}</Button>
      </div>
    </section>
  );
}

export function Setting() {
  const text = homeworkWords();
  const [made, setMade] = useState<Homework>();
  const earlier = knownSets().filter(({ id }) => id !== made?.id);
  function keep(homework: Homework): void {
    remember([homework]);
    setMade(homework);
  }
  return (
    <main class="homework">
      <div>
        <Title>{text.setting}</Title>
        <p class="lead">{text.settingLead}</p>
      </div>
      {made ? <Made homework={made} onDone={() => setMade(undefined)} /> : <Form onMake={keep} />}
      <p class="remark">{text.practiceForTeacher}</p>
      {earlier.length > 0 && (
        <section class="card stack" aria-label={text.earlier}>
          <h2>{text.earlier}</h2>
          <ul class="listed">
            {earlier.map((homework) => (
              <li key={homework.id}>
                <div class="grow">
                  <b>{titleOf(homework)}</b>{" "}
                  <span class="remark">
                    {homework.title && `${tagOf(homework)} · `}
                    {new Date(homework.at).toLocaleDateString(language.value)}
                  </span>
                  <p class="remark">{outlineOf(homework)}</p>
                </div>
                <div class="row">
                  <Actions homework={homework} />
                  <Confirm
                    label={text.forget}
                    question={text.forgetAsk}
                    onConfirm={() => forget(homework)}
                  />
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
