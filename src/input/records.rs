//! Finds a case whose bare lines are records: names, and then a number.
//!
//! Any word may be a name, so no line is passed over as prose, and no word is a keyword. One
//! separator parts the whole text.

use super::clean::Span;
use super::lex::{MAX_VALUES, count};
use super::tree::{Kind, Node, Run, Spacing, Tree, grouped, integer};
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
const MAX_CELLS: usize = 16;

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
    let sample: Vec<&str> = lines().filter(|line| !line.is_empty()).take(SAMPLE).collect();
    let separator = separator(&sample);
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
            for (cell, kind) in cells(line, separator) {
                let Span { start, end } = span(cell);
                if kind == Kind::Word && cell.starts_with('"') {
                    return Err((Fault::Unmatched { found: '"' }, Span { start, end: start + 1 }));
                } else if kind == Kind::Word && is_mixed(cell, separator) {
                    return Err((Fault::MixedSeparators { row, found: excerpt(line) }, span(line)));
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
    draft.lines = std::iter::from_fn(next_line).collect::<Vec<Run>>();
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
        [b'#', ..] => at == 0 && (line.starts_with("## ") || !line.ends_with(char::is_numeric)),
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
fn separator(lines: &[&str]) -> char {
    let is_number = |cell: &str| {
        let digits = cell.trim_start_matches(['-', '+']).as_bytes();
        // `000` is the end of a number with commas.
        count(digits, |byte| byte.is_ascii_digit() || b".,".contains(&byte)) == digits.len()
            && digits != b"000"
            || cell != "000" && integer(cell).is_some()
    };
    let score = |separator: &char| {
        let (mut records, mut parted) = (0, 0);
        for line in lines {
            let cells = cells(line, *separator);
            let is_used = *separator != '-'
                || cells.len() > self::cells(line, ' ').len()
                || line.split(BLANKS).nth(1).is_some_and(|word| TIES.contains(&word));
            let is_clean =
                cells.iter().all(|cell| cell.1 == Kind::Quoted || !is_mixed(cell.0, *separator));
            records +=
                usize::from(is_used && is_clean && cells.len() == 3 && is_number(cells[2].0));
            parted += usize::from(is_used && cells.len() > 1);
        }
        (records, parted)
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(' ')
}

/// The cells of a line, without the empty ones at its ends.
fn cells(mut line: &str, separator: char) -> Vec<Cell<'_>> {
    let is_spaced = matches!(separator, ' ' | '-');
    let is_cut = |c: char| if is_spaced { BLANKS.contains(&c) } else { c == separator };
    let mut cells = Vec::new();
    while !line.is_empty() {
        let is_tied = separator == '-' && cells.is_empty();
        let ends = |rest: &str| {
            let rest = if is_spaced { rest } else { rest.trim_start_matches(' ') };
            rest.is_empty()
                || rest.starts_with(is_cut)
                || is_tied && untied(rest).is_some()
                // As in `A B: 4`.
                || is_spaced && cells.len() == 1 && is_signed(rest)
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
        } else if is_spaced && cells.len() == 1 && is_signed(line) {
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

/// Whether `rest` is a sign and the line's last word.
fn is_signed(rest: &str) -> bool {
    let value = rest.strip_prefix([':', '=']).filter(|value| value.len() < 40);
    value.is_some_and(|value| !value.trim_ascii_start().contains([' ', '\t', ':', '=']))
}

/// Whether a word between spaces has a piece of another separator in it.
fn is_mixed(word: &str, separator: char) -> bool {
    let is_number = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        && word.ends_with(|c: char| c.is_ascii_digit());
    let has_dash = word.starts_with('-') && !is_number
        || word.ends_with('-')
        || separator == '-' && word.trim_start_matches('-').contains('-');
    matches!(separator, ' ' | '-')
        && (word.contains([';', '|'])
            || word.contains(',') && !is_number
            || word.ends_with([':', '='])
            || has_dash && !word.contains(['<', '>']))
}
