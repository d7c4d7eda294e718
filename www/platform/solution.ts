// What Check my code keeps: the solution in each tab, and the language that it is in.

import { signal } from "@preact/signals";
import { Drafts } from "./drafts.js";
import { asText, browser, oneOf, tab } from "./storage.js";

export const CHECK_LANGUAGES = ["javascript", "java", "cpp", "python"] as const;
export type CheckLanguage = (typeof CHECK_LANGUAGES)[number];

export const checkLanguage = {
  recall: (): CheckLanguage =>
    oneOf(CHECK_LANGUAGES, browser.recall("check-language")) ?? "javascript",
  store: (language: CheckLanguage): void => browser.store("check-language", language),
};

const withoutSpace = (text: string): string => text.replace(/\s/g, "");

/** A tab starts with the solution last written in any, and from then on has its own. */
export class Solution {
  readonly drafts;
  /** Nothing, until the user has written some. */
  readonly text;

  constructor(lesson: string) {
    this.drafts = new Drafts(`solution:${lesson}`);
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

  /** The text before stays among the drafts, however like this one it is. */
  replace(text: string): void {
    this.drafts.endRun();
    this.write(text);
  }
}
