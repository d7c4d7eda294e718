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

  function meetsAll() {
    for (let i = 0; i < n; i++) {
      const condition = data[i];
      const a = line.indexOf(condition[0]);
      const b = line.indexOf(condition[2]);
      const between = Math.abs(a - b) - 1;
      if (holds(condition, between)) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }

  function place() {
    if (line.length === PEOPLE.length) {
      if (!meetsAll()) return;
      count++; //@ Counted
      return;
    }
    for (let i = 0; i < PEOPLE.length; i++) {
      if (visited[i]) continue;
      const person = PEOPLE[i];
      visited[i] = true;
      line += person; //@ Placed Opened
      place();
      line = line.slice(0, -1); //@ Left
      visited[i] = false;
    }
  }

  place();
  return count; //@ Finished
}
