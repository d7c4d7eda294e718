// A worksheet of any lesson that has one, with no lesson open.

import { useCallback, useContext, useState } from "preact/hooks";
import { fetchLesson, type Lesson } from "../kit/lesson.js";
import { engineFailure, engineState } from "../platform/engine.js";
import { Shelf } from "../player/shelf.js";
import { EngineFailure } from "../ui/EngineFailure.js";
import "../share/share.css";
import { Worksheet } from "../share/Worksheet.js";
import { Select } from "../ui/controls.js";
import { Loaded } from "../ui/Loaded.js";
import { words } from "../words/index.js";
import { teachWords } from "./words.js";

function Menu({ lessons }: { lessons: Lesson[] }) {
  const [chosen, choose] = useState<string>();
  const lesson = lessons.find(({ id }) => id === chosen) ?? lessons[0];
  if (!lesson) return null;
  return (
    <div class="share">
      <Select<string>
        captioned
        label={teachWords().lesson}
        value={lesson.id}
        options={Object.fromEntries(lessons.map(({ id, title }) => [id, title().name]))}
        onChange={choose}
      />
      <Worksheet key={lesson.id} lesson={lesson} />
    </div>
  );
}

export function Worksheets() {
  const covers = useContext(Shelf);
  const load = useCallback(() => Promise.all(covers.map(fetchLesson)), [covers]);
  const failure = engineFailure.value;
  if (failure) return <EngineFailure failure={failure} />;
  if (engineState.value !== "ready") return <p class="loading">{words().loading}</p>;
  return (
    <Loaded load={load}>
      {(lessons) => <Menu lessons={lessons.filter(({ exercises }) => exercises)} />}
    </Loaded>
  );
}
