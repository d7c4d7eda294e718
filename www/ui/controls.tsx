// Small form controls that every part of the page uses.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../words/index.js";
import { IconButton } from "./Icon.js";
import { isPointerInUse } from "./keys.js";
import { notify } from "./notices.js";

interface ButtonProps {
  onClick(): void;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, primary, pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={({ currentTarget: { form } }) =>
        disabled || form?.reportValidity() === false || onClick()
      }
    >
      {children}
    </button>
  );
}

/** Fields and the buttons that use them. No button acts while a field shows a refused value. */
export function Fields({ children }: { children: ComponentChildren }) {
  return <form onSubmit={(event) => event.preventDefault()}>{children}</form>;
}

interface SelectProps<Value extends string> {
  label: string;
  /** Whether the label is on show, and not only spoken. */
  captioned?: boolean;
  value: Value;
  /** Each value's name; or else give the options as children. */
  options?: Partial<Record<Value, string>>;
  onChange(value: Value): void;
  children?: ComponentChildren;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const select = (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => {
        // After a click, the arrow keys should step the run and not change the choice.
        if (isPointerInUse()) currentTarget.blur();
        props.onChange(currentTarget.value as Value);
      }}
    >
      {props.children}
      {Object.entries<string | undefined>(props.options ?? {}).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
  if (!props.captioned) return select;
  return (
    <span class="field">
      <span aria-hidden="true">{props.label}</span>
      {select}
    </span>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Props for a field that shows `value` whenever it is not being typed in. */
export function useField(value: string, enter: (field: HTMLInputElement) => void) {
  const ref = useRef<HTMLInputElement>(null);
  const [entries, setEntries] = useState(0);
  // Not a controlled value, because a redraw must not undo what is half typed.
  useLayoutEffect(() => {
    if (ref.current) Object.assign(ref.current, { defaultValue: value, value });
  }, [value, entries]);
  function onChange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    // In a form a refused value waits to be mended. Elsewhere it would disagree with the board.
    if (field.form && !field.reportValidity()) return;
    const refusal = `${field.labels?.[0]?.textContent}: ${field.validationMessage}`;
    if (field.validity.valid) enter(field);
    else notify({ text: () => refusal });
    setEntries(entries + 1);
  }
  return { ref, onChange };
}

/** Reports a whole number within its range; the browser explains any other. */
export function NumberField({ label, value, min, max, onChange }: NumberProps) {
  const field = useField(String(value), ({ valueAsNumber }) => onChange(valueAsNumber));
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" required min={min} max={max} {...field} />
    </label>
  );
}

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <div class="row heading">
        <h2>{props.title}</h2>
        <IconButton icon="close" label={words().close} onClick={() => dialog.current?.close()} />
      </div>
      {props.children}
    </dialog>
  );
}

/** Long work, with a way out. `share` is absent while the end is not known. */
export function Busy(props: { label: string; share?: number; onCancel(): void }) {
  return (
    <span class="row busy">
      <span>{props.label}</span>
      <progress aria-label={words().working} value={props.share} />
      <Button onClick={props.onCancel}>{words().cancel}</Button>
    </span>
  );
}

/** A box that scrolls, which the keyboard must be able to reach. */
export function Scroller(props: { label: string; class?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus a scrolling box by itself
    <section class={`scroller ${props.class ?? ""}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
