import { catalogue } from "./catalogue.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

/** The words that every lesson shares. */
export const words = catalogue(en, ko);
