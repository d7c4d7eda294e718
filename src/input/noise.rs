//! Tells values from the text around them, for the tokenizer. A length of 0 means no match.

use super::Shape;
use super::lex::count;
use super::tree::grouped;

/// At a line's start: a table's rule, Excel's `sep=;`, a quote mark or a bullet.
pub(super) fn decoration(rest: &[u8], shape: &Shape) -> usize {
    let rule = count(rest, |byte| matches!(byte, b'|' | b'-' | b':' | b'+' | b'=' | b' '));
    let is_rule = matches!(rest.get(rule), None | Some(b'\n'))
        && rest[..rule].windows(2).any(|pair| matches!(pair, b"--" | b"==" | b":-" | b"|-"));
    let number = count(rest, |byte| byte.is_ascii_digit());
    let is_item = |byte: &u8| byte.is_ascii_alphabetic() || b"[\".*".contains(byte);
    match (number, &rest[number..]) {
        // The rule's own line is no blank line.
        _ if is_rule => rule + usize::from(rule < rest.len()),
        (0, [b's', b'e', b'p', b'=', b',' | b';' | b'|' | b'\t', ..]) => 5,
        (0, [b'>', ..]) => count(rest, |byte| byte == b'>'),
        (0, [b'-', b' ', first, second, ..]) if is_item(first) && *second != b' ' => 2,
        // Elsewhere a star is a wall.
        (0, [b'*', b' ', b'A'..=b'Z', ..]) if (shape.token)(&rest[2..]) > 0 => 2,
        (1.., [b'.' | b')', b' ', first, ..]) if is_item(first) => number + 2,
        _ => 0,
    }
}

/// What the judge says of a run, up to its next test's input. It quotes whatever the user's
/// program printed, so its brackets need not match.
pub(super) fn judge_report(rest: &[u8]) -> usize {
    const LABELS: [&str; 6] =
        ["실행 결과 〉", "실행결과 〉", "실행 결과 >", "출력 〉", "Result 〉", "Output 〉"];
    let starts = |at: usize, label: &str| {
        rest[at] == label.as_bytes()[0] && rest[at..].starts_with(label.as_bytes())
    };
    if starts(0, "테스트 ") {
        // Copied through a chat, a test's number lands on the line of its input.
        let name = "테스트 ".len();
        let end = name + count(&rest[name..], |byte| byte.is_ascii_digit() || byte == b' ');
        return if rest[end..].starts_with("입력값".as_bytes()) { end } else { 0 };
    }
    if !LABELS.iter().any(|label| starts(0, label)) {
        return 0;
    }
    (0..rest.len())
        .find(|&at| starts(at, "입력값") || starts(at, "Parameters"))
        .unwrap_or(rest.len())
}

/// Whether the `//` at the start has only a number after it, as in `height = 7 // 2`.
pub(super) fn is_lone_divisor(rest: &[u8]) -> bool {
    let line = rest[2..rest.len().min(60)].split(|&byte| byte == b'\n').next().unwrap_or_default();
    let number = line.trim_ascii();
    !number.is_empty() && number.iter().all(u8::is_ascii_digit)
}

/// Whether the `//` at the start is Python's division: its line goes on to `closer`, the bracket
/// that ends the open group.
pub(super) fn divides(rest: &[u8], closer: u8) -> bool {
    let mut depth = 0;
    for &byte in rest.iter().take(60).take_while(|&&byte| byte != b'\n' && byte.is_ascii()) {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth == 0 => return byte == closer,
            b')' | b']' => depth -= 1,
            _ => {}
        }
    }
    false
}

/// The number in Markdown's `**15**`.
pub(super) fn bold_number(rest: &[u8]) -> usize {
    let Some(inside) = rest.strip_prefix(b"**") else { return 0 };
    let digits = count(inside, |byte| byte.is_ascii_digit());
    if inside[digits..].starts_with(b"**") { digits } else { 0 }
}

/// The length of a number with commas, if it fills a cell of a table. `is_led` tells that a tab
/// or a bar stands before it.
pub(super) fn grouped_cell(rest: &[u8], is_led: bool) -> usize {
    let length =
        count(&rest[..rest.len().min(20)], |byte| byte.is_ascii_digit() || b"-,".contains(&byte));
    let is_cell = match rest[length..] {
        [b'\t', b'\n', ..] | [b'\t' | b'\n'] | [b'\n', ..] | [] => is_led,
        [b'\t' | b'|', ..] | [b' ', b'|' | b'\t', ..] => true,
        _ => false,
    };
    let is_number = grouped(&rest[..length]).is_some();
    if is_cell && is_number { length } else { 0 }
}

/// Whether a `#` starts what a spreadsheet shows for a broken or narrow cell, which must not hide
/// its row as a comment would.
pub(super) fn is_sheet_error(rest: &[u8], starts_line: bool) -> bool {
    let name = count(&rest[1..], |byte| byte.is_ascii_uppercase() || b"/0".contains(&byte));
    let hashes = count(rest, |byte| byte == b'#');
    let is_narrow = match rest[hashes..] {
        [b'\t' | b',' | b';' | b'|', ..] | [b' ', b'0'..=b'9' | b'|', ..] => true,
        [] | [b'\n', ..] => !starts_line,
        _ => false,
    };
    (hashes > 1 || matches!(rest, [_, b'\t' | b',', b'0'..=b'9', ..])) && is_narrow
        || name > 2 && matches!(rest.get(1 + name), Some(b'!' | b'?'))
        || rest.starts_with(b"#N/A")
}
