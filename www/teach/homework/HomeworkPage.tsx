import { isFlaw } from "../../kit/jobs/homework.js";
import { visit } from "../../platform/visit.js";
import { useFileDrops } from "../../player/input/OpenFile.js";
import { Assignment } from "./Assignment.js";
import { Refusal, Title, WithEngine } from "./parts.js";
import { Setting } from "./Setting.js";
import { homeworkIn } from "./sets.js";
import { homeworkWords } from "./words.js";

function Screen() {
  const homework = homeworkIn(visit.value.params);
  const text = homeworkWords();
  if (!homework) return <Setting />;
  if (!isFlaw(homework)) return <Assignment key={homework.id} homework={homework} />;
  return (
    <main class="homework slender">
      <Title>{text.homework}</Title>
      <Refusal>{text.badLink(homework)}</Refusal>
    </main>
  );
}

export default function HomeworkPage() {
  useFileDrops();
  return (
    <WithEngine title={homeworkWords().homework}>
      <Screen />
    </WithEngine>
  );
}
