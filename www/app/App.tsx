import { useEffect, useErrorBoundary } from "preact/hooks";
import { LESSON_IDS, LESSONS, lessonName } from "../lessons/index.js";
import type { LessonId } from "../lib/index.js";
import { Loaded, useLoaded } from "../ui/Loaded.js";
import { words } from "../words/index.js";
import { engineEpoch, engineState } from "./engine.js";
import { Header } from "./Header.js";
import { LessonPage } from "./LessonPage.js";
import { Notices } from "./notices.js";
import { Unavailable } from "./Unavailable.js";
import { visit } from "./visit.js";

const loadHome = () => import("./Home.js");

function LessonGate({ id }: { id: LessonId }) {
  const { module, failed } = useLoaded(LESSONS[id].load);
  if (engineState.value === "failed") return <Unavailable lesson={id} code="load" />;
  if (failed) return <Unavailable lesson={id} code="part" />;
  if (module && engineState.value === "ready") return <LessonPage lesson={module.default} />;
  return <p class="loading">{words().loading}</p>;
}

export function App() {
  const id = LESSON_IDS.find((known) => known === visit.value.lesson);
  const [error, recover] = useErrorBoundary();
  useEffect(() => error && recover(), [visit.value, engineEpoch.value]);
  useEffect(() => {
    document.title = id ? `${lessonName(id)} · Chalkstep` : "Chalkstep";
  });
  return (
    <>
      {error ? (
        <Unavailable lesson={id} error={error} />
      ) : id ? (
        <LessonGate key={id} id={id} />
      ) : (
        <>
          <Header />
          <Loaded load={loadHome}>{({ Home }) => <Home />}</Loaded>
        </>
      )}
      <Notices />
    </>
  );
}
