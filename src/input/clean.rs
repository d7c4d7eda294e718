//! Undoes what editors, web pages and keyboards do to plain text, and maps places back.

use std::borrow::Cow;

use crate::Place;

/// A stretch of the cleaned text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

const SPELLINGS: [(&str, &str); 16] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&amp;gt;", ">"),
    ("&amp;lt;", "<"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&nbsp;", " "),
    ("<br>", " "),
    ("<br/>", " "),
    ("<br />", " "),
    ("\\r\\n", "/"),
    ("\\n", "/"),
    ("\\\n", " "),
    // Word processors turn three empty cells into an ellipsis.
    ("…", "..."),
];

fn is_plain(byte: u8) -> bool {
    byte.is_ascii() && !matches!(byte, b'\r' | b'&' | b'<' | b'\\' | b'`' | 0x0B | 0x0C | 0x1A)
}

fn fold(c: char) -> Option<char> {
    Some(match c {
        '\u{FEFF}'
        | '\u{AD}'
        | '\u{1A}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{B}' | '\u{C}' => '\n',
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '“' | '”' | '„' | '″' => '"',
        '‘' | '’' | '′' => '\'',
        '−' | '\u{2010}'..='\u{2014}' => '-',
        '∼' | '〜' | '˜' => '~',
        '∗' => '*',
        '、' => ',',
        '│' => '|',
        '\u{232A}' | '⟩' => '〉',
        '`' => ' ',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The character that `rest` spells by number or behind a backslash, and the spelling's length.
fn escape(rest: &str) -> Option<(char, usize)> {
    let code = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    if rest.starts_with("\\u") {
        return Some((code(rest.get(2..6)?, 16)?, 6));
    }
    if rest.starts_with("&#") {
        let end = rest.bytes().take(10).position(|byte| byte == b';')?;
        let (from, radix) = if rest.starts_with("&#x") { (3, 16) } else { (2, 10) };
        return Some((code(&rest[from..end], radix)?, end + 1));
    }
    let next = rest.strip_prefix('\\')?.chars().next()?;
    next.is_ascii_punctuation().then_some((next, 2))
}

/// Appends the plain form of the first thing in `rest`, and returns that thing's length.
fn translate(rest: &str, out: &mut String) -> usize {
    let first = rest.chars().next().unwrap_or(' ');
    if first.is_ascii() || first == '…' {
        let starts =
            |from: &str| from.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(from);
        if let Some((from, to)) = SPELLINGS.iter().find(|(from, _)| starts(from)) {
            out.push_str(to);
            return from.len();
        }
        if let Some(after) = rest.strip_prefix("```") {
            let is_name = |byte: &u8| byte.is_ascii_lowercase() || b"+#3".contains(byte);
            let language = after.bytes().take_while(is_name).count();
            let ends_line = matches!(after.as_bytes().get(language), Some(b'\r' | b'\n'));
            return if ends_line { 3 + language } else { 3 };
        }
    }
    let (found, length) = escape(rest).unwrap_or((first, first.len_utf8()));
    if let Some(plain) = fold(found) {
        out.push(plain);
    }
    length
}

/// `text` with one kind of space, quote, dash and line end, and no escapes or code fences.
pub(super) fn clean(text: &str) -> Cow<'_, str> {
    let mut out = String::new();
    let mut rest = text;
    while let Some(plain) = rest.bytes().position(|byte| !is_plain(byte)) {
        out.push_str(&rest[..plain]);
        rest = &rest[plain + translate(&rest[plain..], &mut out)..];
    }
    if rest.len() == text.len() {
        return Cow::Borrowed(text);
    }
    out.push_str(rest);
    Cow::Owned(out)
}

/// Where a span of the cleaned text lies in `text`. It cleans again, so that reading keeps no map.
pub(super) fn place(text: &str, span: Span) -> Place {
    let (mut at, mut cleaned, mut start) = (0, 0, None);
    let mut piece = String::new();
    while at < text.len() && (start.is_none() || cleaned < span.end) {
        let (mut read, mut written) = (1, 1);
        if !is_plain(text.as_bytes()[at]) {
            piece.clear();
            read = translate(&text[at..], &mut piece);
            written = piece.len();
        }
        cleaned += written;
        if start.is_none() && cleaned > span.start {
            start = Some(at);
        }
        at += read;
    }
    let start = start.unwrap_or(at);
    let mut place = Place { line: 1, column: 1, offset: 0, length: 0 };
    let mut previous = ' ';
    for c in text[..start].chars() {
        place.offset += c.len_utf16();
        place.column += c.len_utf16();
        if c == '\r' || c == '\n' {
            place.line += usize::from(c == '\r' || previous != '\r');
            place.column = 1;
        }
        previous = c;
    }
    if span.start < span.end {
        place.length = text[start..at].chars().map(char::len_utf16).sum();
    }
    place
}
