import { catalogue } from "../../words/catalogue.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const words = catalogue(en, ko);
