import type { Parameter } from "../suite.js";

/** The template with each `@NAME@` that `fields` has filled in. */
export const filled = (template: string, fields: Record<string, string>): string =>
  template.replace(/@([A-Z_]+)@/g, (slot, name: string) => fields[name] ?? slot);

/** A template that builds the judge's arguments has a variable named after each part. */
export const argumentSlot = (parameters: Parameter[]) => ({
  ARGUMENTS: parameters.map(({ part }) => part).join(", "),
});
