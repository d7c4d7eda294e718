// Puts a print beside each marked line of a listing, and changes nothing else.

export const MARK = / +(?:\/\/|#)@ (.*)/;
const JUMP = /^( *)(if \(.*\) )?((?:return|continue|break)\b.*)$/;

function withProbe(code, probe, language) {
  const [, indent, guard, jump] = code.match(JUMP) ?? code.match(/^( *)/);
  if (language === "python") {
    if (jump) return `${indent}${probe}\n${code}`;
    return `${code}\n${indent}${code.endsWith(":") ? "    " : ""}${probe}`;
  }
  if (jump) return `${indent}${guard ?? ""}{ ${probe}; ${jump} }`;
  if (/^ *(if|for|while) .*;$/.test(code)) throw new Error(`No place for a probe in: ${code}`);
  return `${code} ${probe};`;
}

/**
 * A marked line prints its mark and the variables `namesAt(mark)`. It does so after it has run,
 * before it jumps, or on entering the block that it opens.
 */
export function instrument(listing, language, namesAt) {
  const probed = (line) => {
    const [code, mark] = line.split(MARK);
    if (!mark) return line;
    const call = language === "java" ? "Main.probe" : "probe";
    return withProbe(code, `${call}(${[`"${mark}"`, ...namesAt(mark)].join(", ")})`, language);
  };
  return listing.split("\n").map(probed).join("\n");
}
