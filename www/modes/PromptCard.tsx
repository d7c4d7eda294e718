import type { ComponentChildren } from "preact";
import { Stage } from "../kit/stage/Stage.js";
import { Button } from "../ui/controls.js";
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
  return (
    <div class="lane card practice" data-tone={tone}>
      <div class="status">{status}</div>
      <Stage picture={prompt.picture} description={description} moment={moment} />
      <p class="narration" data-testid="narration" aria-live="polite">
        {prompt.text}
      </p>
      <div class="row choices">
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
