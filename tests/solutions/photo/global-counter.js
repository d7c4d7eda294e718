// Wrong from the second call on: the counter is never reset.
let answer = 0;

function solution(_n, data) {
  const grow = (line) => {
    for (const text of data) {
      const [a, b] = [line.indexOf(text[0]), line.indexOf(text[2])];
      const excess = Math.abs(a - b) - 1 - Number(text[4]);
      if (a >= 0 && b >= 0 && text[3] !== "<=>"[Math.sign(excess) + 1]) return;
    }
    if (line.length === 8) answer++;
    for (const person of "ACFJMNRT") if (!line.includes(person)) grow(line + person);
  };
  grow("");
  return answer;
}
