const PEOPLE = "ACFJMNRT";

function holds(condition, between) {
  const gap = Number(condition.slice(4));
  if (condition[3] === "=") return between === gap;
  return condition[3] === "<" ? between < gap : between > gap;
}

function solution(n, data) {
  let count = 0;
  const line = [...PEOPLE].sort(); //@ Sorted

  function meetsAll() {
    for (let k = 0; k < n; k++) {
      const condition = data[k];
      const a = line.indexOf(condition[0]);
      const b = line.indexOf(condition[2]);
      const between = Math.abs(a - b) - 1;
      if (holds(condition, between)) continue; //@ Met
      return false; //@ Rejected
    }
    return true;
  }

  function nextPermutation() {
    let i = line.length - 2;
    while (i >= 0 && line[i] > line[i + 1]) i--;
    if (i < 0) return false; //@ Exhausted
    const pivot = line[i]; //@ Pivot
    let j = line.length - 1;
    while (line[j] < pivot) j--;
    [line[i], line[j]] = [line[j], pivot]; //@ Swapped SwappedFirst
    line.push(...line.splice(i + 1).reverse()); //@ Reversed Stayed
    return true;
  }

  do {
    if (!meetsAll()) continue;
    count++; //@ Counted
  } while (nextPermutation());
  return count; //@ Finished
}
