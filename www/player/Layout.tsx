import type { ComponentChildren } from "preact";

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
