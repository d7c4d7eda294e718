// What Check my code keeps: the solutions in each tab, the language in use, and pasted output.

import { signal } from "@preact/signals";
import { Drafts } from "../../platform/drafts.js";
import { CHECK_LANGUAGES, type CheckLanguage } from "../../platform/link.js";
import { asText, browser, oneOf, tab } from "../../platform/storage.js";

export const checkLanguage = {
  recall: (): CheckLanguage =>
    oneOf(CHECK_LANGUAGES, browser.recall("check-language")) ?? "javascript",
  store: (language: CheckLanguage): void => browser.store("check-language", language),
};

/** While the input box is on show beside the code, a text file is an input and not a solution. */
export const isChoosingInput = signal(false);

export function pastedOutput(lesson: string) {
  const key = `output:${lesson}`;
  const text = signal(asText(tab.recall(key)) ?? "");
  function write(pasted: string): void {
    text.value = pasted;
    tab.store(key, pasted || undefined);
  }
  return { text, write };
}

const withoutSpace = (text: string): string => text.replace(/\s/g, "");

/** A tab starts with the solution last written in any, and from then on has its own. */
export class Solution {
  readonly drafts;
  /** Nothing, until the user has written some. */
  readonly text;

  constructor(lesson: string, language: CheckLanguage) {
    const ending = language === "javascript" ? "" : `:${language}`;
    this.drafts = new Drafts(`solution:${lesson}${ending}`);
    const { key, latest } = this.drafts;
    this.text = signal(asText(tab.recall(key)) || latest || undefined);
    tab.store(key, this.text.peek());
  }

  /** Text that says no more than the `starter` is not worth keeping. */
  write(text: string, starter = ""): void {
    const isOwn = withoutSpace(text) !== withoutSpace(starter);
    this.text.value = text;
    tab.store(this.drafts.key, isOwn ? text : undefined);
    if (isOwn) this.drafts.keep(text);
  }

  /** What was just written belongs elsewhere, so the solution before it comes back. */
  withdraw(): void {
    this.drafts.withdraw();
    const isOwn = this.drafts.latest !== this.text.peek();
    this.text.value = (isOwn && this.drafts.latest) || undefined;
    tab.store(this.drafts.key, this.text.peek());
  }

  /** The text before stays among the drafts, however like this one it is. */
  replace(text: string): void {
    this.drafts.endRun();
    this.write(text);
  }
}
