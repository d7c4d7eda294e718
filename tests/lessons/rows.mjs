/** The cells of a grid, as a picture's text gives them. */
export const rowsIn = (picture) =>
  [...picture.matchAll(/Row \d+: ([^;]+)/g)].map((row) => row[1].split(" "));
