import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { Cover } from "../kit/lesson.js";
import { engineEpoch, engineFailure, engineState } from "../platform/engine.js";
import { visit } from "../platform/visit.js";
import { Shelf } from "../player/shelf.js";
import { Loaded } from "../ui/Loaded.js";
import { Notices } from "../ui/notices.js";
import { words } from "../words/index.js";
import { Header } from "./Header.js";
import { LessonPage } from "./LessonPage.js";
import { Unavailable } from "./Unavailable.js";
import { useLesson } from "./useLesson.js";
import "./recovery.js";

type Loader = () => Promise<{ default: ComponentType }>;

const loadHome: Loader = () => import("./Home.js");

/** The addresses that are no lesson. Any other shows the home page. */
const PAGES = new Map<string, Loader>([
  ["teach", () => import("../teach/Teach.js")],
  ["deck", () => import("../teach/deck/DeckPage.js")],
  ["homework", () => import("../teach/homework/HomeworkPage.js")],
  ["results", () => import("../teach/homework/ResultsPage.js")],
]);

function LessonGate({ cover }: { cover: Cover }) {
  const { lesson, failed } = useLesson(cover);
  // A missing part comes first, since the reload that it offers fetches the engine too.
  const code = failed ? "part" : engineFailure.value;
  if (code) return <Unavailable lesson={cover.id} code={code} />;
  if (lesson && engineState.value === "ready") return <LessonPage lesson={lesson} />;
  return <p class="loading">{words().loading}</p>;
}

export function App({ lessons }: { lessons: Cover[] }) {
  const cover = lessons.find(({ id }) => id === visit.value.lesson);
  const [error, recover] = useErrorBoundary();
  useEffect(() => error && recover(), [visit.value, engineEpoch.value]);
  useEffect(() => {
    document.title = cover ? `${cover.title().name} · Chalkstep` : "Chalkstep";
  });
  return (
    <Shelf.Provider value={lessons}>
      {error ? (
        <Unavailable lesson={cover?.id} error={error} />
      ) : cover ? (
        <LessonGate key={cover.id} cover={cover} />
      ) : (
        <>
          <Header />
          <Loaded load={PAGES.get(visit.value.lesson) ?? loadHome}>
            {({ default: Page }) => <Page />}
          </Loaded>
        </>
      )}
      <Notices />
    </Shelf.Provider>
  );
}
