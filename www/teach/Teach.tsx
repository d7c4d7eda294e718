import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { writeLink } from "../platform/link.js";
import { isSingleFile } from "../platform/visit.js";
import { OpenFile, useFileDrops } from "../player/input/OpenFile.js";
import { Shelf } from "../player/shelf.js";
import { Button, Dialog } from "../ui/controls.js";
import { Loaded } from "../ui/Loaded.js";
import { SingleFileLink } from "../ui/SingleFileLink.js";
import "./teach.css";
import { teachWords } from "./words.js";

const PAGES = ["deck", "homework", "results"] as const;

const loadWorksheets = () => import("./Worksheets.js");

function Task(props: { title: string; note: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p>{props.note}</p>
      {props.children}
    </section>
  );
}

export default function Teach() {
  const [isPrinting, setPrinting] = useState(false);
  const planned = useContext(Shelf).filter(({ plan }) => plan);
  const text = teachWords();
  useFileDrops();
  return (
    <main class="hub">
      <div>
        <h1>{text.headline}</h1>
        <p class="lead">{text.lead}</p>
      </div>
      <Task {...text.ready}>
        <div class="ready">
          {planned.map(({ id, title }) => (
            <a key={id} class="button primary" href={writeLink("deck", { ready: id })}>
              <b>{title().name}</b> <span>{title().note}</span>
            </a>
          ))}
        </div>
      </Task>
      <div class="cards">
        {PAGES.map((page) => (
          <Task key={page} {...text[page]}>
            <a class="button" href={writeLink(page)}>
              {text[page].action}
            </a>
          </Task>
        ))}
        <Task {...text.worksheet}>
          <Button onClick={() => setPrinting(true)}>{text.worksheet.action}</Button>
        </Task>
      </div>
      <p class="row">
        <OpenFile />
        {!isSingleFile && (
          <>
            <SingleFileLink class="button" />
            <span class="remark">{text.offline}</span>
          </>
        )}
      </p>
      {isPrinting && (
        <Dialog title={text.worksheet.title} onClose={() => setPrinting(false)}>
          <Loaded load={loadWorksheets}>{({ Worksheets }) => <Worksheets />}</Loaded>
        </Dialog>
      )}
    </main>
  );
}
