import { useState } from "preact/hooks";
import { isMistake } from "../kit/facts.js";
import { JobStatus, useJob } from "../kit/jobs/useJob.js";
import { isPhone, presenting } from "../platform/settings.js";
import { Busy, Button, Select } from "../ui/controls.js";
import { IconButton } from "../ui/Icon.js";
import { useKeys } from "../ui/keys.js";
import { figure } from "../words/grammar.js";
import { words } from "../words/index.js";
import { Position } from "./Position.js";
import { type Dials, type Playback, RATES } from "./playback.js";
import { Scrubber } from "./Scrubber.js";

const END = Number.POSITIVE_INFINITY;

/** Lets a mode take over a clicker's keys. */
export interface Paging {
  next(): void;
  previous(): void;
}

function useTransportKeys(playback: Playback, paging?: Paging): void {
  const { level } = playback.dials;
  useKeys({
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    PageUp: paging?.previous ?? (() => playback.step(-1)),
    PageDown: paging?.next ?? (() => playback.step(1)),
    Home: () => playback.seek(0),
    End: () => playback.seek(END),
    " ": () => playback.toggle(),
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
      <Select
        label={transport.speed}
        value={String(speed.value)}
        options={{ whole: transport.whole }}
        onChange={(chosen) => (speed.value = chosen === "whole" ? chosen : Number(chosen))}
      >
        {RATES.map((rate) => (
          <option key={rate} value={rate}>
            {transport.rate(rate)}
          </option>
        ))}
      </Select>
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

export function Transport({
  playback,
  compact,
  paging,
}: {
  playback: Playback;
  compact?: boolean;
  paging?: Paging;
}) {
  useTransportKeys(playback, paging);
  const { leader, lesson, isAtStart, isAtEnd } = playback;
  const { transport } = words();
  const horizon = leader.horizon.value;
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
          <span class="buttons">
            <IconButton
              icon="first"
              label={transport.first}
              disabled={isAtStart}
              onClick={() => playback.seek(0)}
            />
            <IconButton
              icon="back"
              label={transport.back}
              disabled={isAtStart}
              onClick={() => playback.step(-1)}
            />
            <IconButton
              primary
              icon={isPlaying ? "pause" : "play"}
              label={isPlaying ? transport.pause : transport.play}
              onClick={() => playback.toggle()}
            />
            <IconButton
              icon="forward"
              label={transport.forward}
              disabled={isAtEnd}
              onClick={() => playback.step(1)}
            />
            <IconButton
              icon="last"
              label={transport.last}
              disabled={isAtEnd}
              onClick={() => playback.seek(END)}
            />
            {!compact && (
              <IconButton
                icon="skip"
                label={lesson.words().skip}
                disabled={isAtEnd}
                onClick={() => playback.drive((track) => track.skip())}
              />
            )}
          </span>
          {!isPhone.value && dials}
          <Position playback={playback} length={length} />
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
