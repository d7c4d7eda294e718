const isTile = (cell) => cell >= "A" && cell <= "Z";

function takeSmallest(letters) {
  const letter = [...letters].sort()[0];
  letters.delete(letter);
  return letter;
}

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const tiles = new Map();
  let order = "";
  const due = new Set(), free = new Set();
  // For a blocked pair, the letters in its way.
  const waits = new Map();

  // Returns the first thing that the path meets.
  function follow(letter, acrossFirst) {
    let [[r, c], [r2, c2]] = tiles.get(letter);
    while (true) {
      if (c !== c2 && (acrossFirst || r === r2)) {
        c += Math.sign(c2 - c);
      } else {
        r++;
      }
      if (grid[r][c] !== ".") return grid[r][c];
    }
  }

  function test(letter) {
    const [[r, c], [r2, c2]] = tiles.get(letter);
    const paths = r === r2 || c === c2 ? 1 : 2;
    const blockers = new Set();
    for (let path = 0; path < paths; path++) {
      const met = follow(letter, path === 0);
      if (met === letter) {
        free.add(letter); //@ PairFound
        return;
      }
      blockers.add(met); //@ RayBlocked
    }
    blockers.delete("*"); // A wall never goes.
    waits.set(letter, blockers); //@ Waiting
  }

  function erase(letter) {
    for (const [r, c] of tiles.get(letter)) grid[r][c] = ".";
  }

  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      const letter = grid[r][c];
      if (tiles.has(letter)) {
        tiles.get(letter).push([r, c]);
        due.add(letter); //@ Located
      } else if (isTile(letter)) {
        tiles.set(letter, [[r, c]]);
      }
    }
  }

  while (order.length < tiles.size) { //@ Round
    while (due.size > 0) test(takeSmallest(due));
    if (free.size === 0) return "IMPOSSIBLE"; //@ Stuck
    const gone = takeSmallest(free);
    order += gone;
    erase(gone); //@ Removed
    for (const letter of [...waits.keys()].sort()) {
      if (!waits.get(letter).has(gone)) continue;
      waits.delete(letter);
      due.add(letter); //@ Woken
    }
  }
  return order; //@ Cleared
}
