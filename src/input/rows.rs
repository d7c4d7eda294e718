//! Finds the cases whose data is bare lines: typed rows, CSV and spreadsheet pastes.

use super::clean::Span;
use super::draft::{Draft, Drafts};
use super::tree::{Gap, Kind, Run, Tree, Value};
use super::{Form, Reading, Role, Shape, Warning};
use crate::Fault;

struct Finder<'a> {
    shape: &'a Shape,
    drafts: Drafts<'a>,
    line: usize,
    /// The next row continues the current case.
    is_open: bool,
}

/// The cases, and what was skipped. With no rows, the one case holds whatever is named.
pub(super) fn find<'a>(
    tree: &'a Tree<'a>,
    shape: &'a Shape,
) -> Reading<(Vec<Draft<'a>>, Vec<Span>)> {
    let mut finder = Finder { shape, drafts: Drafts::new(tree, shape), line: 0, is_open: false };
    let mut rest = tree.top();
    while rest.first().is_some() {
        let line = take_line(&mut rest, Gap::LINE);
        finder.line += 1;
        finder.read(line)?;
    }
    let (mut drafts, rest, mut skipped) = finder.drafts.finish();
    if drafts.is_empty() {
        return Ok((vec![rest], skipped));
    }
    skipped.extend(rest.slots.into_iter().flatten());
    for draft in &mut drafts {
        let is_apart =
            |row: &&Run| row.first().is_some_and(|first| first.gap().has(Gap::BLANK_LINE));
        // Blank lines between all rows are only spacing; between some, they may part two cases.
        let mut later = draft.lines.iter().skip(1);
        if let Some(row) = later.clone().find(is_apart).filter(|_| !later.all(|row| is_apart(&row)))
        {
            draft.warnings.push(Warning::Joined { found: tree.quote(row.span()) });
        }
    }
    Ok((drafts, skipped))
}

/// Takes the values up to the next gap with one of `marks`.
fn take_line<'a>(rest: &mut Run<'a>, marks: u8) -> Run<'a> {
    let line = *rest;
    rest.from = line.skip(1).find(|value| value.gap().has(marks)).map_or(rest.to, |value| value.id);
    Run { to: rest.from, ..line }
}

impl<'a> Finder<'a> {
    fn read(&mut self, mut line: Run<'a>) -> Reading<()> {
        let whole = line;
        let mut has_words = false;
        let mut loose = Vec::new();
        let mut is_start = true;
        while let Some(first) = line.first() {
            if is_start && self.rows(&mut line)? {
                is_start = false;
                continue;
            }
            let Some(term) = self.shape.term(&mut line) else { break };
            let is_answer =
                term.value.is_atom() && (self.shape.answer)(term.value.text()).is_some();
            is_start = false;
            match term.role {
                Some(Role::Data | Role::Input) => {
                    // `board[1] = …` adds a row; `board = …` starts a case.
                    self.is_open &= term.name.ends_with(']');
                    line.from = term.value.id;
                    is_start = true;
                }
                Some(role) => {
                    self.drafts.named(role, term.span);
                    self.is_open = false;
                    // A value on the next line is not in this one.
                    is_start = true;
                }
                None if term.follows_arrow && is_answer => {
                    self.drafts.named(Role::Answer, term.span)
                }
                None if term.value.is_group() => has_words |= !self.listed_row(term.value)?,
                None if term.name.is_empty() && (term.value.is_numeric() || is_answer) => {
                    loose.push(term.span)
                }
                None => {
                    has_words |= !first.text().is_empty() && self.shape.role(first.text()).is_none()
                }
            }
        }
        if has_words {
            self.drafts.skipped.push(whole.span());
            self.is_open = false;
        } else {
            for span in loose {
                self.drafts.loose(span, self.line);
                self.is_open = false;
            }
        }
        Ok(())
    }

    /// Takes the rows at the start of `line`, if there are any, with the sizes before them.
    fn rows(&mut self, line: &mut Run<'a>) -> Reading<bool> {
        let mut row = *line;
        let is_end = |value: &Value| !value.is_atom();
        if let Some(end) = { row }.find(is_end) {
            let is_name = end.kind() == Kind::Assign;
            row.to = if is_name { (end.id - 1).max(row.from) } else { end.id };
            if end.is_group() {
                return Ok(false);
            }
        }
        let mut sizes = Run { to: row.from, ..row };
        let is_long = |value: &Value| !value.is_numeric() && !value.is_one_character();
        if !self.shape.before.is_empty()
            && let Some(first) = { row }.find(|value| !value.is_numeric()).filter(is_long)
        {
            (sizes.to, row.from) = (first.id, first.id);
            row.to = { row }.find(|value| value.is_numeric()).map_or(row.to, |value| value.id);
        }
        // A line as wide as the row before it is a row, however wrong its cells.
        let previous = self.drafts.current.lines.last().filter(|_| self.is_open);
        let is_cell =
            |value: Value| value.gap().has(Gap::COMMA | Gap::SEMICOLON | Gap::TAB | Gap::BAR);
        let is_aligned = previous
            .is_some_and(|previous| previous.to - previous.from == row.to - row.from)
            && { row }.nth(1).is_some_and(is_cell);
        let is_label = |first: Value| {
            let is_upper = !first.text().bytes().any(|byte| byte.is_ascii_lowercase());
            !first.is_one_character()
                && (!is_upper || !first.text().is_ascii())
                && self.shape.role(first.text()).is_some()
        };
        if row.first().is_none_or(is_label) || !(is_aligned || (self.shape.is_row)(row)) {
            return Ok(false);
        }
        for size in sizes {
            self.drafts.loose(size.span(), self.line);
            self.is_open = false;
        }
        line.from = row.to;
        while row.first().is_some() {
            self.push(take_line(&mut row, Gap::SLASH))?;
        }
        Ok(true)
    }

    /// Takes a row in brackets of its own: `[1, 2]` or `land.push_back({1, 2})`.
    fn listed_row(&mut self, group: Value<'a>) -> Reading<bool> {
        let adds =
            ["add", "append", "push", "push_back"].iter().any(|verb| group.head().ends_with(verb));
        let inner = group.children().only().filter(|inner| adds && inner.is_group());
        let row = inner.unwrap_or(group).unwrapped().children();
        let is_row = (adds || group.is_list())
            && { row }.all(Value::is_atom)
            && row.first().is_some()
            && (self.shape.is_row)(row);
        if is_row {
            self.push(row)?;
        }
        Ok(is_row)
    }

    fn push(&mut self, row: Run<'a>) -> Reading<()> {
        let span = row.span();
        if !self.is_open {
            self.drafts.data(span, self.line)?;
            self.is_open = true;
        }
        let draft = &mut self.drafts.current;
        draft.slots[Role::Data as usize] = Some(Span { start: draft.span().start, end: span.end });
        if { row }
            .skip(1)
            .take(1)
            .any(|cell| cell.gap().has(Gap::TAB | Gap::BAR | Gap::SEMICOLON | Gap::COMMA))
        {
            draft.form = Form::Cells;
        }
        draft.lines.push(row);
        Ok(())
    }
}

impl<'a> Draft<'a> {
    /// The data's rows: its lines, or its list's elements.
    pub fn rows(&self) -> Vec<Run<'a>> {
        let row = |element: Value<'a>| {
            if element.is_group() { element.unwrapped().children() } else { element.alone() }
        };
        self.list.map_or_else(|| self.lines.clone(), |list| list.children().map(row).collect())
    }
}

/// Checks that one kind of separator parts the cells of `row`, and that no cell is left empty.
/// `number` counts from 1; `indent` is the number of empty cells that start every row.
pub(crate) fn check_cells(row: Run, number: usize, indent: u8) -> Reading<()> {
    const KINDS: [u8; 4] = [Gap::COMMA, Gap::SEMICOLON, Gap::BAR, Gap::TAB];
    let kind = |gap: Gap| KINDS.into_iter().find(|&kind| gap.has(kind));
    let (mut separator, mut previous) = (None, Span::default());
    for (index, cell) in row.enumerate() {
        let gap = cell.gap();
        let cuts =
            if gap.cuts == 0 && !gap.has(Gap::LINE | Gap::COMMA) { gap.tabs } else { gap.cuts };
        let is_hole = if index == 0 { leading_cells(row) > indent } else { cuts > 1 };
        if is_hole || cell.span().start == cell.span().end {
            return Err((Fault::EmptyCell { row: number, column: index + 1 }, cell.span()));
        }
        if index > 0
            && (gap.has(Gap::COMMA) || !gap.has(Gap::LINE))
            && *separator.get_or_insert(kind(gap)) != kind(gap)
        {
            let start = row.first().map_or(previous.start, |first| first.span().start);
            let span = Span { start, end: cell.span().end };
            return Err((
                Fault::MixedSeparators { row: number, found: row.tree.quote(span) },
                span,
            ));
        }
        previous = cell.span();
    }
    Ok(())
}

/// How many empty cells start a row. Tabs count only in a row that tabs divide.
pub(crate) fn leading_cells(mut row: Run) -> u8 {
    let Some(first) = row.next() else { return 0 };
    let is_tabbed =
        row.next().map_or(first.is_one_character(), |next| next.gap().marks == Gap::TAB);
    let is_element =
        !first.gap().has(Gap::LINE) || first.gap().has(Gap::COMMA) && first.gap().cuts == 0;
    if is_element {
        0
    } else if is_tabbed {
        first.gap().tabs
    } else {
        first.gap().cuts
    }
}
