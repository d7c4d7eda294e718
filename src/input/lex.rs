//! Turns cleaned text into the value tree, in one pass and without recursion.

mod bodies;

use super::clean::Span;
use super::tree::{Id, Kind, Node, Spacing, Tree};
use super::{Reading, Shape, noise, program};
use crate::Fault;

const MAX_DEPTH: usize = 32;
/// Room for two of the largest grids.
pub(super) const MAX_VALUES: usize = 1 << 21;
const MAX_MARKS: usize = 2 * MAX_VALUES;

#[expect(clippy::struct_excessive_bools, reason = "they are independent facts about the text")]
struct Lexer<'a> {
    text: &'a str,
    shape: &'a Shape,
    reads_comments: bool,
    /// Cleared once no `*/` is left, so that the search for one is not repeated.
    has_comment_end: bool,
    /// With no list in the text, `""` is an empty cell of a CSV file and not a string.
    has_lists: bool,
    /// How many more lines, marks and names may follow: those that make no node take time too.
    budget: usize,
    at: usize,
    spacing: Spacing,
    nodes: Vec<Node>,
    /// The groups that are open, each with its bracket's position.
    open: Vec<(Id, usize)>,
    /// The latest node, if it is a word in the group that is open.
    word: Option<Id>,
    /// The latest group, if it is in parentheses: a function's parameters, should a body follow.
    parameters: Option<(Id, usize)>,
    is_program: bool,
}

/// Builds the tree. With `reads_comments`, comment marks are dropped and what they hide is read.
pub(super) fn parse<'a>(
    text: &'a str,
    shape: &'a Shape,
    reads_comments: bool,
) -> Reading<Tree<'a>> {
    let spacing = Spacing { marks: Spacing::LINE, ..Spacing::default() };
    let (nodes, open) = (Vec::new(), Vec::new());
    let mut lexer = Lexer {
        text,
        shape,
        reads_comments,
        has_comment_end: true,
        has_lists: has_any(text, b"[{"),
        budget: MAX_MARKS,
        at: 0,
        spacing,
        nodes,
        open,
        word: None,
        parameters: None,
        is_program: program::is_script(text),
    };
    lexer.skip_decoration();
    while let Some(&byte) = text.as_bytes().get(lexer.at) {
        lexer.step(byte)?;
        if lexer.budget == 0 {
            return Err((Fault::TooManyValues { limit: MAX_MARKS }, Span::default()));
        }
    }
    while let Some(&(id, bracket)) = lexer.open.last() {
        // A paste of code often stops before its last braces; a list has no such excuse.
        let inside = text.as_bytes()[bracket + 1..].trim_ascii_start();
        let is_block = inside.contains(&b';') && !b"{\"'-0123456789".contains(&inside[0]);
        if lexer.nodes[id].kind != Kind::Curly || !is_block {
            return lexer.unmatched(bracket);
        }
        lexer.finish_group();
    }
    Ok(Tree::new(text, lexer.nodes, lexer.is_program))
}

/// How many bytes at the start pass `test`.
pub(crate) fn count(bytes: &[u8], test: fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !test(byte)).unwrap_or(bytes.len())
}

/// Whether `text` has one of these bytes.
pub(crate) fn has_any(text: &str, bytes: &[u8]) -> bool {
    text.bytes().any(|byte| bytes.contains(&byte))
}

/// The length of the `[4][4]` or `[]` at the start, which belongs to the name before it.
fn subscript(rest: &[u8]) -> Option<usize> {
    let inside =
        count(rest.strip_prefix(b"[")?, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let inside = inside.max(usize::from(rest.starts_with(b"[,")));
    (rest.get(inside + 1) == Some(&b']')).then_some(inside + 2)
}

fn word_length(rest: &[u8]) -> usize {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0 && matches!(rest.get(digits), Some(b',' | b' ' | b'\t')) {
        return digits;
    }
    let is_name = digits == 0 && rest[0] != b'-';
    let mut length = 0;
    loop {
        let tail = &rest[length..];
        length += match tail {
            [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'.' | b'*', ..] => 1,
            [b':', b':', ..] => 2,
            [b'[', ..] | [b' ', b'[', b']', ..] if rest[0].is_ascii_alphabetic() => {
                let space = usize::from(tail[0] == b' ');
                let is_type = |size: &usize| {
                    let after = tail[space + size..].trim_ascii_start().first();
                    space == 0
                        || after.is_some_and(|c| c.is_ascii_lowercase() || b"[{=".contains(c))
                };
                match subscript(&tail[space..]).filter(is_type) {
                    Some(size) => space + size,
                    None => break,
                }
            }
            // Inside a name, `/*` is as likely a row's end and a wall.
            [b'/', b'/' | b'*', ..] | [b'#', ..] if !is_name => break,
            // An arrow, `〉` or `→`.
            [] | [b'-', b'>', ..] | [0xE3, 0x80, 0x89, ..] | [0xE2, 0x86, 0x92, ..] => break,
            [byte, ..] if b" \t\n,;|\"=:()[]{}".contains(byte) => break,
            _ => 1,
        };
    }
    length.max(1)
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    fn mark(&mut self, mark: u8, length: usize) {
        self.spacing.marks |= mark;
        self.at += length;
    }

    #[inline]
    fn step(&mut self, byte: u8) -> Reading<()> {
        match byte {
            b' ' => self.mark(Spacing::SPACE, 1),
            b'\t' => {
                self.spacing.tabs = self.spacing.tabs.saturating_add(1);
                self.mark(Spacing::TAB, 1);
            }
            b',' | b';' | b'|' => {
                self.spacing.cuts = self.spacing.cuts.saturating_add(1);
                let other = if byte == b';' { Spacing::SEMICOLON } else { Spacing::BAR };
                self.mark(if byte == b',' { Spacing::COMMA } else { other }, 1);
            }
            b'\n' => {
                let blank = if self.spacing.has(Spacing::LINE) { Spacing::BLANK_LINE } else { 0 };
                (self.spacing.cuts, self.spacing.tabs) = (0, 0);
                self.budget -= 1;
                self.mark(Spacing::LINE | blank, 1);
                self.skip_decoration();
            }
            b'0'..=b'9' => return self.push(Kind::Word, self.number_length()),
            b'(' => return self.open_group(Kind::Round),
            // Go's `[]string{…}`.
            b'[' if matches!(self.rest(), [_, b']', b'[' | b'a'..=b'z', ..]) => self.at += 2,
            b'[' => return self.open_group(Kind::Square),
            b'{' => return self.brace(),
            b')' => return self.close_group(Kind::Round),
            b']' => return self.close_group(Kind::Square),
            b'}' => return self.close_group(Kind::Curly),
            b'"' | b'\'' => return self.string(byte),
            _ => return self.other(),
        }
        Ok(())
    }

    fn other(&mut self) -> Reading<()> {
        self.budget -= 1;
        let rest = self.rest();
        let claimed = (self.shape.token)(rest);
        let before = &self.text[..self.at];
        let (report, bold) = (noise::judge_report(rest), noise::bold_number(rest));
        match rest {
            _ if claimed > 0 => return self.push(Kind::Word, claimed),
            [b'#', ..] if noise::is_sheet_error(rest, self.spacing.has(Spacing::LINE)) => {
                return self.push(Kind::Word, word_length(rest));
            }
            [b'd', b'e', b'f', b' ', ..] if self.definition() => {}
            [b'-', b'0'..=b'9', ..] => return self.push(Kind::Word, self.number_length()),
            _ if report > 0 => self.mark(Spacing::LINE, report),
            _ if bold > 0 => {
                self.at += 2;
                self.push(Kind::Word, bold)?;
                self.at += 2;
            }
            [b'/', b'/', ..] if self.is_division() => return self.push(Kind::Word, 2),
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] | [b'#', ..] if self.reads_comments => {
                self.at += if rest[0] == b'#' { count(rest, |byte| byte == b'#') } else { 2 };
            }
            [b'/', b'/', ..] | [b'#', ..] => self.at += count(rest, |byte| byte != b'\n'),
            [b'/', b'*', ..] if self.has_comment_end => {
                match rest[2..].windows(2).position(|pair| pair == b"*/") {
                    Some(inside) => self.mark(Spacing::SPACE, inside + 4),
                    None => self.has_comment_end = false,
                }
            }
            [b'/', ..] => self.mark(Spacing::SLASH, 1),
            [b'=', b'=', b'=' | b'>', ..] | [0xE2, 0x86, 0x92, ..] => {
                return self.push(Kind::Arrow, 3);
            }
            [b'=', b'=' | b'>', ..] | [b'-', b'>', ..] => return self.push(Kind::Arrow, 2),
            // `〉`
            [0xE3, 0x80, 0x89, ..] => return self.push(Kind::Assign, 3),
            [b':', b'=', ..] => return self.push(Kind::Assign, 2),
            [b'=' | b':', ..] => return self.push(Kind::Assign, 1),
            [b'>', ..] if before.trim_ascii_end().ends_with('값') => {
                return self.push(Kind::Assign, 1);
            }
            _ => return self.push(Kind::Word, word_length(rest)),
        }
        Ok(())
    }

    /// A cell between tabs or bars may have commas between its thousands.
    #[inline]
    fn number_length(&self) -> usize {
        let (rest, spacing) = (self.rest(), self.spacing);
        let length = word_length(rest);
        if rest.get(length) != Some(&b',') || !self.open.is_empty() || spacing.has(Spacing::COMMA) {
            return length;
        }
        let is_led = spacing.has(Spacing::BAR) || spacing.tabs > 0 && !spacing.has(Spacing::LINE);
        noise::grouped_cell(rest, is_led).max(length)
    }

    fn skip_decoration(&mut self) {
        self.at += noise::decoration(self.rest(), self.shape);
    }

    fn is_division(&self) -> bool {
        // An operand stands just before it, where a comment would follow a comma or a line end.
        let has_operand = !self.spacing.has(!Spacing::SPACE);
        let is_assigned = || self.nodes.iter().nth_back(1).is_some_and(|n| n.kind == Kind::Assign);
        has_operand
            && match self.open.last().map(|open| self.nodes[open.0].kind) {
                Some(Kind::Round) => noise::divides(self.rest(), b')'),
                Some(Kind::Square) => noise::divides(self.rest(), b']'),
                _ => is_assigned() && noise::is_lone_divisor(self.rest()),
            }
    }

    #[inline]
    fn push(&mut self, kind: Kind, length: usize) -> Reading<()> {
        let (start, id) = (self.at, self.nodes.len());
        if id == MAX_VALUES {
            return Err((
                Fault::TooManyValues { limit: MAX_VALUES },
                Span { start, end: start + length },
            ));
        }
        self.at += length;
        let spacing = std::mem::take(&mut self.spacing);
        self.nodes.push(Node {
            kind,
            spacing,
            start: start as u32,
            end: self.at as u32,
            next: id as u32 + 1,
        });
        self.word = (kind == Kind::Word).then_some(id);
        Ok(())
    }

    fn string(&mut self, quote: u8) -> Reading<()> {
        let rest = self.rest();
        let quotes = rest.iter().take(3).take_while(|&&byte| byte == quote).count();
        let after = rest.get(quotes).copied().unwrap_or(b'\n');
        let closes_list = matches!(self.text.as_bytes()[..self.at].last(), Some(b']' | b'}'));
        // Quotes around a whole list or a block of lines, as in a CSV cell, only wrap it.
        if closes_list || (quotes == 1 && b"[{".contains(&after)) || (quotes == 3 && after != b',')
        {
            self.at += quotes;
            return Ok(());
        }
        if quotes == 2 && !self.has_lists && self.open.is_empty() && b",;\t\n".contains(&after) {
            self.at += 2;
            return Ok(());
        }
        // CSV doubles the quotes inside a cell.
        let is_doubled = quotes == 2 && (after.is_ascii_alphanumeric() || b".*".contains(&after));
        let width = 1 + usize::from(is_doubled);
        // In `["AB, "CD"]` the second quote opens the next string.
        let is_closed = |end: usize| {
            let is_next = rest.get(end + 1).is_some_and(|c| c.is_ascii_uppercase() || *c == b'.');
            rest[end] == quote && !(is_next && end > 3 && rest[..end].ends_with(b", "))
        };
        match rest[width..].iter().position(|&byte| byte == quote || byte == b'\n') {
            Some(length) if is_closed(width + length) => {
                self.at += width;
                self.push(Kind::Quoted, length)?;
                self.at += if self.rest().get(1) == Some(&quote) { width } else { 1 };
                // C++ marks a `std::string` as `"…"s`.
                self.at +=
                    usize::from(matches!(self.rest(), [b's', b',' | b'}' | b' ' | b'\n', ..]));
                Ok(())
            }
            _ if self.open.last().is_some_and(|open| self.nodes[open.0].kind == Kind::Square) => {
                self.unmatched(self.at)
            }
            _ => self.push(Kind::Word, word_length(rest)),
        }
    }

    /// Removes the latest word, if `test` takes it as part of what follows on its line.
    fn take_word(&mut self, test: fn(&str, Spacing) -> bool) -> Option<u32> {
        let node = self.nodes[self.word?];
        let word = &self.text[node.start as usize..node.end as usize];
        if self.spacing.has(!Spacing::SPACE) || !test(word, self.spacing) {
            return None;
        }
        self.nodes.pop();
        self.spacing = node.spacing;
        let previous = self.nodes.len().checked_sub(1);
        self.word = previous.filter(|&id| {
            let between = &self.text[self.nodes[id].end as usize..node.start as usize];
            self.nodes[id].kind == Kind::Word && between.trim_ascii().is_empty()
        });
        Some(node.start)
    }

    fn open_group(&mut self, kind: Kind) -> Reading<()> {
        let bracket = self.at;
        if self.open.len() == MAX_DEPTH {
            return Err((
                Fault::TooDeep { limit: MAX_DEPTH },
                Span { start: bracket, end: bracket + 1 },
            ));
        }
        let head = self.take_word(|word, spacing| {
            // A Korean word before a bracket is prose, unless it is joined as names are.
            let is_name = !word.as_bytes()[0].is_ascii_digit()
                && word.len() < 200
                && (word.is_ascii() || has_any(word, b"._"));
            is_name
                && (spacing.marks == 0 || word.ends_with([']', '>']) || word.ends_with("solution"))
        });
        self.take_word(|word, _| word == "new");
        let id = self.nodes.len();
        self.push(kind, 1)?;
        self.nodes[id].start = head.unwrap_or(bracket as u32);
        self.open.push((id, bracket));
        self.parameters = None;
        Ok(())
    }

    fn close_group(&mut self, kind: Kind) -> Reading<()> {
        match self.open.last() {
            Some(&(id, bracket)) if self.nodes[id].kind != kind => return self.unmatched(bracket),
            None if kind == Kind::Square => return self.unmatched(self.at),
            _ => self.at += 1,
        }
        self.finish_group();
        Ok(())
    }

    fn finish_group(&mut self) {
        if let Some((id, bracket)) = self.open.pop() {
            self.parameters = (self.nodes[id].kind == Kind::Round).then_some((id, bracket));
            self.nodes[id].next = self.nodes.len() as u32;
            self.nodes[id].end = self.at as u32;
            self.spacing = Spacing::default();
        }
        self.word = None;
    }

    fn unmatched<T>(&self, at: usize) -> Reading<T> {
        let found = char::from(self.text.as_bytes()[at]);
        Err((Fault::Unmatched { found }, Span { start: at, end: at + 1 }))
    }
}
