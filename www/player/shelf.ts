import { createContext } from "preact";
import type { Cover } from "../kit/lesson.js";

/** Every lesson, as the shell hands them down. */
export const Shelf = createContext<Cover[]>([]);
