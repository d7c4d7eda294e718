import { useId, useState } from "preact/hooks";
import { deckWords } from "./words.js";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  most: number;
  /** Without it, the field holds one line. */
  rows?: number;
  onChange(value: string): void;
}

/** A text field that keeps too long a text on show and says so, where `maxlength` would cut a paste. */
export function Limited({ label, placeholder, value, most, rows, onChange }: Props) {
  const [long, setLong] = useState<string>();
  const id = useId();
  const field = {
    "aria-label": label,
    "aria-invalid": long !== undefined,
    "aria-describedby": long && id,
    placeholder,
    value: long ?? value,
    onInput({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) {
      setLong(typed.length > most ? typed : undefined);
      if (typed.length <= most) onChange(typed);
    },
  };
  return (
    <>
      {rows ? <textarea rows={rows} {...field} /> : <input type="text" {...field} />}
      {long && (
        <p id={id} class="error" role="alert" data-testid="error">
          {deckWords().overLimit(long.length, most)}
        </p>
      )}
    </>
  );
}
