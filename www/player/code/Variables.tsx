import type { Track } from "../../kit/track.js";
import type { Playback } from "../playback.js";
import { useReadableFrame } from "../readable.js";
import { codeWords } from "./words.js";

/** Strings and collections have rows of their own, where they can be cut short. */
const isLong = (value: string) => /^["[{]/.test(value);

export function Variables({ playback, track }: { playback: Playback; track: Track }) {
  const { scene } = useReadableFrame(playback, track);
  const held = playback.lesson.variables?.(scene) ?? [];
  const row = (long: boolean) => (
    <dl class={long ? "long" : undefined}>
      {held
        .filter(([, value]) => isLong(value) === long)
        .map(([name, value], at) => (
          <div key={at}>
            <dt>{name}</dt>
            <dd title={long ? value : undefined}>{value}</dd>
          </div>
        ))}
    </dl>
  );
  return (
    <fieldset class="code-variables" aria-label={codeWords().variables}>
      {held.length > 0 ? [row(false), row(true)] : <p class="remark">{codeWords().notYet}</p>}
    </fieldset>
  );
}
