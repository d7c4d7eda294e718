import { infoOf } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import { Button, Scroller } from "../../ui/controls.js";
import { showCounterexample } from "../watch/counterexample.js";
import { checkWords } from "./words.js";

export function Mistakes({ lesson }: { lesson: Lesson }) {
  const text = checkWords();
  const { mistakes } = infoOf(lesson);
  if (mistakes.length === 0) return null;
  return (
    <Scroller class="card panel prose mistakes" label={text.mistakes}>
      <h2>{text.mistakes}</h2>
      <p class="remark">{text.mistakesNote}</p>
      {mistakes.map((mistake) => {
        const { name = mistake, note } = lesson.words().strategies[mistake] ?? {};
        return (
          <div key={mistake}>
            <p>{note}</p>
            <Button onClick={() => showCounterexample(lesson, mistake)}>{text.see(name)}</Button>
          </div>
        );
      })}
    </Scroller>
  );
}
