import type { ComponentChildren } from "preact";
import { hiddenPanels, presenting } from "../platform/settings.js";

/** Whether a panel is on show; only the presenter view puts any away. */
export const isShown = (panel: string): boolean =>
  !presenting.value || !hiddenPanels.value.includes(panel);

/** The column with the stage, and the panels beside it. */
export function Layout(props: {
  children: ComponentChildren;
  side?: ComponentChildren;
  class?: string;
}) {
  return (
    <div class={`layout ${props.class ?? ""}`}>
      <div class="centre">{props.children}</div>
      <div class="side">{props.side}</div>
    </div>
  );
}
