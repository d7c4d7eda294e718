import { useEffect, useState } from "preact/hooks";
import { originalOf } from "../../kit/facts.js";
import { JobStatus, useJob } from "../../kit/jobs/useJob.js";
import type { Playback } from "../../player/playback.js";
import type { Workspace } from "../../player/workspace.js";
import { Button } from "../../ui/controls.js";
import { showCounterexample } from "./counterexample.js";
import { raceWords } from "./words.js";

interface Props {
  workspace: Workspace;
  playback: Playback;
  mistake: string;
}

/** Says that a strategy is wrong and why, and leads to the moment that shows it. */
export function MistakeBar({ workspace, playback, mistake }: Props) {
  const { lesson, main, rival } = playback;
  const original = originalOf(lesson, mistake);
  const isBesideOriginal = playback.tracks.some(({ strategy }) => strategy === original);
  const job = useJob("parting", isBesideOriginal ? [lesson.id, main.input, mistake] : undefined);
  const [isWanted, setWanted] = useState(false);
  const places = job.value && (main.strategy === original ? job.value : job.value.toReversed());
  const hasParted =
    places && main.scene.position === places[0] && rival?.scene.position === places[1];
  const text = raceWords();

  useEffect(() => {
    if (!isWanted || job.value === undefined) return;
    setWanted(false);
    if (places) playback.place(places[0] ?? 0, places[1]);
  }, [isWanted, job.value]);

  function jump(): void {
    if (!isBesideOriginal) workspace.choose({ strategy: mistake, vs: original });
    setWanted(true);
  }

  return (
    <div class="row mistake-bar" data-testid="mistake">
      <p role="status">
        {hasParted && <b>{text.parted} </b>}
        {job.value === null && <b>{text.agree} </b>}
        {lesson.words().strategies[mistake]?.note}
      </p>
      {isWanted && <JobStatus job={job} />}
      <Button onClick={() => showCounterexample(lesson, mistake)}>{text.counterexample}</Button>
      <Button onClick={jump} disabled={job.value === null}>
        {text.part}
      </Button>
    </div>
  );
}
