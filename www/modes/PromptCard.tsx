import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Stage } from "../kit/stage/Stage.js";
import { Button } from "../ui/controls.js";
import { useInView } from "../ui/inView.js";
import "./modes.css";
import type { Prompt } from "../kit/practice.js";

interface Props {
  prompt: Prompt;
  status: string;
  description: string;
  /** Motion starts again whenever this changes. */
  moment?: unknown;
  tone?: "good" | "bad";
  /** Buttons that follow the prompt's own. */
  children?: ComponentChildren;
}

/** A stage that the learner acts on, with what is being asked of them. */
export function PromptCard({ prompt, status, description, moment, tone, children }: Props) {
  const [card, sentence] = [useRef<HTMLDivElement>(null), useRef<HTMLParagraphElement>(null)];
  // A second press of Hint changes nothing, and should still lead back to the hint.
  const [presses, setPresses] = useState(0);
  // The sentence comes last, so that it wins where the card is taller than the screen.
  useInView([card, sentence], [moment, prompt.text, presses]);
  return (
    <div ref={card} class="lane card practice" data-tone={tone}>
      <div class="status">{status}</div>
      <Stage
        picture={prompt.picture}
        description={description}
        moment={moment}
        reminder={presses}
      />
      <p ref={sentence} class="narration" data-testid="narration" aria-live="polite">
        {prompt.text}
      </p>
      {/* biome-ignore lint/a11y: it only hears the clicks of its own buttons */}
      <div class="row choices" onClick={() => setPresses(presses + 1)}>
        {prompt.choices?.map(({ label, pick }, at) => (
          <Button key={at} onClick={pick}>
            {label}
          </Button>
        ))}
        {children}
      </div>
    </div>
  );
}
