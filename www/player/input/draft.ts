import { recall, store } from "../../platform/storage.js";

/** The text last typed or drawn for a lesson. */
export const draftOf = (lesson: string): string => recall(`draft:${lesson}`, "");
export const keepDraft = (lesson: string, text: string): void => store(`draft:${lesson}`, text);
