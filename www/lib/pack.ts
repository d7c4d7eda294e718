const MAX_SIDE = 1000;
let scratch = new Int32Array(0);

const isRow = (row: unknown): row is ArrayLike<unknown> =>
  Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);

/** Rust reads only arrays. Of a row that is too long, it needs only the length. */
function plain(rows: unknown[], height: unknown): unknown {
  const copy = (row: unknown) =>
    !isRow(row) || Array.isArray(row)
      ? row
      : row.length > MAX_SIDE
        ? Array(row.length)
        : Array.from(row);
  const land = rows.slice(0, MAX_SIDE).map(copy);
  land.length = rows.length;
  return { land, height };
}

/**
 * Packs the rows of a `land` into one typed array, which crosses into wasm in one copy. Anything
 * irregular is passed on as it is, for Rust to say what is wrong.
 */
export function packed(input: unknown): unknown {
  const { land, height } = (input ?? {}) as { land?: unknown; height?: unknown };
  if (!Array.isArray(land)) return input;
  const cols = isRow(land[0]) ? land[0].length : 0;
  const count = land.length * cols;
  if (count === 0 || land.length > MAX_SIDE || cols > MAX_SIDE) return plain(land, height);
  if (scratch.length < count) scratch = new Int32Array(count);
  for (let row = 0; row < land.length; row++) {
    if (!packRow(land[row], cols, row * cols)) return plain(land, height);
  }
  return { cells: scratch.subarray(0, count), cols, height };
}

function packRow(row: unknown, cols: number, start: number): boolean {
  if (!isRow(row) || row.length !== cols) return false;
  const cells = scratch;
  for (let col = 0; col < cols; col++) {
    const cell: unknown = row[col];
    if (typeof cell !== "number" || (cell | 0) !== cell) return false;
    cells[start + col] = cell;
  }
  return true;
}
