import { useId, useLayoutEffect, useState } from "preact/hooks";
import { deckWords } from "./words.js";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  most: number;
  /** It takes line breaks, and grows with its text. */
  isNote?: boolean;
  onChange(value: string): void;
}

/** A text field that keeps too long a text on show and says so, where `maxlength` would cut a paste. */
export function Limited({ label, placeholder, value, most, isNote, onChange }: Props) {
  const [long, setLong] = useState<string>();
  useLayoutEffect(() => setLong(undefined), [value]);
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
      {isNote ? (
        <div class="growing" data-text={field.value}>
          <textarea rows={2} {...field} />
        </div>
      ) : (
        <input type="text" {...field} />
      )}
      {long && (
        <p id={id} class="error" role="alert" data-testid="error">
          {deckWords().overLimit(long.length, most)}
        </p>
      )}
    </>
  );
}
