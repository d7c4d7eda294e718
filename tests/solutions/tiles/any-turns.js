// Wrong: a breadth-first search that never counts its turns.
function solution(_m, n, board) {
  let text = board.map((row) => `${row}*`).join("");
  const reaches = (letter) => {
    const seen = new Set([text.indexOf(letter)]);
    for (const at of seen) {
      for (const next of [at + 1, at - 1, at + n + 1, at - n - 1]) {
        if (text[next] === "." || text[next] === letter) seen.add(next);
      }
    }
    return seen.has(text.lastIndexOf(letter));
  };
  for (let order = ""; ; ) {
    const letters = text.match(/[A-Z]/g);
    if (!letters) return order;
    const letter = letters.sort().find(reaches);
    if (!letter) return "IMPOSSIBLE";
    text = text.replaceAll(letter, ".");
    order += letter;
  }
}
