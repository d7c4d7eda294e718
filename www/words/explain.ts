import type { ChalkstepError, Warning } from "../lib/index.js";
import { language } from "../platform/settings.js";
import { tell } from "./catalogue.js";
import { faults, warnings } from "./faults.ko.js";
import { words } from "./index.js";

/** Whatever was thrown, in the reader's language and without its place. */
export function explain(error: unknown): string {
  const { fault, code, message } = (error ?? {}) as Partial<ChalkstepError>;
  if (fault)
    return language.value === "ko" ? tell(faults, "code", fault, undefined) : fault.message;
  const { trouble } = words();
  const known = Object.entries(trouble).find(([name]) => name === code)?.[1];
  return typeof known === "string" ? known : trouble.unexpected(message ?? String(error));
}

export const explainWarning = (warning: Warning): string =>
  language.value === "ko" ? tell(warnings, "code", warning, undefined) : warning.message;

/** An error of the page's own, which `explain` words when it is shown. */
export const trouble = (code: keyof ReturnType<typeof words>["trouble"]): Error =>
  Object.assign(new Error(code), { code });
