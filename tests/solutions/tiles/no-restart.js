// Wrong: carries on through the alphabet after a removal.
function solution(_m, n, board) {
  const cells = [...board.join("")];
  const walk = (from, to, step) => {
    for (let at = Math.min(from, to); at <= Math.max(from, to); at += step) {
      if (cells[at] !== "." && cells[at] !== cells[from] && cells[at] !== cells[to]) return false;
    }
    return true;
  };
  let order = "";
  for (let before = -1; before < order.length; ) {
    before = order.length;
    for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
      const [a, b] = [cells.indexOf(letter), cells.lastIndexOf(letter)];
      if (a < 0) continue;
      const across = (b % n) - (a % n);
      const via = (corner, one, other) =>
        [".", letter].includes(cells[corner]) && walk(one, corner, 1) && walk(corner, other, n);
      if (!via(a + across, a, b) && !via(b - across, b, a)) continue;
      cells[a] = ".";
      cells[b] = ".";
      order += letter;
    }
  }
  return /[A-Z]/.test(cells.join("")) ? "IMPOSSIBLE" : order;
}
