// The plain strategy in real languages. A comment `@ Kind` marks the line of that kind of step.

import type { Kind } from "../lib/index.js";

export interface Line {
  text: string;
  kinds: Kind[];
}

export const CODE_LANGUAGES = { py: "Python", java: "Java", cpp: "C++", js: "JavaScript" };

const FILES = import.meta.glob<string>("../lessons/*/listings/*", {
  query: "?raw",
  import: "default",
});

export async function loadListing(lesson: string, extension: string): Promise<Line[] | undefined> {
  const isWanted = (path: string) => path.includes(`/${lesson}/`) && path.endsWith(`.${extension}`);
  const source = await Object.entries(FILES).find(([path]) => isWanted(path))?.[1]();
  return source
    ?.trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text = "", marks] = line.split(/\s*(?:\/\/|#)@ /);
      return { text, kinds: (marks?.split(" ") ?? []) as Kind[] };
    });
}
