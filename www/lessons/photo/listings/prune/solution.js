const PEOPLE = "ACFJMNRT";

function holds(condition, between) {
  const gap = Number(condition.slice(4));
  if (condition[3] === "=") return between === gap;
  return condition[3] === "<" ? between < gap : between > gap;
}

function solution(n, data) {
  const visited = Array(PEOPLE.length).fill(false);
  let line = "";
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

  function place() {
    if (line.length === PEOPLE.length) {
      count++; //@ Counted
      return;
    }
    for (let i = 0; i < PEOPLE.length; i++) {
      if (visited[i]) continue;
      const person = PEOPLE[i];
      visited[i] = true;
      line += person; //@ Placed Opened
      if (isHopeful()) place();
      line = line.slice(0, -1); //@ Left
      visited[i] = false;
    }
  }

  place();
  return count; //@ Finished
}
