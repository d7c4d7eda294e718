// Wrong: compares the distance between two seats, not the people between them.
function solution(_n, data, line = "") {
  const breaks = (text) => {
    if (!line.includes(text[0]) || !line.includes(text[2])) return false;
    const distance = Math.abs(line.indexOf(text[0]) - line.indexOf(text[2]));
    const gap = Number(text[4]);
    return text[3] !== (distance < gap ? "<" : distance > gap ? ">" : "=");
  };
  if (data.some(breaks)) return 0;
  let count = line.length === 8 ? 1 : 0;
  for (const next of "ACFJMNRT") if (!line.includes(next)) count += solution(0, data, line + next);
  return count;
}
