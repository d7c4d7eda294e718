import type { Point } from "../lib/index.js";
import { catalogue } from "./catalogue.js";

/** A cell as people count it, from 1. */
export const place = (point: Point): string => placeWords()(point.row + 1, point.col + 1);

const placeWords = catalogue(
  (row: number, column: number) => `row ${row}, column ${column}`,
  (row, column) => `${row}행 ${column}열`,
);
