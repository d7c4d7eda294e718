// Template tags that format numbers and make the words around a value agree with it.

type Value = string | number;

/** With commas. `Intl` would do, but takes tens of milliseconds to start. */
export const figure = (value: Value): string =>
  typeof value === "number"
    ? String(Number(value.toFixed(3))).replace(/\B(?=(\d{3})+\b)/g, ",")
    : value;

const fill =
  (agree: (after: string, value: Value) => string) =>
  ([first = "", ...rest]: TemplateStringsArray, ...values: Value[]): string =>
    first + values.map((value, at) => figure(value) + agree(rest[at] ?? "", value)).join("");

/** `(s)` after a value is dropped for 1, and is a plain `s` otherwise. */
export const english = fill((after, value) => after.replaceAll("(s)", value === 1 ? "" : "s"));

const RIEUL = 8;

/** How the value ends when read aloud in Korean. */
function lastSound(value: Value): "vowel" | "rieul" | "consonant" {
  const spoken = String(value).replace(/[^0-9A-Za-z가-힣]+$/, "");
  const last = spoken.slice(-1).toUpperCase();
  if (/[가-힣]/.test(last)) {
    const final = (last.charCodeAt(0) - 0xac00) % 28;
    return final === 0 ? "vowel" : final === RIEUL ? "rieul" : "consonant";
  }
  // Of the names for round numbers, only 조 ends in a vowel.
  if (/[1-9]0{12,15}$/.test(spoken)) return "vowel";
  return /[LR178]/.test(last) ? "rieul" : /[MN036]/.test(last) ? "consonant" : "vowel";
}

/** A particle written `은(는)` straight after a value takes the form that fits the value. */
export const korean = fill((after, value) =>
  after.replace(/^(['’]?)([가-힣]{1,3})\(([가-힣]{1,2})\)/, (_, quote, closed, open) => {
    const sound = lastSound(value);
    const isOpen = sound === "vowel" || (sound === "rieul" && closed.startsWith("으"));
    return quote + (isOpen ? open : closed);
  }),
);

/** Letters as a list: `A, B, C`. */
export const listed = (letters: string): string => [...letters].join(", ");
