const PEOPLE = "ACFJMNRT";

function solution(n, data) {
  const line = [];
  const visited = Array(PEOPLE.length).fill(false);
  let count = 0;

  function holds(condition) {
    const a = line.indexOf(condition[0]);
    const b = line.indexOf(condition[2]);
    const between = Math.abs(a - b) - 1;
    const gap = Number(condition[4]);
    if (condition[3] === "=") return between === gap;
    return condition[3] === "<" ? between < gap : between > gap;
  }

  function meetsAll() {
    for (let i = 0; i < n; i++) {
      if (holds(data[i])) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }

  function place() {
    if (line.length === PEOPLE.length) {
      if (meetsAll()) count++; //@ Counted
      return;
    }
    for (let i = 0; i < PEOPLE.length; i++) {
      if (visited[i]) continue;
      visited[i] = true;
      line.push(PEOPLE[i]); //@ Placed Opened
      place();
      line.pop(); //@ Left
      visited[i] = false;
    }
  }

  place(); //@ Began
  return count; //@ Finished
}
