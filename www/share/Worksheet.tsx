import { useState } from "preact/hooks";
import type { Lesson } from "../kit/lesson.js";
import { Button, Fields, NumberField } from "../ui/controls.js";
import { download } from "../ui/output.js";
import { words } from "../words/index.js";
import { useTask } from "./controls.js";
import { shareWords } from "./words.js";

export function Worksheet({ lesson }: { lesson: Lesson }) {
  const [set, setSet] = useState(1);
  const [count, setCount] = useState(4);
  const [printed, setPrinted] = useState<{ page: string; number: number }>();
  const { run, status } = useTask();
  const text = shareWords();
  const withPage = (isKey: boolean, use: (page: string) => void) => () =>
    run(async () => use((await import("./sheets.js")).sheetPage(lesson, set, count, isKey)));
  return (
    <>
      <Fields>
        <div class="row">
          <NumberField
            label={words().input.seed}
            value={set}
            min={0}
            max={999_999}
            onChange={setSet}
          />
          <NumberField label={text.exercises} value={count} min={1} max={24} onChange={setCount} />
        </div>
        <div class="row">
          {(["worksheet", "key"] as const).map((kind) => (
            <span key={kind} class="row">
              <Button
                onClick={withPage(kind === "key", (page) =>
                  setPrinted({ page, number: (printed?.number ?? 0) + 1 }),
                )}
              >
                {text.print(text[kind])}
              </Button>
              <Button
                onClick={withPage(kind === "key", (page) =>
                  download(`${lesson.id}-${kind}-${set}.html`, page),
                )}
              >
                {text.keep(text[kind])}
              </Button>
            </span>
          ))}
        </div>
      </Fields>
      {printed && (
        <iframe
          key={printed.number}
          class="spoken"
          title={text.worksheet}
          tabIndex={-1}
          srcdoc={printed.page}
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.print()}
        />
      )}
      {status}
    </>
  );
}
