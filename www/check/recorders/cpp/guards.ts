// The text of the objects that tell the runtime of a variable for as long as it lives.

import { type Declared, quoted } from "./syntax.js";

/** For globals and statics. `owner` tells two of one name apart. */
export const globalGuards = (variables: Declared[], owner: string, storage = "static"): string =>
  variables
    .map(
      ({ name, at }) =>
        ` ${storage} chalkstep::Global chalkstep_${at}{${quoted(name)}, ${quoted(owner)}, ${name}};`,
    )
    .join("");

export function localGuard(
  { name, at, isReference, isBare, rank }: Declared,
  isLent: boolean,
): string {
  const traits = Object.entries({ isReference, isBare, isLent })
    .filter(([, holds]) => holds)
    .map(([trait]) => `chalkstep::${trait}`);
  const value = rank ? arrayArguments(name, rank) : name;
  return ` chalkstep::Variable chalkstep_${at}(${quoted(name)}, ${value}, ${traits.join(" | ") || 0});`;
}

/** A local array's lengths need not be constants. */
function arrayArguments(name: string, rank: number): string {
  const cell = name + "[0]".repeat(rank);
  let type = `chalkstep::typeOf<std::remove_reference_t<decltype(${cell})>>()`;
  for (let depth = rank - 1; depth >= 0; depth--)
    type = `chalkstep::sized(sizeof ${name}${"[0]".repeat(depth)}, ${type})`;
  return `${name}, ${type}, ${cell}`;
}
