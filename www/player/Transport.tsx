import { useState } from "preact/hooks";
import { isMistake } from "../kit/facts.js";
import { JobStatus, useJob } from "../kit/jobs/useJob.js";
import { isPhone, presenting } from "../platform/settings.js";
import { Busy, Button, Select } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { useKeys } from "../ui/keys.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import { Buttons, END, keysOf, SpeedMenu } from "./controls.js";
import { Position } from "./Position.js";
import type { Dials, Playback } from "./playback.js";
import { Scrubber } from "./Scrubber.js";

function useTransportKeys(playback: Playback): void {
  const { level } = playback.dials;
  useKeys({
    ...keysOf(playback),
    S: () => playback.drive((leader) => leader.skip()),
    1: () => (level.value = "detail"),
    2: () => (level.value = "decision"),
    3: () => (level.value = "phase"),
  });
}

function DialControls({ dials: { level, speed } }: { dials: Dials }) {
  const { transport } = words();
  return (
    <>
      <Select
        label={transport.level}
        value={level.value}
        options={transport.levels}
        onChange={(chosen) => (level.value = chosen)}
      />
      <SpeedMenu speed={speed} />
    </>
  );
}

/** Jumps to the end where that is near and right; otherwise asks the tuned solver. */
function ShowAnswer({ playback }: { playback: Playback }) {
  const { lesson, main } = playback;
  const [askedOf, setAskedOf] = useState<Playback>();
  const job = useJob("solve", askedOf === playback ? [lesson.id, main.input] : undefined);
  const { transport } = words();
  function show() {
    const isKnown = main.horizon.value.answer !== undefined;
    if (isKnown) playback.seek(END);
    if (isKnown && !isMistake(lesson, main.strategy)) return;
    setAskedOf(playback);
    job.restart();
  }
  if (job.state === "running" || job.state === "failed") return <JobStatus job={job} />;
  if (job.value === undefined) return <Button onClick={show}>{transport.showAnswer}</Button>;
  return (
    <span class="answer good" role="status" data-testid="tuned-answer" data-value={job.value}>
      {transport.rightAnswer} <b>{figure(job.value)}</b>
    </span>
  );
}

export function Transport({ playback, compact }: { playback: Playback; compact?: boolean }) {
  useTransportKeys(playback);
  const { main, leader, lesson, isAtEnd } = playback;
  const { transport } = words();
  const [horizon, own] = [leader.horizon.value, main.horizon.value];
  const length = figure(horizon.position) + (horizon.answer === undefined ? "+" : "");
  const isPlaying = playback.playing.value;
  const waiting = playback.tracks.find((track) => track.goal.value && !isPlaying);
  const dials = !compact && !presenting.value && (
    <div class="row dials">
      <DialControls dials={playback.dials} />
      <ShowAnswer playback={playback} />
    </div>
  );
  return (
    <>
      <section class="transport card" aria-label={transport.label}>
        <Scrubber playback={playback} text={transport.position(leader.scene.position, length)} />
        <div class="row">
          <Buttons playable={playback}>
            {!compact && (
              <IconButton
                icon="skip"
                label={lesson.words().skip}
                disabled={isAtEnd}
                onClick={() => playback.drive((track) => track.skip())}
              />
            )}
          </Buttons>
          {!isPhone.value && dials}
          <Position
            playable={playback}
            position={leader.scene.position}
            length={length}
            data-position={main.scene.position}
            data-length={own.answer === undefined ? undefined : own.position}
          />
        </div>
        {waiting && (
          <Busy
            label={transport.running(waiting.horizon.value.position)}
            onCancel={() => playback.pause()}
          />
        )}
        {horizon.settled && horizon.answer === undefined && (
          <p class="remark" data-testid="too-long">
            {transport.tooLong(horizon.position)}
          </p>
        )}
      </section>
      {isPhone.value && dials}
    </>
  );
}
