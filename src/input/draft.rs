//! Gathers values, in the order that they come, into cases.

use super::clean::Span;
use super::terms::{Term, mentions};
use super::tree::{Run, Spacing, Tree, Value, integer};
use super::{Form, Reading, Role, Shape, Warning};
use crate::Fault;

pub(super) const MAX_CASES: usize = 1000;
/// The line of all the values of one record; other lines count from 1.
pub(super) const RECORD: usize = 0;

/// What the place of a list says of it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Standing {
    /// It is held by a variable whose name means nothing to the lesson.
    Held,
    /// It stands in a sentence or in other brackets, with no arguments beside it.
    Mentioned,
    /// It stands by itself, or among its arguments.
    Given,
    /// It is named as the input, or lies in its column.
    Named,
    /// It is passed to the solution.
    Called,
}

/// One case as the text gives it, for a lesson to check.
#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub tree: &'a Tree<'a>,
    /// The bare rows.
    pub(super) lines: Vec<Run<'a>>,
    /// The list that holds the rows, if they are not bare.
    pub list: Option<Value<'a>>,
    pub(super) slots: [Option<Span>; Role::COUNT],
    pub(super) form: Form,
    pub(super) standing: Standing,
    /// Whether the answer, if it has a name, is called an output.
    is_output: Option<bool>,
    /// The setting is known only by its position.
    is_positional: bool,
    pub warnings: Vec<Warning>,
}

impl<'a> Draft<'a> {
    pub(super) fn of(tree: &'a Tree<'a>, data: Option<Span>) -> Self {
        let mut slots = [None; Role::COUNT];
        slots[Role::Data as usize] = data;
        let (lines, warnings, form, standing) =
            (Vec::new(), Vec::new(), Form::Rows, Standing::Given);
        Self {
            tree,
            lines,
            list: None,
            slots,
            form,
            standing,
            is_output: None,
            is_positional: false,
            warnings,
        }
    }

    pub fn get(&self, role: Role) -> Option<Span> {
        self.slots[role as usize]
    }

    pub fn fill(&mut self, role: Role, span: Option<Span>) {
        self.slots[role as usize] = self.get(role).or(span);
    }

    pub(super) fn fill_all(&mut self, spans: [Option<Span>; Role::COUNT]) {
        self.slots.iter_mut().zip(spans).for_each(|(slot, span)| *slot = slot.or(span));
    }

    pub(super) fn is_called(&self) -> bool {
        self.standing == Standing::Called
    }

    /// Whether the text says that this is a case: by a name, a call or an answer.
    pub(super) fn is_stated(&self) -> bool {
        self.standing >= Standing::Named || self.get(Role::Answer).is_some()
    }

    /// The whole text, for a fault that has no narrower place.
    pub fn span(&self) -> Span {
        self.get(Role::Data).unwrap_or(Span { start: 0, end: self.tree.text.len() })
    }

    /// Refuses what was set aside if `is_meant` takes it for a parameter. A call has no use for it.
    pub fn check_asides(&self, is_meant: &dyn Fn(&str) -> bool) -> Reading<()> {
        let asides = self.tree.asides.borrow();
        let mut meant =
            asides.iter().filter(|&&span| !self.is_called() && is_meant(self.tree.slice(span)));
        meant.next().map_or(Ok(()), |&span| Err(self.tree.unread(span)))
    }

    /// Warns that `span` is not read.
    pub fn skip(&mut self, span: Span) {
        self.warnings.push(Warning::Skipped { found: self.tree.quote(span) });
    }

    /// Warns of blank lines between some `rows`, which may part two cases. Between all, they are
    /// only spacing.
    pub fn check_joined(&mut self, rows: &[Run]) {
        let is_apart =
            |row: &&Run| row.first().is_some_and(|first| first.spacing().has(Spacing::BLANK_LINE));
        let mut later = rows.iter().skip(1);
        if let Some(row) = later.clone().find(is_apart).filter(|_| !later.all(|row| is_apart(&row)))
        {
            self.warnings.push(Warning::Joined { found: self.tree.quote(row.span()) });
        }
    }

    /// Warns if the size stated for `role` is not the `actual` one.
    pub fn check_stated(&mut self, role: Role, name: &str, actual: usize) {
        let Some(span) = self.get(role) else { return };
        self.warnings.extend(match integer(self.tree.slice(span)) {
            Some(stated) => Warning::stated(name, stated, actual),
            None => Some(Warning::Skipped { found: self.tree.quote(span) }),
        });
    }
}

/// A value with no name, and the line that it is on.
type Loose = (Span, usize);

/// The cases of one sequence of values.
pub(super) struct Drafts<'a> {
    shape: &'a Shape,
    done: Vec<Draft<'a>>,
    pub current: Draft<'a>,
    /// The values since the latest data: they follow it, or lead the next.
    pub loose: Vec<Loose>,
    /// How many values led the first data.
    lead: Option<usize>,
    /// The line of the latest data.
    data_line: Option<usize>,
    /// What is named ahead of all data, and so serves every case that does not name its own.
    shared: [Option<Span>; Role::COUNT],
    /// The latest setting that a sentence gave.
    vague: Option<Span>,
    /// What found no place.
    pub skipped: Vec<Span>,
}

impl<'a> Drafts<'a> {
    pub fn new(tree: &'a Tree<'a>, shape: &'a Shape) -> Self {
        let (done, loose, skipped, current) =
            (Vec::new(), Vec::new(), Vec::new(), Draft::of(tree, None));
        let shared = current.slots;
        Self {
            shape,
            done,
            current,
            loose,
            lead: None,
            data_line: None,
            shared,
            vague: None,
            skipped,
        }
    }

    pub fn has_data(&self) -> bool {
        self.current.get(Role::Data).is_some()
    }

    /// Takes a term's value, and tells whether it is one: a sentence gives none without `=`.
    pub fn term(&mut self, role: Role, term: &Term) -> Reading<bool> {
        let (tree, is_output) = (self.current.tree, term.names_output());
        if role != Role::Answer {
            let is_value = !term.is_prose || term.sign == "=";
            if is_value {
                self.named(role, term.span)?;
                self.vague = if term.is_prose { Some(term.span) } else { self.vague };
            }
            return Ok(is_value);
        }
        // A program's `answer` is its own counter.
        let is_code = tree.is_program
            || matches!(tree.slice(term.span), "0" | "")
                && tree.text.as_bytes()[term.span.end..].iter().take(400).any(|&byte| byte == b'(');
        let is_counter = term.sign == "=" && is_code && !mentions(term.name, "expect want");
        // A sentence about the rules tells no case's answer.
        let is_general = is_output || matches!(tree.slice(term.span), "0" | "IMPOSSIBLE");
        let is_idle =
            term.is_prose && (is_general || !self.has_data() || self.current.get(role).is_some());
        if is_counter
            || is_idle
            || term.is_own()
            || (self.shape.answer)(tree.slice(term.span)).is_none()
        {
            return Ok(true);
        }
        // Of an output and an expected answer, the latter is kept.
        match self.current.is_output {
            Some(false) if is_output => return Ok(true),
            Some(true) if !is_output => self.current.slots[role as usize] = None,
            _ => {}
        }
        self.named(role, term.span)?;
        self.current.is_output = Some(is_output);
        Ok(true)
    }

    pub fn named(&mut self, role: Role, span: Span) -> Reading<()> {
        let is_answer = role == Role::Answer;
        if is_answer && (self.shape.answer)(self.current.tree.slice(span)).is_none() {
            return Ok(());
        }
        // A call has all its arguments, so one that follows it starts a case.
        let is_whole = self.current.is_called() && !is_answer && self.data_line != Some(RECORD);
        if self.has_data() && (self.current.get(role).is_some() || is_whole) {
            self.flush()?;
        }
        if self.data_line.is_none() && matches!(role, Role::Setting | Role::Letters) {
            self.shared[role as usize] = Some(span);
        }
        let replaced = self.current.slots[role as usize].replace(span);
        self.skipped.extend(replaced.filter(|_| !is_answer));
        Ok(())
    }

    /// Starts a case, and gives it what it lacks of the values that lead it.
    pub fn case(&mut self, mut draft: Draft<'a>, line: usize) -> Reading<()> {
        let tree = draft.tree;
        let is_number = |value: &&Loose| integer(tree.slice(value.0)).is_some();
        let numbers = self.loose.iter().rev().take(self.shape.before.len()).take_while(is_number);
        let beside = numbers.clone().filter(|value| value.1 == line).count();
        let count = match self.lead {
            _ if draft.get(Role::Count).is_some() => 0,
            _ if beside > 0 && self.data_line != Some(line) => beside,
            Some(lead) if !self.shape.answer_is_text() => numbers.count().min(lead),
            _ => numbers.count(),
        };
        for (&role, (value, _)) in
            self.shape.before.iter().zip(self.loose.drain(self.loose.len() - count..))
        {
            draft.fill(role, Some(value));
        }
        self.lead.get_or_insert(count);
        if self.has_data() {
            self.flush()?;
        }
        self.skipped.extend(self.loose.drain(..).map(|value| value.0));
        // A case may be declared first and called later.
        if self.done.len() > 2 * MAX_CASES {
            return Err((Fault::TooManyCases { limit: MAX_CASES }, draft.span()));
        }
        // After `height = 3`, one more number beside a list may be its height or its answer.
        let named = self.current.get(Role::Setting).or(self.shared[Role::Setting as usize]);
        if let (Some(named), Some(own)) = (named, draft.get(Role::Setting))
            && draft.is_positional
            && !draft.is_called()
            && draft.get(Role::Answer).is_none()
            && self.vague != Some(named)
            && tree.slice(named) != tree.slice(own)
        {
            return Err(tree.unread(own));
        }
        draft.fill_all(self.current.slots);
        draft.is_output = draft.is_output.or(self.current.is_output);
        (self.current, self.data_line) = (draft, Some(line));
        Ok(())
    }

    fn flush(&mut self) -> Reading<()> {
        let fresh = Draft::of(self.current.tree, None);
        let mut draft = std::mem::replace(&mut self.current, fresh);
        for (span, line) in self.loose.drain(..) {
            let is_answer = (self.shape.answer)(draft.tree.slice(span)).is_some();
            let mut roles = self.shape.after.iter().chain(is_answer.then_some(&Role::Answer));
            match roles.find(|&&role| draft.get(role).is_none()) {
                Some(&role) => {
                    draft.fill(role, Some(span));
                    draft.is_positional |= role == Role::Setting;
                }
                // With a value to spare, positions tell nothing.
                None if draft.is_positional
                    && self.data_line == Some(line)
                    && !draft.is_called() =>
                {
                    return Err(draft.tree.unread(span));
                }
                None => self.skipped.push(span),
            }
        }
        draft.fill_all(self.shared);
        self.done.push(draft);
        Ok(())
    }

    /// The cases, the values that no data joined, and what was skipped.
    pub fn finish(mut self) -> Reading<(Vec<Draft<'a>>, Draft<'a>, Vec<Span>)> {
        if self.has_data() {
            self.flush()?;
        }
        // A second setting for the last case, whose first did not come with its data.
        if let (Some(span), Some(last)) = (self.current.get(Role::Setting), self.done.last())
            && !last.is_positional
            && !last.is_called()
            && last.get(Role::Answer).is_none()
            && self.vague != Some(span)
            && !last.tree.is_program
        {
            return Err(last.tree.unread(span));
        }
        if self.done.is_empty() && self.loose.len() == 1 {
            self.current.fill(Role::Count, self.loose.pop().map(|value| value.0));
        }
        self.skipped.extend(self.loose.iter().map(|value| value.0));
        Ok((self.done, self.current, self.skipped))
    }
}
