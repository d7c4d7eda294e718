//! Passes over the bodies of functions, which hold no cases unless they test the solution.

use super::{Lexer, count, has_any};
use crate::input::Reading;
use crate::input::terms::mentions;
use crate::input::tree::{Kind, Node, Spacing};

impl Lexer<'_> {
    /// Passes over a function's body, unless it may hold a case.
    fn skips_body(&mut self, header: &str, name: usize, length: usize) -> bool {
        // Functions may nest, and each is searched, however short.
        self.budget = self.budget.saturating_sub(length.max(64));
        let is_skipped = !is_caller(header, &self.text[self.at + name..self.at + length]);
        self.at += if is_skipped { length } else { 0 };
        is_skipped
    }

    /// Passes over Python's definition at the start, if there is one that holds no case.
    pub(super) fn definition(&mut self) -> bool {
        let (rest, before) = (self.rest(), self.text[..self.at].bytes().rev());
        let name = 4 + count(&rest[4..], |byte| !b"( \n".contains(&byte));
        let is_definition = matches!(rest[name..], [b'(', ..] | [b' ', b'(', ..]);
        self.is_program |= is_definition;
        if !is_definition || !self.spacing.has(Spacing::LINE) {
            return false;
        }
        let indent = before.take_while(|byte| b" \t".contains(byte)).count();
        let header = &self.text[self.at..self.at + name];
        !is_entry(header) && self.skips_body(header, name, indented(rest, indent))
    }

    /// Passes over the body that this brace opens, or else opens a group.
    pub(super) fn brace(&mut self) -> Reading<()> {
        if let Some((id, bracket)) = self.parameters.take()
            && let Some(&node) = self.nodes.get(id)
            && !matches!(self.rest()[1..].trim_ascii_start(), [b'"' | b'{' | b'0'..=b'9', ..])
            && let gap = &self.text[node.end as usize..self.at]
            && let Some(header) = header(&self.text[..bracket], gap)
        {
            self.is_program = true;
            if !is_entry(header) && self.skips_body(header, 0, braced(self.rest())) {
                // One word is left of the function, so that its name is not taken for a call.
                let (start, next) = (bracket as u32, id as u32 + 1);
                self.nodes.truncate(id);
                self.nodes.push(Node { kind: Kind::Word, start, end: start + 1, next, ..node });
                (self.spacing, self.word) = (Spacing::default(), None);
                return Ok(());
            }
        }
        self.open_group(Kind::Curly)
    }
}

/// What stands before the parameters of a function, if a brace after `gap` opens its body.
fn header<'a>(before: &'a str, gap: &str) -> Option<&'a str> {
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
fn braced(rest: &[u8]) -> usize {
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
fn indented(rest: &[u8], indent: usize) -> usize {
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
fn is_entry(header: &str) -> bool {
    let starts = |word: &[u8], entry: &str| {
        word.get(..entry.len()).is_some_and(|start| start.eq_ignore_ascii_case(entry.as_bytes()))
    };
    let mut words = header.as_bytes().split(|&byte| byte == b' ');
    words.any(|word| ["main", "test", "setup"].iter().any(|entry| starts(word, entry)))
}

/// Whether a function other than the solution calls it or checks an answer.
fn is_caller(header: &str, body: &str) -> bool {
    let calls = mentions(body, "solution( assert expect arguments.of");
    !mentions(header, "solution")
        && (calls || !mentions(header, "solve") && mentions(body, "solve("))
}
