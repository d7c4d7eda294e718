import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { Cover } from "../kit/lesson.js";
import { engineEpoch, engineFailure, engineState } from "../platform/engine.js";
import { PAGES } from "../platform/link.js";
import { oneOf } from "../platform/storage.js";
import { slideParams, visit } from "../platform/visit.js";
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

const loadDeckBar = () => import("../teach/deck/DeckBar.js");

const PAGE_LOADERS: Record<(typeof PAGES)[number], Loader> = {
  teach: () => import("../teach/Teach.js"),
  deck: () => import("../teach/deck/DeckPage.js"),
  homework: () => import("../teach/homework/HomeworkPage.js"),
  results: () => import("../teach/homework/ResultsPage.js"),
};

/** The tab is named after the lesson, or else after a page's heading, whenever that changes. */
function useTitle(name: string | undefined, isPage: boolean): void {
  useEffect(() => {
    function entitle(): void {
      const own = isPage ? document.querySelector("h1")?.textContent : name;
      document.title = own ? `${own} · Chalkstep` : "Chalkstep";
    }
    const observer = new MutationObserver(entitle);
    if (isPage)
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    entitle();
    return () => observer.disconnect();
  }, [name, isPage]);
}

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
  const page = oneOf(PAGES, visit.value.lesson);
  useTitle(cover?.title().name, page !== undefined);
  return (
    <Shelf.Provider value={lessons}>
      {/* Outside the lesson, so that the clicker works while the next one loads. */}
      {slideParams.value && (cover || page === "deck") && !error && (
        <Loaded load={loadDeckBar}>{({ DeckBar }) => <DeckBar />}</Loaded>
      )}
      {error ? (
        <Unavailable lesson={cover?.id} error={error} />
      ) : cover ? (
        <LessonGate key={cover.id} cover={cover} />
      ) : (
        <>
          <Header />
          <Loaded load={page ? PAGE_LOADERS[page] : loadHome}>
            {({ default: Page }) => <Page />}
          </Loaded>
        </>
      )}
      <Notices />
    </Shelf.Provider>
  );
}
