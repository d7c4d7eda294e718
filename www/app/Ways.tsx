// The three ways in: learn, check my code, teach.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Cover } from "../kit/lesson.js";
import { writeLink } from "../platform/link.js";
import { progressIn } from "../platform/progress.js";
import { Shelf } from "../player/shelf.js";
import { words } from "../words/index.js";
import { useLesson } from "./useLesson.js";
import { homeWords } from "./words.js";

const ICONS = {
  learn: "M3 20h5v-5h5v-5h5V5h3",
  check: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  plan: "M3 5h18v11H3zM12 16v4M8 20h8",
};

function Door(props: { cover: Cover; href: string; caption?: string; isUnderWay?: boolean }) {
  return (
    <a class={props.isUnderWay ? "button primary" : "button"} href={props.href}>
      <b>{props.cover.title().name}</b> <small>{props.caption}</small>
    </a>
  );
}

function ToLesson({ cover }: { cover: Cover }) {
  const { chapter, finished } = progressIn(cover.id);
  const text = homeWords();
  return (
    <Door
      cover={cover}
      href={writeLink(cover.id, { mode: "learn" })}
      caption={finished ? text.finished : chapter ? text.resume : text.start}
      isUnderWay={!finished && Boolean(chapter)}
    />
  );
}

function ToCheck({ cover }: { cover: Cover }) {
  const judge = useLesson(cover).lesson?.judge;
  const caption = judge && homeWords().problem(judge.number);
  return <Door cover={cover} href={writeLink(cover.id, { mode: "check" })} caption={caption} />;
}

function ToDeck({ cover }: { cover: Cover }) {
  const href = writeLink("deck", { ready: cover.id });
  return <Door cover={cover} href={href} caption={homeWords().deck} />;
}

const DOORS = { learn: ToLesson, check: ToCheck, plan: ToDeck };

interface WayProps {
  /** What a lesson must have, to be offered. */
  part: keyof typeof DOORS;
  title: string;
  note: string;
  children?: ComponentChildren;
}

function Way({ part, title, note, children }: WayProps) {
  const To = DOORS[part];
  const offered = useContext(Shelf).filter((cover) => cover[part]);
  return (
    <section class="card way" aria-label={title}>
      <div class="row">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[part]} />
        </svg>
        <h2>{title}</h2>
        {children}
      </div>
      <p>{note}</p>
      <div class="doors">
        {offered.map((cover) => (
          <To key={cover.id} cover={cover} />
        ))}
      </div>
    </section>
  );
}

export function Ways() {
  const [{ modes }, text] = [words(), homeWords()];
  return (
    <div class="ways">
      <Way part="learn" title={modes.learn} note={text.learn} />
      <Way part="check" title={modes.check} note={text.check} />
      <Way part="plan" title={text.teach} note={text.teaching}>
        <a href={writeLink("teach")}>{text.tools}</a>
      </Way>
    </div>
  );
}
