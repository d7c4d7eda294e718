// A worksheet of any lesson that has one, with no lesson open.

import { useCallback, useContext, useState } from "preact/hooks";
import { fetchLesson, type Lesson } from "../kit/lesson.js";
import { engineFailure, engineState, loadEngine } from "../platform/engine.js";
import { Shelf } from "../player/shelf.js";
import "../share/share.css";
import { Worksheet } from "../share/Worksheet.js";
import { Button, Select } from "../ui/controls.js";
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
  const { trouble, retry, loading } = words();
  const failure = engineFailure.value;
  if (failure) {
    return (
      <p class="error" role="alert" data-testid="error">
        {trouble[failure]} <Button onClick={loadEngine}>{retry}</Button>
      </p>
    );
  }
  if (engineState.value !== "ready") return <p class="loading">{loading}</p>;
  return (
    <Loaded load={load}>
      {(lessons) => <Menu lessons={lessons.filter(({ exercises }) => exercises)} />}
    </Loaded>
  );
}
