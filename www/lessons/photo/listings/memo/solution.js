const PEOPLE = "ACFJMNRT";

function holds(condition, between) {
  const gap = Number(condition.slice(4));
  if (condition[3] === "=") return between === gap;
  return condition[3] === "<" ? between < gap : between > gap;
}

const anySeats = () =>
  Array(PEOPLE.length).fill((1 << PEOPLE.length) - 1);

// Bit k of rules[a][b]: k people may stand between them.
function rulesOf(data) {
  const rules = Array.from(PEOPLE, anySeats);
  for (let i = 0; i < PEOPLE.length; i++) rules[i][i] = 0;
  for (const condition of data) {
    const a = PEOPLE.indexOf(condition[0]);
    const b = PEOPLE.indexOf(condition[2]);
    for (let k = 0; k < PEOPLE.length; k++) {
      if (!holds(condition, k)) rules[a][b] &= ~(1 << k);
    }
    rules[b][a] = rules[a][b];
  }
  return rules;
}

const after = (seats, rule) =>
  seats.map((own, i) => (own >> 1) & rule[i]);

function solution(n, data) {
  const visited = Array(PEOPLE.length).fill(false);
  let line = "";
  const rules = rulesOf(data);
  const memo = new Map();
  let count = 0; //@ Began

  // One of its two has this seat; -1 if both wait.
  function couldMeet(condition, seat) {
    const least = seat < 0 ? 0 : line.length - seat - 1;
    const first = seat < 0 ? line.length : seat;
    const most = PEOPLE.length - first - 2;
    for (let between = least; between <= most; between++) {
      if (holds(condition, between)) return true;
    }
    return false;
  }

  function isHopeful() {
    for (const condition of data) {
      const a = line.indexOf(condition[0]);
      const b = line.indexOf(condition[2]);
      const seat = Math.max(a, b);
      if (a < 0 || b < 0) {
        if (!couldMeet(condition, seat)) return false; //@ Doomed
      } else if (seat === line.length - 1) {
        const between = Math.abs(a - b) - 1;
        if (holds(condition, between)) continue; //@ Met
        return false; //@ Cut
      }
    }
    return true;
  }

  // Bit k of seats[i]: i may stand k seats further on.
  function place(seats) {
    if (line.length === PEOPLE.length) {
      count++; //@ Counted
      return;
    }
    for (let i = 0; i < PEOPLE.length; i++) {
      if (!visited[i] && seats[i] === 0) return; //@ Cornered
    }
    const key = seats.join();
    if (memo.has(key)) {
      const ways = memo.get(key);
      count += ways; //@ Recalled
      return;
    }
    const before = count;
    for (let i = 0; i < PEOPLE.length; i++) {
      if (visited[i]) continue;
      const person = PEOPLE[i];
      visited[i] = true;
      line += person; //@ Placed Opened
      if (isHopeful()) place(after(seats, rules[i]));
      line = line.slice(0, -1); //@ Left
      visited[i] = false;
    }
    if (line === "") return;
    const ways = count - before;
    memo.set(key, ways); //@ Stored
  }

  place(anySeats());
  return count; //@ Finished
}
