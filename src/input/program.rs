//! Finds the functions of a program, whose bodies hold no cases unless they test the solution.

use super::lex::{count, has_any};
use super::terms::mentions;

/// Whether the start of `text` has one of `signs`.
pub(super) fn shows(text: &str, signs: &str) -> bool {
    let end = (0..=text.len().min(1 << 16)).rfind(|&at| text.is_char_boundary(at));
    mentions(&text[..end.unwrap_or(0)], signs)
}

/// Whether `text` is a program even if it defines no function.
pub(super) fn is_script(text: &str) -> bool {
    shows(text, "input() sys.stdin /dev/stdin")
}

/// The page's id for the language of a program.
pub(super) fn language(text: &str) -> Option<&'static str> {
    const SIGNS: [(&str, &str); 4] = [
        ("cpp", "#include vector< std::"),
        ("java", "string[] int[][] java.util system.out"),
        ("javascript", "function => require("),
        ("python", "def input() sys.stdin"),
    ];
    // Comments may mention anything, but only Python's definitions end in a colon.
    let is_python = shows(text, "):\n") && shows(text, "def");
    SIGNS[if is_python { 3 } else { 0 }..]
        .iter()
        .find(|pair| shows(text, pair.1))
        .map(|pair| pair.0)
}

/// What stands before the parameters of a function, if a brace after `gap` opens its body.
pub(super) fn header<'a>(before: &'a str, gap: &str) -> Option<&'a str> {
    let start = before.bytes().rev().take(200).position(|byte| b"\n;{}(,".contains(&byte));
    let header = before.get(before.len() - start.unwrap_or(before.len().min(200))..)?.trim_ascii();
    let name = header.as_bytes().rsplit(|&byte| byte == b' ').next()?;
    let gap = gap.trim_ascii();
    let is_named = name.last().is_some_and(u8::is_ascii_alphanumeric)
        && ![&b"if"[..], b"for", b"while", b"switch", b"catch", b"try"].contains(&name)
        && (gap.is_empty() || [":", "->", "throws", "const"].iter().any(|s| gap.starts_with(s)))
        && !has_any(gap, b"\n;=");
    (is_named || gap == "=>").then_some(header)
}

/// The length of the block at the start, which may be cut off. Only braces count in it, so no
/// language's other syntax can get in the way.
pub(super) fn braced(rest: &[u8]) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < rest.len() && (at == 0 || depth > 0) {
        match rest[at..] {
            [b'/', b'/', ..] => at += count(&rest[at + 1..], |byte| byte != b'\n'),
            [b'\'', _, b'\'', ..] | [b'"', _, b'"', ..] => at += 2,
            [b'{', ..] => depth += 1,
            [b'}', ..] => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    at
}

/// The length of Python's definition at the start, whose line is indented by `indent`.
pub(super) fn indented(rest: &[u8], indent: usize) -> usize {
    let (mut at, mut end) = (0, 0);
    for line in rest.split(|&byte| byte == b'\n') {
        let depth = count(line, |byte| byte == b' ' || byte == b'\t');
        match line.get(depth) {
            None | Some(b'#') => {}
            Some(&first) if at == 0 || depth > indent || first == b')' => end = at + line.len(),
            _ => break,
        }
        at += line.len() + 1;
    }
    end
}

/// Whether a function is where a program starts, or is a test.
pub(super) fn is_entry(header: &str) -> bool {
    let starts = |word: &[u8], entry: &str| {
        word.get(..entry.len()).is_some_and(|start| start.eq_ignore_ascii_case(entry.as_bytes()))
    };
    let mut words = header.as_bytes().split(|&byte| byte == b' ');
    words.any(|word| ["main", "test", "setup"].iter().any(|entry| starts(word, entry)))
}

/// Whether a function other than the solution calls it or checks an answer.
pub(super) fn is_caller(header: &str, body: &str) -> bool {
    let calls = mentions(body, "solution( assert expect arguments.of");
    !mentions(header, "solution")
        && (calls || !mentions(header, "solve") && mentions(body, "solve("))
}
