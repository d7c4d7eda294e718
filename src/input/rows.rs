//! Finds the cases whose data is bare lines: typed rows, CSV and spreadsheet pastes.

use super::clean::Span;
use super::draft::Drafts;
use super::tree::{Kind, Run, Spacing, Tree, Value, integer};
use super::{Form, Found, Reading, Role, Shape, Warning};

struct Finder<'a> {
    shape: &'a Shape,
    drafts: Drafts<'a>,
    line: usize,
    /// The next row continues the current case.
    is_open: bool,
    /// The number that the line above started with, if the lines are numbered.
    number: Option<i64>,
}

/// The cases, and what was skipped. With no rows, the one case holds whatever is named.
pub(super) fn find<'a>(tree: &'a Tree<'a>, shape: &'a Shape) -> Reading<Found<'a>> {
    let mut finder =
        Finder { shape, drafts: Drafts::new(tree, shape), line: 0, is_open: false, number: None };
    let mut rest = tree.top();
    while rest.first().is_some() && tree.spend() {
        let mut line = rest.take_until(Spacing::LINE);
        if finder.is_heading(line) {
            line.to = rest.take_until(Spacing::LINE).to;
        }
        finder.line += 1;
        // Where the cells are numbers, a row's number cannot be told from them.
        if !shape.before.is_empty() {
            line = finder.unnumbered(line, rest);
        }
        finder.read(line)?;
    }
    let (mut drafts, rest, mut skipped) = finder.drafts.finish();
    if drafts.is_empty() {
        return Ok((vec![rest], skipped));
    }
    skipped.extend(rest.slots.into_iter().flatten());
    for draft in &mut drafts {
        let is_apart =
            |row: &&Run| row.first().is_some_and(|first| first.spacing().has(Spacing::BLANK_LINE));
        // Blank lines between all rows are only spacing; between some, they may part two cases.
        let mut later = draft.lines.iter().skip(1);
        if let Some(row) = later.clone().find(is_apart).filter(|_| !later.all(|row| is_apart(&row)))
        {
            draft.warnings.push(Warning::Joined { found: tree.quote(row.span()) });
        }
    }
    Ok((drafts, skipped))
}

/// The number that starts `line`, and the words after it.
fn numbered(mut line: Run) -> Option<(i64, Run)> {
    let number = integer(line.next()?.text())?;
    if line.first()?.kind() == Kind::Assign {
        line.next();
    }
    (!line.first()?.is_numeric()).then_some((number, line))
}

impl<'a> Finder<'a> {
    /// `line` without its number, if it is one of like lines that count up from 0 or 1.
    fn unnumbered(&mut self, line: Run<'a>, mut below: Run<'a>) -> Run<'a> {
        let above = self.number.take();
        let Some((number, words)) = numbered(line) else { return line };
        let starts = matches!(number, 0 | 1)
            && numbered(below.take_until(Spacing::LINE))
                .is_some_and(|next| next.0 == number + 1 && next.1.count() == words.count());
        if !starts && above.is_none_or(|above| above + 1 != number) {
            return line;
        }
        self.number = Some(number);
        words
    }

    /// Whether a word names a parameter. In capitals it may as well be a row of letters.
    fn is_label(&self, word: Value) -> bool {
        let is_written = |byte: u8| byte.is_ascii_lowercase() || !byte.is_ascii();
        word.is_atom()
            && !word.is_one_character()
            && self.shape.role(word.text()).is_some()
            && word.text().bytes().any(is_written)
    }

    /// Whether `line` is a name whose value is on the next line.
    fn is_heading(&self, mut line: Run) -> bool {
        let Some(name) = line.next() else { return false };
        let is_signed = line.only().is_some_and(|sign| sign.kind() == Kind::Assign);
        is_signed && self.shape.role(name.text()).is_some()
            || line.first().is_none()
                && self.is_label(name)
                && self.shape.role(name.text()) != Some(Role::Data)
    }

    fn read(&mut self, mut line: Run<'a>) -> Reading<()> {
        let whole = line;
        let (mut has_words, mut loose) = (false, Vec::new());
        // Rows start a line or follow a name. Each try scans the line, so there are few.
        let (mut may_be_rows, mut tries) = (true, 0..8);
        while let Some(first) = line.first() {
            if std::mem::take(&mut may_be_rows) && tries.next().is_some() && self.rows(&mut line)? {
                continue;
            }
            let Some(term) = self.shape.term(&mut line) else { break };
            let text = term.value.text();
            let is_answer = term.value.is_atom() && (self.shape.answer)(text).is_some();
            match term.role {
                Some(role) => {
                    // Words before a name are its type.
                    has_words &= !loose.is_empty();
                    may_be_rows = true;
                    if !matches!(role, Role::Data | Role::Input) {
                        self.drafts.term(role, &term);
                    } else if text == "new" {
                        line.next();
                    } else if term.value.id == first.id {
                        has_words |= !self.listed_row(first)?;
                    } else {
                        line.from = term.value.id;
                    }
                    // `board[1] = …` adds a row; any other name ends the rows.
                    self.is_open &= term.name.ends_with(']');
                }
                None if term.follows_arrow && is_answer => {
                    self.drafts.named(Role::Answer, term.span);
                }
                None if term.value.is_group() => has_words |= !self.listed_row(term.value)?,
                None if term.name.is_empty() && (term.value.is_numeric() || is_answer) => {
                    loose.push(term.span);
                }
                None => has_words |= self.shape.role(first.text()).is_none(),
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

    /// Whether `row` is shaped like the row just above it, and so is one however wrong its cells.
    fn is_aligned(&self, row: Run) -> bool {
        let above = self.drafts.current.lines.last().filter(|_| self.is_open);
        let (Some(&above), Some(first)) = (above, row.first()) else { return false };
        if first.spacing().has(Spacing::BLANK_LINE) || above.count() != row.count() {
            return false;
        }
        let width = |run: Run| run.tree.slice(run.span()).chars().count();
        match { row }.nth(1) {
            Some(second) => {
                second.spacing().has(Spacing::CELL) || { row }
                    .any(|cell| cell.is_numeric() || cell.is_one_character())
            }
            None => {
                width(above) == width(row)
                    && !(self.shape.answer_is_text() && (self.shape.answer)(first.text()).is_some())
            }
        }
    }

    /// Takes the rows at the start of `line`, if there are any, with the sizes before them.
    fn rows(&mut self, line: &mut Run<'a>) -> Reading<bool> {
        let mut row = *line;
        if let Some(end) = { row }.find(|value| !value.is_atom()) {
            let is_name = end.kind() == Kind::Assign;
            row.to = if is_name { end.id.saturating_sub(1).max(row.from) } else { end.id };
            // One word before a name is its type.
            if end.is_group()
                || is_name
                    && row.only().is_some_and(|word| {
                        word.text().bytes().all(|byte| byte.is_ascii_alphabetic())
                    })
            {
                return Ok(false);
            }
        }
        let mut sizes = Run { to: row.from, ..row };
        if !self.shape.before.is_empty()
            && let Some(first) = { row }.find(|value| !value.is_numeric())
            && !first.is_one_character()
        {
            (sizes.to, row.from) = (first.id, first.id);
            row.to = { row }.find(|value| value.is_numeric()).map_or(row.to, |value| value.id);
        }
        let is_unnamed = row.first().is_some_and(|first| !self.is_label(first));
        if !(is_unnamed && ((self.shape.is_row)(row) || self.is_aligned(row))) {
            return Ok(false);
        }
        for size in sizes.take_while(|size| size.tree.spend()) {
            self.drafts.loose(size.span(), self.line);
            self.is_open = false;
        }
        line.from = row.to;
        while row.first().is_some() && row.tree.spend() {
            self.push(row.take_until(Spacing::SLASH))?;
        }
        Ok(true)
    }

    /// Takes a row in brackets of its own: `[1, 2]` or `land.push_back({1, 2})`.
    fn listed_row(&mut self, group: Value<'a>) -> Reading<bool> {
        let adds = group.is_addition();
        let inner = group.children().only().filter(|inner| adds && inner.is_group());
        let row = inner.unwrap_or(group).unwrapped().children();
        // A title may end in `(2024)`.
        let is_aside =
            group.kind() == Kind::Round && group.head().is_empty() && row.only().is_some();
        let is_row = (adds || group.is_list() && !is_aside)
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
        if { row }.skip(1).take(1).any(|cell| cell.spacing().has(Spacing::CELL)) {
            draft.form = Form::Cells;
        }
        draft.lines.push(row);
        Ok(())
    }
}
