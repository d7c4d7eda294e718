//! Undoes what editors, web pages and keyboards do to plain text, and maps places back.

use std::borrow::Cow;

use super::Reading;
use super::lex::{MAX_VALUES, count};
use crate::{Fault, Place};

/// A stretch of the cleaned text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

/// The character that `rest` starts by spelling in HTML, a string literal or another system's line
/// end, and the spelling's length. Patterns, since a table search is too slow for 16 MiB of `&`.
fn spelling(rest: &[u8]) -> Option<(char, usize)> {
    Some(match rest {
        [b'\r', b'\n', ..] => ('\n', 2),
        [b'\r', ..] => ('\n', 1),
        [b'&', b'g', b't', b';', ..] => ('>', 4),
        [b'&', b'l', b't', b';', ..] => ('<', 4),
        [b'&', b'a', b'm', b'p', b';', b'g', b't', b';', ..] => ('>', 8),
        [b'&', b'a', b'm', b'p', b';', b'l', b't', b';', ..] => ('<', 8),
        [b'&', b'q', b'u', b'o', b't', b';', ..] => ('"', 6),
        [b'&', b'a', b'p', b'o', b's', b';', ..] => ('\'', 6),
        [b'&', b'n', b'b', b's', b'p', b';', ..] | [b'<', b'b', b'r', b' ', b'/', b'>', ..] => {
            (' ', 6)
        }
        [b'&', b'#', b'x', digits @ ..] => entity(digits, 16, 4)?,
        [b'&', b'#', digits @ ..] => entity(digits, 10, 3)?,
        [b'<', b'b', b'r', b'>', ..] => (' ', 4),
        [b'<', b'b', b'r', b'/', b'>', ..] => (' ', 5),
        [b'\\', b'r', b'\\', b'n', ..] => ('/', 4),
        [b'\\', b'n', ..] => ('/', 2),
        [b'\\', b'\n', ..] => (' ', 2),
        [b'\\', b'u', digits @ ..] => (character(digits.get(..4)?, 16)?, 6),
        [b'\\', mark, ..] if mark.is_ascii_punctuation() => (char::from(*mark), 2),
        _ => return None,
    })
}

/// The character whose number runs up to a `;`; `marks` more bytes belong to its spelling.
fn entity(digits: &[u8], radix: u32, marks: usize) -> Option<(char, usize)> {
    let length = digits.iter().take(8).position(|byte| !byte.is_ascii_hexdigit())?;
    if length == 0 || digits[length] != b';' {
        return None;
    }
    Some((character(&digits[..length], radix)?, length + marks))
}

fn character(digits: &[u8], radix: u32) -> Option<char> {
    let add = |code: u32, &digit: &u8| Some(code * radix + char::from(digit).to_digit(radix)?);
    char::from_u32(digits.iter().try_fold(0, add)?)
}

fn is_plain(byte: u8) -> bool {
    byte.is_ascii() && !matches!(byte, b'\r' | b'&' | b'<' | b'\\' | b'`' | 0x0B | 0x0C | 0x1A)
}

fn fold(c: char) -> Option<char> {
    Some(match c {
        ' '..='_' => c,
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
        '−' | '•' | '\u{2010}'..='\u{2014}' => '-',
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

/// A tag of an HTML table, as `translate` gives it: cells start with tabs and rows with line ends.
fn table_tag(rest: &[u8]) -> Option<(char, usize, usize)> {
    let inside = rest.strip_prefix(b"<")?;
    let name = &inside[..count(inside, |byte| byte.is_ascii_alphabetic() || byte == b'/')];
    let bare = name.strip_prefix(b"/").unwrap_or(name);
    let tags = ["td", "th", "tr", "table", "thead", "tbody", "code", "b", "strong", "span"];
    let tag = tags.iter().position(|tag| bare.eq_ignore_ascii_case(tag.as_bytes()))?;
    let length = 2 + count(inside, |byte| !b"<>\n".contains(&byte));
    let has_attributes = matches!(inside[name.len()..], [b' ', b'A'..=b'Z' | b'a'..=b'z', ..]);
    rest.get(length - 1)
        .filter(|&&end| end == b'>' && (has_attributes || length == name.len() + 2))?;
    // Between cells, a line end is only layout.
    let layout =
        if tag < 3 { count(&rest[length..], |byte| byte.is_ascii_whitespace()) } else { 0 };
    let times = usize::from(tag < 3 && bare.len() == name.len() || tag == 3);
    Some((if tag < 2 { '\t' } else { '\n' }, times, length + layout))
}

/// The plain form of the first thing in `rest`, how many times it stands, and that thing's length.
fn translate(rest: &str) -> (char, usize, usize) {
    if let [b'`', b'`', b'`', after @ ..] = rest.as_bytes() {
        let language = count(after, |byte| matches!(byte, b'a'..=b'z' | b'+' | b'#' | b'3'));
        let ends_line = matches!(after.get(language), Some(b'\r' | b'\n'));
        return (' ', 0, if ends_line { 3 + language } else { 3 });
    }
    if let Some(tag) = table_tag(rest.as_bytes()) {
        return tag;
    }
    let first = rest.chars().next().unwrap_or(' ');
    let (found, length) = spelling(rest.as_bytes()).unwrap_or((first, first.len_utf8()));
    match fold(found) {
        // Word processors turn three empty cells into an ellipsis.
        Some('…') => ('.', 3, length),
        Some(plain) => (plain, 1, length),
        None => (' ', 0, length),
    }
}

/// `text` with one kind of space, quote, dash and line end, and no escapes or code fences.
pub(super) fn clean(text: &str) -> Reading<Cow<'_, str>> {
    let mut out = String::new();
    let mut rest = text;
    // Enough for two escaped quotes around every cell of the largest grid.
    let mut budget = 0..MAX_VALUES;
    while let Some(plain) = rest.bytes().position(|byte| !is_plain(byte)) {
        budget.next().ok_or((Fault::TooManyValues { limit: MAX_VALUES }, Span::default()))?;
        // Even an empty copy is a call out of wasm.
        if plain > 0 {
            out.push_str(&rest[..plain]);
        }
        let (c, times, length) = translate(&rest[plain..]);
        for _ in 0..times {
            out.push(c);
        }
        rest = &rest[plain + length..];
    }
    if rest.len() == text.len() {
        return Ok(Cow::Borrowed(text));
    }
    out.push_str(rest);
    Ok(Cow::Owned(out))
}

/// Where a span of the cleaned text lies in `text`. It cleans again, so that reading keeps no map.
pub(super) fn place(text: &str, span: Span) -> Place {
    let (mut at, mut cleaned, mut start) = (0, 0, None);
    while at < text.len() && (start.is_none() || cleaned < span.end) {
        // Plain text is crossed in one go, up to the next end of the span.
        let goal = if start.is_none() { span.start } else { span.end };
        let ahead = text.as_bytes()[at..].iter().take((goal - cleaned).max(1));
        let plain = ahead.take_while(|&&byte| is_plain(byte)).count();
        let (mut read, mut written) = (plain, plain);
        if plain == 0 {
            let (c, times, length) = translate(&text[at..]);
            (read, written) = (length, times * c.len_utf8());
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
        // A character's first byte tells its length in UTF-16.
        let units = |byte: u8| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0);
        place.length = text[start..at].bytes().map(units).sum();
    }
    place
}
