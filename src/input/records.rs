//! Finds a case whose bare lines are records: names, and then a number.
//!
//! Any word may be a name, so no line is passed over as prose, and no word is a keyword. One
//! separator parts the whole text.

use super::clean::Span;
use super::lex::MAX_VALUES;
use super::tree::{Kind, Node, Spacing, Tree, grouped};
use super::{Draft, Form, Reading, Role, Shape, Visit, noise};
use crate::{Fault, error::excerpt};

/// The first wins a tie. A dash parts the two names, and spaces the rest.
const SEPARATORS: [char; 6] = ['\t', ';', '|', ',', ' ', '-'];
const MARGIN: [char; 5] = [' ', '\t', ',', ';', '|'];
const BLANKS: [char; 2] = [' ', '\t'];
const TIES: [&str; 4] = ["<->", "↔", "--", "-"];
/// How many lines choose the separator.
const SAMPLE: usize = 100;
/// A line with more cells is no record, so the last one takes the rest.
const MAX_CELLS: usize = 12;
/// Nor is a line with more bytes, which is left whole.
const MAX_LINE: usize = 1000;

type Cell<'a> = (&'a str, Kind);

/// Hands `visit` the records of `text`, or else the cases in its brackets.
pub(super) fn search(text: &str, shape: &Shape, visit: Visit) -> Reading<()> {
    let lines = || text.split('\n').map(|line| content(line, shape));
    if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_VALUES {
        return Err((Fault::TooManyValues { limit: MAX_VALUES }, Span::default()));
    }
    if lines().all(str::is_empty) || lines().any(holds_list) {
        return super::search(text, shape, &mut |draft| match draft.list {
            Some(_) => visit(draft),
            None => Err(draft.tree.unread(draft.span())),
        });
    }
    let separator = separator(lines());
    let span = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Span { start, end: start + part.len() }
    };
    let between = if separator == ';' { Spacing::SEMICOLON } else { Spacing::SPACE };
    let (mut nodes, mut slots, mut marks) = (Vec::new(), [None; Role::COUNT], Spacing::LINE);
    for (whole, row) in text.split('\n').zip(1..) {
        let line = content(whole, shape);
        let unread = || (Fault::Unread { found: excerpt(line) }, span(line));
        if whole.trim_matches(MARGIN).is_empty() {
            marks |= Spacing::BLANK_LINE;
        } else if line.starts_with('#') {
            return Err(unread());
        } else if let Some((role, value)) = parameter(line, shape) {
            if role != Role::Data && slots[role as usize].replace(span(value)).is_some() {
                return Err(unread());
            }
        } else {
            let cells = cells(line, separator);
            if is_mixed(&cells, separator) {
                return Err((Fault::MixedSeparators { row, found: excerpt(line) }, span(line)));
            }
            for (cell, kind) in cells {
                let Span { start, end } = span(cell);
                if kind == Kind::Word && cell.starts_with('"') {
                    return Err((Fault::Unmatched { found: '"' }, Span { start, end: start + 1 }));
                } else if nodes.len() == MAX_VALUES {
                    return Err((Fault::TooManyValues { limit: MAX_VALUES }, span(cell)));
                }
                let marks = std::mem::replace(&mut marks, between);
                let (spacing, next) = (Spacing { marks, cuts: 0, tabs: 0 }, nodes.len() as u32 + 1);
                nodes.push(Node { kind, spacing, start: start as u32, end: end as u32, next });
            }
            marks = marks & Spacing::BLANK_LINE | Spacing::LINE;
        }
    }
    let tree = Tree::new(text, nodes, false);
    let (mut draft, mut rest) = (Draft::of(&tree, None), tree.top());
    let next_line = || rest.first().map(|_| rest.take_until(Spacing::LINE));
    draft.lines = std::iter::from_fn(next_line).collect();
    if draft.lines.is_empty() {
        return Err((Fault::NoData { example: shape.example.to_owned() }, span(text)));
    }
    draft.fill_all(slots);
    draft.form = if matches!(separator, ' ' | '-') { Form::Rows } else { Form::Cells };
    visit(draft)
}

/// The bytes of `line` outside strings, with their places. Quotes around a list only wrap it.
fn unquoted(line: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_inside = false;
    line.bytes().enumerate().filter(move |&(at, byte)| {
        let opens = || !line[at + 1..].starts_with(['[', '{']) && !line[..at].ends_with([']', '}']);
        is_inside = if byte == b'"' { !is_inside && opens() } else { is_inside };
        !is_inside
    })
}

/// A line without its bullet, comment, margins, and the brackets around all of it.
fn content<'a>(line: &'a str, shape: &Shape) -> &'a str {
    let line = &line[noise::decoration(line.as_bytes(), shape)..];
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
    let line = line.trim_matches(MARGIN);
    // `#1 #2 4` may as well be a record, so it is left to be refused.
    let is_remark = |at: usize| match line.as_bytes()[at..] {
        [b'/', b'/', ..] | [b'#', b' ', ..] => at == 0 || line[..at].ends_with(BLANKS),
        [b'#', ..] if at == 0 => {
            line.trim_start_matches('#').starts_with(' ') || !line.ends_with(char::is_numeric)
        }
        _ => false,
    };
    let end = unquoted(line).find(|&(at, _)| is_remark(at)).map_or(line.len(), |found| found.0);
    let line = line[..end].trim_matches(MARGIN);
    let is_bracket = |(_, byte): &(usize, u8)| b"()[]{}".contains(byte);
    match line.as_bytes() {
        [b'(', _, .., b')'] | [b'[', _, .., b']'] | [b'{', _, .., b'}']
            if unquoted(line).filter(is_bracket).count() == 2
                && !line[1..line.len() - 1].trim_matches(MARGIN).is_empty() =>
        {
            line[1..line.len() - 1].trim_matches(MARGIN)
        }
        _ => line,
    }
}

/// Whether brackets nest, are empty or stay open, as in a list or a program and in no name.
fn holds_list(line: &str) -> bool {
    let mut depth = 0;
    let is_nested = unquoted(line).any(|(at, byte)| {
        let opens = b"([{".contains(&byte);
        depth += i32::from(opens) - i32::from(depth > 0 && b")]}".contains(&byte));
        depth > 1 || opens && line[at + 1..].trim_start_matches(BLANKS).starts_with([')', ']', '}'])
    });
    is_nested || depth > 0 || line.starts_with("def ") && line.ends_with(':')
}

/// The number that a line such as `n = 4` gives a parameter, or the data's role for `edges:`.
fn parameter<'a>(line: &'a str, shape: &Shape) -> Option<(Role, &'a str)> {
    let (name, value) = line.split_once(['=', ':'])?;
    let (name, value) = (name.trim_ascii(), value.trim_ascii());
    match shape.role(name).filter(|_| name.chars().all(char::is_alphabetic))? {
        Role::Data | Role::Input => value.is_empty().then_some((Role::Data, value)),
        role => grouped(value.as_bytes()).map(|_| (role, value)),
    }
}

/// The separator that makes records of the most lines, or else parts the most.
fn separator<'a>(lines: impl Iterator<Item = &'a str>) -> char {
    let sample: Vec<&str> = lines.filter(|line| !line.is_empty()).take(SAMPLE).collect();
    let score = |&separator: &char| {
        let (mut records, mut parted) = (0, 0);
        for line in &sample {
            let found = cells(line, separator);
            if found.len() > 1 && (separator != '-' || found != cells(line, ' ')) {
                // `000` is the end of a number with commas.
                let is_record =
                    matches!(found[..], [_, _, (last, _)] if is_number(last) && last != "000");
                records += usize::from(is_record && !is_mixed(&found, separator));
                parted += 1;
            }
        }
        (records, if records == 0 { parted } else { 0 })
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(' ')
}

/// Whether `cell` is written as a number, whole or not.
fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,_".contains(&byte))
}

/// The cells of a line, without the empty ones at its ends.
fn cells(mut line: &str, separator: char) -> Vec<Cell<'_>> {
    if line.len() > MAX_LINE {
        return vec![(line, Kind::Word)];
    }
    let is_spaced = matches!(separator, ' ' | '-');
    let is_cut = |c: char| if is_spaced { BLANKS.contains(&c) } else { c == separator };
    let mut cells = Vec::new();
    while !line.is_empty() {
        let is_tied = separator == '-' && cells.is_empty();
        // `09:30` is one word.
        let is_time = |rest: &str| {
            let name = &line[..line.len() - rest.len()];
            name.ends_with(char::is_numeric) && !rest[1..].starts_with(' ')
        };
        let ends = |rest: &str| {
            let rest = if is_spaced { rest } else { rest.trim_start_matches(' ') };
            rest.is_empty()
                || rest.starts_with(is_cut)
                || is_tied && untied(rest).is_some()
                || is_spaced && !cells.is_empty() && is_signed(rest) && !is_time(rest)
        };
        let quote = line.chars().next().filter(|c| matches!(c, '"' | '\''));
        let closing = quote.and_then(|quote| {
            line.match_indices(quote).skip(1).map(|found| found.0).find(|at| ends(&line[at + 1..]))
        });
        let mut starts = line.char_indices().map(|found| found.0);
        let (cell, kind, end) = match closing {
            _ if cells.len() == MAX_CELLS => (line, Kind::Word, line.len()),
            Some(at) => (&line[1..at], Kind::Quoted, at + 1),
            None => {
                let is_end = |&at: &usize| {
                    (is_spaced || line.as_bytes()[at] != b' ')
                        && (at > 0 || !is_spaced)
                        && ends(&line[at..])
                };
                let end = starts.find(is_end).unwrap_or(line.len());
                (&line[..end], Kind::Word, end)
            }
        };
        line = line[end..].trim_start_matches(BLANKS);
        if is_tied {
            line = untied(line).unwrap_or(line);
        } else if is_spaced && !cells.is_empty() && is_signed(line) {
            line = &line[1..];
        }
        line = line.strip_prefix(is_cut).unwrap_or(line).trim_start_matches(BLANKS);
        let cell = if kind == Kind::Word { cell.trim_ascii() } else { cell };
        if !(cells.is_empty() && cell.is_empty()) {
            cells.push((cell, kind));
        }
    }
    while cells.pop_if(|cell| cell.0.is_empty()).is_some() {}
    cells
}

/// What follows the dash at the start, unless that is an arrow's.
fn untied(rest: &str) -> Option<&str> {
    TIES.iter().find_map(|tie| rest.strip_prefix(tie)).filter(|after| !after.starts_with('>'))
}

/// Whether `rest` is a sign and the line's last word, as in `A B: 4`.
fn is_signed(rest: &str) -> bool {
    let value = rest.strip_prefix([':', '=']).filter(|value| value.len() < 40);
    value.is_some_and(|value| !value.trim_ascii_start().contains([' ', '\t', ':', '=']))
}

/// Whether a bare name has a piece of another separator in it, or half a pair of brackets.
fn is_mixed(cells: &[Cell], separator: char) -> bool {
    let is_broken = |word: &str| {
        let is_parted = word.contains([',', ';', '|'])
            || word.ends_with([':', '='])
            || word.starts_with('-') && !is_number(word)
            || word.ends_with('-') && !word.ends_with("<-")
            || separator == '-' && word.contains('-');
        word.contains(['(', '[', '{']) != word.contains([')', ']', '}'])
            || matches!(separator, ' ' | '-') && is_parted && !word.contains("->")
    };
    cells.iter().rev().skip(1).any(|&(word, kind)| kind == Kind::Word && is_broken(word))
}
