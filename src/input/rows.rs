//! Finds the cases whose data is bare lines: typed rows, CSV and spreadsheet pastes.

use super::clean::Span;
use super::draft::{Draft, Drafts};
use super::lex::has_any;
use super::terms::mentions;
use super::tree::{Kind, Run, Spacing, Tree, Value, integer};
use super::{Form, Found, Reading, Role, Shape};

struct Finder<'a> {
    shape: &'a Shape,
    drafts: Drafts<'a>,
    line: usize,
    /// The next row continues the current case.
    is_open: bool,
    /// The number that the line above started with, if the lines are numbered.
    number: Option<i64>,
    /// The line after the one being read.
    below: Run<'a>,
    /// The lines with words that mean nothing here.
    prose: Vec<Run<'a>>,
}

/// The cases, and what was skipped.
pub(super) fn find<'a>(tree: &'a Tree<'a>, shape: &'a Shape) -> Reading<Found<'a>> {
    let (mut rest, drafts, prose) = (tree.top(), Drafts::new(tree, shape), Vec::new());
    let mut finder =
        Finder { shape, drafts, line: 0, is_open: false, number: None, below: rest, prose };
    while rest.first().is_some() && tree.spend() {
        let mut line = rest.take_until(Spacing::LINE);
        if finder.is_heading(line) {
            line.to = rest.take_until(Spacing::LINE).to;
        }
        (finder.line, finder.below) = (finder.line + 1, { rest }.take_until(Spacing::LINE));
        // Where the cells are numbers, a row's number cannot be told from them.
        if !shape.before.is_empty() {
            line = finder.unnumbered(line);
        }
        finder.read(line)?;
    }
    let (mut drafts, rest, mut skipped) = finder.drafts.finish()?;
    let model = drafts.first();
    let has_rows = model.is_some();
    if let Some(line) = finder.prose.iter().find(|&&line| holds_row(shape, line, model)) {
        return Err(tree.unread(line.span()));
    }
    // Under a heading, a lone number after a grid is likelier its answer than a grid of one cell.
    let is_lone = |draft: &&Draft| integer(tree.slice(draft.span())).is_some();
    if let Some(lone) =
        drafts.iter().find(is_lone).filter(|_| drafts[0].lines.len() > 1 && !tree.is_program)
    {
        return Err(tree.unread(lone.span()));
    }
    // What is left of a program has words and numbers that are no rows.
    drafts.retain(|draft| {
        !tree.is_program
            || tree.slice(draft.lines[0].span()).len() > 2
                && (draft.lines.len() > 1 || (shape.token)(tree.slice(draft.span()).as_bytes()) > 0)
    });
    // A cast alone, or a count of 0, is a case with no conditions.
    let states_none = shape.before == [Role::Count]
        && rest.get(Role::Count).is_some_and(|span| tree.slice(span) == "0");
    if !has_rows
        && skipped.is_empty()
        && !tree.is_program
        && (states_none || rest.get(Role::Letters).is_some())
    {
        return Ok((vec![rest], skipped));
    }
    skipped.extend(rest.slots.into_iter().flatten());
    for draft in &mut drafts {
        draft.check_joined(&draft.rows());
    }
    Ok((drafts, skipped))
}

/// Whether some words of `line`, at any depth, could be one more row of the first case.
fn holds_row(shape: &Shape, line: Run, case: Option<&Draft>) -> bool {
    let first = case.and_then(|case| case.lines[0].first());
    let is_parted = first.is_some_and(|first| first.is_numeric() || first.is_one_character());
    let cells = case.filter(|_| is_parted).map_or(1, |case| case.lines[0].count());
    // A slip may have cost it a cell.
    let cells = if cells > 2 { cells - 1 } else { cells };
    let form =
        |word: Value| (word.text().len(), word.text().bytes().any(|c| c.is_ascii_lowercase()));
    let mut streak = 0;
    (line.from..line.to).map(|id| Value { tree: line.tree, id }).any(|word| {
        let is_cell = word.is_atom() && (shape.is_row)(word.alone());
        let is_like =
            |first| word.is_numeric() || has_any(word.text(), b"~") || form(word) == form(first);
        streak = if is_cell && first.is_some_and(is_like) { streak + 1 } else { 0 };
        streak == cells || is_cell && (shape.token)(word.text().as_bytes()) > 0
    })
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
    fn unnumbered(&mut self, line: Run<'a>) -> Run<'a> {
        let above = self.number.take();
        let Some((number, words)) = numbered(line) else { return line };
        let starts = matches!(number, 0 | 1)
            && numbered(self.below)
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
        let (mut has_words, mut loose, mut start) = (false, Vec::new(), line.from);
        let names_answer = self.shape.answer_is_text()
            && whole.take(3).any(|word| self.shape.role(word.text()) == Some(Role::Answer));
        // Rows start a line or follow a name. Each try scans the line, so there are few.
        let (mut may_be_rows, mut tries) = (true, 0..8);
        while let Some(first) = line.first() {
            if std::mem::take(&mut may_be_rows) && tries.next().is_some() && self.rows(&mut line)? {
                start = line.from;
                continue;
            }
            let Some(term) = self.shape.term(&mut line) else { break };
            let text = term.value.text();
            let is_answer = term.value.is_atom() && (self.shape.answer)(text).is_some();
            match term.role {
                Some(role) => {
                    // A word before a name is its type.
                    has_words &= first.id != whole.from + 1;
                    may_be_rows = true;
                    if !matches!(role, Role::Data | Role::Input) {
                        has_words |= !self.drafts.term(role, &term)?;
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
                    self.drafts.named(Role::Answer, term.span)?;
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
            whole.tree.set_aside(whole.span());
            self.prose.extend(Some(Run { from: start, ..whole }).filter(|_| !names_answer));
            self.is_open = false;
        } else {
            for span in loose {
                self.drafts.loose.push((span, self.line));
                self.is_open = false;
            }
        }
        Ok(())
    }

    /// Whether `row` is shaped like its neighbour, and so is a row however wrong its cells.
    fn is_aligned(&self, row: Run) -> bool {
        let is_cell = |word: Value| (self.shape.is_row)(word.alone());
        let is_slip = |word: Value| {
            let text = word.text();
            word.is_one_character() && text.is_ascii() && self.shape.role(text).is_none()
                || row.take(2).any(|cell| {
                    cell.spacing().marks & !Spacing::SPACE & Spacing::CELL != 0
                        && !cell.spacing().has(Spacing::LINE)
                }) && !self.shape.answer_is_text()
                || self.shape.answer_is_text()
                    && text.bytes().any(|byte| byte.is_ascii_uppercase() || b".*".contains(&byte))
                    && !text.bytes().any(|byte| byte.is_ascii_lowercase())
        };
        // A first row must not be confused with a title.
        let is_first = || {
            (self.shape.is_row)(self.below)
                && { row }.all(|word| is_cell(word) || is_slip(word))
                && (row.only().is_some() || { row }.any(is_cell))
        };
        let (above, later) = match self.drafts.current.lines.last() {
            Some(&above) if self.is_open => (above, row),
            _ if is_first() => (self.below, self.below),
            _ => return false,
        };
        let (Some(first), Some(later)) = (row.first(), later.first()) else { return false };
        if later.spacing().has(Spacing::BLANK_LINE) || above.count() != row.count() {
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
            self.drafts.loose.push((size.span(), self.line));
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
        let adds = mentions(group.head(), ".add .append .push");
        let inner = group.children().only().filter(|inner| adds && inner.is_group());
        let row = inner.unwrap_or(group).unwrapped().children();
        let next = Run { from: group.alone().to, ..group.tree.top() }.first();
        let is_followed = next.is_some_and(|next| next.spacing().marks == Spacing::SPACE);
        // A title may end in `(2024)`, and a console starts a line with `[1]`.
        let is_aside = group.head().is_empty()
            && row.only().is_some_and(|only| {
                group.kind() == Kind::Round || only.is_numeric() && is_followed
            });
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
            self.drafts.case(Draft::of(row.tree, Some(span)), self.line)?;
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
