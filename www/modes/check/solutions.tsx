// The ways to move between solutions, beside the editor.

import { useMemo } from "preact/hooks";
import { LANGUAGES, languageIn } from "../../check/languages.js";
import { takeCode } from "../../check/page/handOver.js";
import type { Solution } from "../../check/page/solution.js";
import type { CheckLanguage } from "../../platform/link.js";
import type { Workspace } from "../../player/workspace.js";
import { Button, Select } from "../../ui/controls.js";
import { checkWords } from "./words.js";

export function OtherSolutions({ solution, code }: { solution: Solution; code: string }) {
  const others = solution.drafts.all.filter((other) => other !== code);
  const text = checkWords();
  if (others.length === 0) return null;
  const size = (other: string) => text.size(other.trimEnd().split("\n").length, other.length);
  return (
    <Select
      label={text.recent}
      value=""
      options={Object.fromEntries(others.map((other, at) => [at, size(other)]))}
      onChange={(at) => solution.replace(others[Number(at)] ?? code)}
    >
      <option value="" disabled>
        {text.recent}
      </option>
    </Select>
  );
}

/** Code that is pasted under the wrong language would only get a puzzling syntax error. */
export function OtherLanguage(props: {
  workspace: Workspace;
  language: CheckLanguage;
  solution: Solution;
}) {
  const { lesson, document } = props.workspace;
  const code = props.solution.text.value ?? "";
  const likely = useMemo(() => languageIn(lesson.id, code), [code]);
  if (!likely || likely === props.language) return null;
  const { name } = LANGUAGES[likely];
  function move(language: CheckLanguage): void {
    props.solution.withdraw();
    takeCode(lesson.id, code, language, document.reading.peek().params);
  }
  return (
    <p class="warning" data-testid="warning">
      {checkWords().looksLike(name)}{" "}
      <Button onClick={() => move(likely)}>{checkWords().moveTo(name)}</Button>
    </p>
  );
}
