// What a recorded run came to, and where it first goes wrong.

import {
  headingOf,
  shownAnswer,
  shownReturn,
  whatHappened,
} from "../../check/sentences/describe.js";
import { Button } from "../../ui/controls.js";
import { tell } from "../../words/catalogue.js";
import { sentences } from "../check/words.js";
import type { Reel } from "./reel.js";
import { replayWords } from "./words.js";

export function Findings({ reel, isBeyondJudge }: { reel: Reel; isBeyondJudge: boolean }) {
  const { outcome, expected, isRight, proof, stop, length } = reel.opened;
  const text = replayWords();
  const yours = shownReturn(outcome);
  const said = [
    yours === undefined
      ? text.noAnswer(headingOf({ verdict: "unusable", outcome }, sentences()))
      : isRight
        ? text.right(yours)
        : text.wrong(yours, shownAnswer(expected)),
    ...whatHappened(outcome, sentences()),
    isBeyondJudge && !isRight && text.beyondJudge,
    stop !== "finished" && text.stopped[stop](length),
  ];
  return (
    <div class="findings">
      <p data-testid="outcome" data-value={outcome.kind}>
        <b class={isRight ? "good" : "bad"}>{isRight ? "✓" : "✕"}</b>{" "}
        {said.filter(Boolean).join(" ")}
      </p>
      {proof ? (
        <p class="flaw" data-testid="flaw" data-value={proof.flaw.kind} data-line={proof.line}>
          <Button onClick={() => reel.seek(proof.position)}>{text.toFlaw(proof.line)}</Button>{" "}
          {text.variable} <code>{proof.flaw.variable}</code>
          {tell(text.flaws, "kind", proof.flaw, undefined)}
        </p>
      ) : (
        !isRight && (
          <p class="remark" data-testid="no-flaw">
            {text.unproved}
          </p>
        )
      )}
    </div>
  );
}

/** The step on show, in a sentence. */
export function Narration({ reel }: { reel: Reel }) {
  const { kind, line, stack, variables, isReturning, result } = reel.still;
  const { outcome, stop } = reel.opened;
  const text = replayWords();
  const name = stack[0]?.name ?? "";
  const changed = variables.filter(({ isChanged, isAlias }) => isChanged && !isAlias);
  const changes = changed
    .slice(0, 4)
    .map(({ name, json, text }) => (json ? `${name} = ${text}` : name));
  const yours = shownReturn(outcome);
  const said = [
    text.steps[kind](line, name),
    kind !== "call" &&
      changes.length > 0 &&
      text.changes(changes.join(", ") + (changed.length > 4 ? ", …" : "")),
    isReturning && text.returns(name, result),
    reel.isAtEnd && stop !== "finished" && text.lastRecorded,
    ...(reel.isAtEnd && stop === "finished" ? whatHappened(outcome, sentences()) : []),
  ];
  return (
    <p class="narration" data-testid="narration" aria-live={reel.playing.value ? "off" : "polite"}>
      {said.filter(Boolean).join(" ")}{" "}
      {reel.isAtEnd && outcome.kind === "returned" && (
        <span
          class={reel.opened.isRight ? "answer good" : "answer bad"}
          data-testid="answer"
          data-value={outcome.text}
        >
          {text.yours} <b>{yours}</b>
        </span>
      )}
    </p>
  );
}
