//! Codes among other text, as a chat, a mail or a spreadsheet leaves them.
//!
//! A code says how long it is, so it is read across line wraps and spaces, and its checksum decides.

use super::code::{HAND_IN, SET};
use super::name::is_invisible;
use super::seal::{digit, extent};
use super::{Flaw, HandIn, Homework};

/// So many capitals and digits in a row, with no opening, are a code that has lost its start.
const STRAY: usize = 24;
/// With fewer after it, a lower-case opening is a word of the text.
const STUB: usize = 8;
/// No code is longer.
const LONGEST: usize = 600;

/// A whole code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// From a homework's link, with its title.
    Set(Homework, String),
    /// From a student.
    HandIn(HandIn),
}

/// The text without what a wrap may put into a code.
#[derive(Default)]
struct Squeezed {
    /// In capitals; anything but ASCII is a `?`.
    text: String,
    /// For each letter.
    marks: Vec<Mark>,
}

struct Mark {
    line: u32,
    is_after_gap: bool,
    was_lower: bool,
}

/// Every code in `text`, and all that is left of a damaged one, with the line where it starts.
pub fn find(text: &str) -> Vec<(u32, Result<Code, Flaw>)> {
    let squeezed = Squeezed::new(text);
    // What is left of a code whose flaw has been told reaches to `told`.
    let (mut found, mut at, mut told) = (Vec::new(), 0, 0);
    let mut stray: Option<usize> = None;
    while at <= squeezed.text.len() {
        let code = squeezed.code_at(at);
        let is_digit = code.is_none() && at >= told && squeezed.is_capital_digit(at);
        if (!is_digit || squeezed.marks[at].is_after_gap)
            && let Some(start) = stray.take()
            && is_stray(&squeezed.text[start..at])
        {
            found.push((squeezed.marks[start].line, Err(Flaw::Damaged)));
        }
        if is_digit {
            stray.get_or_insert(at);
        }
        let Some((code, end)) = code else {
            at += 1;
            continue;
        };
        let next = if code.is_ok() { end } else { at + 1 };
        found.push((squeezed.marks[at].line, code));
        (at, told) = (next, end);
    }
    found
}

/// A long number, or a hash in hexadecimal, is not.
fn is_stray(run: &str) -> bool {
    let has = |kind: fn(u8) -> bool| run.bytes().any(kind);
    run.len() >= STRAY && has(|it| it.is_ascii_digit()) && has(|it| !it.is_ascii_hexdigit())
}

impl Squeezed {
    fn new(text: &str) -> Self {
        let (mut squeezed, mut line, mut is_after_gap) = (Self::default(), 1, true);
        let mut last = ' ';
        for letter in text.chars() {
            line += u32::from(letter == '\r' || letter == '\n' && last != '\r');
            last = letter;
            // A mail quotes with `>` and wraps with `=`.
            if letter.is_whitespace() || is_invisible(letter) || matches!(letter, '>' | '=' | '-') {
                is_after_gap = true;
                continue;
            }
            squeezed.text.push(if letter.is_ascii() { letter.to_ascii_uppercase() } else { '?' });
            let was_lower = letter.is_ascii_lowercase();
            squeezed.marks.push(Mark { line, is_after_gap, was_lower });
            is_after_gap = false;
        }
        squeezed
    }

    fn is_digit(&self, at: usize) -> bool {
        self.text.as_bytes().get(at).is_some_and(|&letter| digit(letter).is_some())
    }

    fn is_capital_digit(&self, at: usize) -> bool {
        self.marks.get(at).is_some_and(|mark| !mark.was_lower) && self.is_digit(at)
    }

    /// The code that opens at `at`, and where it ends.
    fn code_at(&self, at: usize) -> Option<(Result<Code, Flaw>, usize)> {
        let rest = &self.text[at..];
        let opening = [SET, HAND_IN].into_iter().find(|opening| {
            let version = rest.strip_prefix(&opening[..opening.len() - 1]);
            version.is_some_and(|version| version.starts_with(|it: char| it.is_ascii_digit()))
        })?;
        let body = at + opening.len();
        let length = extent(&self.text.as_bytes()[body..]).map_or(0, |(_, length)| length);
        let end = (body..body + length).find(|&at| !self.is_digit(at)).unwrap_or(body + length);
        let code = match &self.text[at..end] {
            code if opening == SET => Homework::read(code).map(|(it, title)| Code::Set(it, title)),
            code => HandIn::read(code).map(Code::HandIn),
        };
        if code.is_ok() {
            return Some((code, end));
        }
        let is_joined = |&at: &usize| {
            self.marks.get(at).is_some_and(|mark| !mark.is_after_gap)
                && self.text.as_bytes()[at].is_ascii_alphanumeric()
        };
        let word_end = at + 1 + (at + 1..).take_while(is_joined).take(LONGEST).count();
        let is_plain = word_end >= body && self.marks[at..body].iter().all(|mark| !mark.was_lower);
        (is_plain || word_end >= body + STUB).then_some((code, end.max(word_end)))
    }
}
