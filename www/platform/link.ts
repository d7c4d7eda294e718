// The link format: `#/LESSON?name=value&…`. docs/formats.md describes each parameter.

export const LINK_VERSION = 1;
/** Chat programs and mail cut links that are longer than this. */
export const LONGEST_LINK = 8000;

/** The addresses that are no lesson, beside the home page. */
export const PAGES = ["teach", "deck", "homework", "results"] as const;

/** In the order written. `step` is last, so a link that ends in its input has been cut off. */
const NAMES = [
  ...["v", "mode", "strategy", "vs", "level", "speed", "view", "places", "lang"],
  ...["code", "report", "recording", "moment"],
  ...["chapter", "beat", "at", "atview", "atlevel", "atspeed"],
  ...["ask", "seed", "picks", "question"],
  ...["deck", "slide", "ready", "set"],
  ...["embed", "from", "to", "loop", "autoplay"],
  ...["case", "kept", "gen", "z", "input", "vstep", "step"],
] as const;

export type Params = Partial<Record<(typeof NAMES)[number], string>>;

export interface Link {
  lesson: string;
  params: Params;
  isCut?: boolean;
}

export const MODES = ["learn", "watch", "predict", "play", "check"] as const;
export type Mode = (typeof MODES)[number];

export const CHECK_LANGUAGES = ["java", "cpp", "python", "javascript"] as const;
export type CheckLanguage = (typeof CHECK_LANGUAGES)[number];

/** The known parameters in `entries`. */
export const knownParams = (entries: Iterable<[string, unknown]>): Params =>
  Object.fromEntries(
    [...entries]
      .filter(([name, value]) => NAMES.some((known) => known === name) && value !== undefined)
      .map(([name, value]) => [name, String(value)]),
  );

export function readLink(hash: string): Link {
  const [, lesson = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const params = knownParams(new URLSearchParams(query));
  return { lesson, params, isCut: /^v=\d+&(.*&)?(input|gen)=[^&]*$/s.test(query) };
}

/** Also escapes what would end a link in a chat or in Markdown. */
const escaped = (value: string): string =>
  new URLSearchParams({ value }).toString().slice(6).replace(/\+/g, "%20").replace(/\*/g, "%2A");

export function writeLink(lesson: string, params: Params = {}): string {
  const query = NAMES.flatMap((name) => {
    const value = params[name];
    return value === undefined ? [] : `${name}=${escaped(value)}`;
  });
  return `#/${lesson}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/** A link that names a moment means the same for everyone. Any other goes on with the user's work. */
export const namesMoment = (params: Params): boolean =>
  ["step", "input", "z", "gen", "kept"].some((name) => name in params);

/** A whole number from 0, or nothing. */
export const wholeNumber = (text?: string): number | undefined =>
  /^\d+$/.test(text ?? "") ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) : undefined;
