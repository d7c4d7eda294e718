import { Buttons, keysOf, Slider, SpeedMenu } from "../../player/controls.js";
import { Position } from "../../player/Position.js";
import { Button } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { figure } from "../../words/grammar.js";
import { words } from "../../words/index.js";
import type { Reel } from "./reel.js";
import { replayWords } from "./words.js";

/** The usual transport, and a debugger's three moves. */
export function Controls({ reel }: { reel: Reel }) {
  const moves = [
    { id: "overBack", key: "B", isOff: reel.isAtStart, act: () => reel.over(false) },
    { id: "over", key: "N", isOff: reel.isAtEnd, act: () => reel.over(true) },
    { id: "out", key: "O", isOff: reel.isAtEnd || reel.isAtStart, act: () => reel.out() },
  ] as const;
  useKeys({ ...keysOf(reel), ...Object.fromEntries(moves.map(({ key, act }) => [key, act])) });
  const { length, proof } = reel.opened;
  const [{ position }, { transport }] = [reel.still, words()];
  return (
    <section class="transport card" aria-label={transport.label}>
      <Slider
        playable={reel}
        from={0}
        to={length}
        position={position}
        text={transport.position(position, figure(length))}
      >
        <div class="marks" aria-hidden="true">
          {proof && <i class="flawed" style={`left:${(100 * proof.position) / length}%`} />}
        </div>
      </Slider>
      <div class="row">
        <Buttons playable={reel} />
        {moves.map(({ id, key, isOff, act }) => (
          <Button key={id} disabled={isOff} onClick={act}>
            {replayWords()[id]} <kbd>{key}</kbd>
          </Button>
        ))}
        <SpeedMenu speed={reel.speed} />
        <Position
          playable={reel}
          position={position}
          length={figure(length)}
          data-position={position}
          data-length={length}
        />
      </div>
    </section>
  );
}
