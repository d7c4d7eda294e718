//! Gathers values, in the order that they come, into cases.

use super::clean::Span;
use super::terms::Term;
use super::tree::{Run, Tree, Value, integer};
use super::{Form, Reading, Role, Shape, Warning};
use crate::Fault;

pub(super) const MAX_CASES: usize = 1000;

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
    /// The list is an argument of the solution.
    pub(super) is_called: bool,
    /// The text says that the list is the input: by a name, a column or a call.
    pub(super) is_stated: bool,
    /// Whether the answer, if it has a name, is called an output.
    is_output: Option<bool>,
    /// The list has a name that means nothing to the lesson, or is empty: it may be other code.
    pub(super) is_doubtful: bool,
    pub warnings: Vec<Warning>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(tree: &'a Tree<'a>) -> Self {
        Self {
            tree,
            lines: Vec::new(),
            list: None,
            slots: [None; Role::COUNT],
            form: Form::Rows,
            is_called: false,
            is_stated: false,
            is_output: None,
            is_doubtful: false,
            warnings: Vec::new(),
        }
    }

    pub fn get(&self, role: Role) -> Option<Span> {
        self.slots[role as usize]
    }

    pub(super) fn fill(&mut self, role: Role, span: Option<Span>) {
        self.slots[role as usize] = self.get(role).or(span);
    }

    /// The whole text, for a fault that has no narrower place.
    pub fn span(&self) -> Span {
        self.get(Role::Data).unwrap_or(Span { start: 0, end: self.tree.text.len() })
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
    loose: Vec<Loose>,
    /// How many values led the first data.
    lead: Option<usize>,
    /// The line of the latest data.
    pub data_line: Option<usize>,
    /// The latest data came with its arguments, so that only an answer can be added.
    is_whole: bool,
    /// What is named ahead of all data, and so serves every case that does not name its own.
    shared: Vec<(Role, Span)>,
    /// What found no place.
    pub skipped: Vec<Span>,
}

impl<'a> Drafts<'a> {
    pub fn new(tree: &'a Tree<'a>, shape: &'a Shape) -> Self {
        let (done, loose, skipped) = (Vec::new(), Vec::new(), Vec::new());
        let current = Draft::new(tree);
        let shared = Vec::new();
        Self {
            shape,
            done,
            current,
            loose,
            lead: None,
            data_line: None,
            is_whole: false,
            shared,
            skipped,
        }
    }

    fn has_data(&self) -> bool {
        self.current.get(Role::Data).is_some()
    }

    pub fn loose(&mut self, span: Span, line: usize) {
        self.loose.push((span, line));
    }

    /// Takes a term's value. Of an output and an expected answer, the latter is kept.
    pub fn term(&mut self, role: Role, term: &Term) {
        if role != Role::Answer {
            return self.named(role, term.span);
        }
        if term.is_own() || (self.shape.answer)(self.current.tree.slice(term.span)).is_none() {
            return;
        }
        let is_output = term.names_output();
        match self.current.is_output {
            Some(false) if is_output => return,
            Some(true) if !is_output => self.current.slots[role as usize] = None,
            _ => {}
        }
        self.named(role, term.span);
        self.current.is_output = Some(is_output);
    }

    pub fn named(&mut self, role: Role, span: Span) {
        let is_answer = role == Role::Answer;
        if is_answer && (self.shape.answer)(self.current.tree.slice(span)).is_none() {
            return;
        }
        // Sizes come before their data, so one that follows whole arguments starts a case.
        if self.has_data() && (self.current.get(role).is_some() || self.is_whole && !is_answer) {
            self.flush();
        }
        if self.data_line.is_none() && matches!(role, Role::Setting | Role::Letters) {
            self.shared.retain(|shared| shared.0 != role);
            self.shared.push((role, span));
        }
        let replaced = self.current.slots[role as usize].replace(span);
        self.skipped.extend(replaced.filter(|_| !is_answer));
    }

    /// Starts the case whose data is at `span`, and gives it the values that lead it.
    pub fn data(&mut self, span: Span, line: usize) -> Reading<()> {
        let is_number = |value: &&Loose| integer(self.current.tree.slice(value.0)).is_some();
        let numbers = self.loose.iter().rev().take(self.shape.before.len()).take_while(is_number);
        let beside = numbers.clone().filter(|value| value.1 == line).count();
        let count = match self.lead {
            _ if beside > 0 && self.data_line != Some(line) => beside,
            Some(lead) if !self.shape.answer_is_text() => numbers.count().min(lead),
            _ => numbers.count(),
        };
        let leading = self.loose.split_off(self.loose.len() - count);
        self.lead.get_or_insert(count);
        self.begin(span, line)?;
        for (&role, (value, _)) in self.shape.before.iter().zip(leading) {
            self.skipped.extend(self.current.slots[role as usize].replace(value));
        }
        Ok(())
    }

    /// Takes over a case found inside a group, which may have its answer outside.
    pub fn adopt(&mut self, mut inner: Draft<'a>, line: usize) -> Reading<()> {
        let tree = inner.tree;
        let is_answer = |value: &mut Loose| {
            value.1 == line && (self.shape.answer)(tree.slice(value.0)).is_some()
        };
        if self.data_line != Some(line) {
            inner.fill(Role::Answer, self.loose.pop_if(is_answer).map(|value| value.0));
        }
        self.begin(inner.span(), line)?;
        // A solution's own `answer = 0` is no expectation.
        self.current.slots[Role::Answer as usize].take_if(|span| tree.slice(*span) == "0");
        for (slot, earlier) in inner.slots.iter_mut().zip(self.current.slots) {
            *slot = slot.or(earlier);
        }
        (self.current, self.is_whole) = (inner, true);
        Ok(())
    }

    fn begin(&mut self, span: Span, line: usize) -> Reading<()> {
        if self.has_data() {
            self.flush();
        }
        self.skipped.extend(self.loose.drain(..).map(|value| value.0));
        if self.done.len() >= MAX_CASES {
            return Err((Fault::TooManyCases { limit: MAX_CASES }, span));
        }
        self.current.fill(Role::Data, Some(span));
        self.data_line = Some(line);
        Ok(())
    }

    fn flush(&mut self) {
        let fresh = Draft::new(self.current.tree);
        let mut draft = std::mem::replace(&mut self.current, fresh);
        for (span, _) in self.loose.drain(..) {
            let is_answer = (self.shape.answer)(draft.tree.slice(span)).is_some();
            let mut roles = self.shape.after.iter().chain(is_answer.then_some(&Role::Answer));
            match roles.find(|&&role| draft.get(role).is_none()) {
                Some(&role) => draft.fill(role, Some(span)),
                None => self.skipped.push(span),
            }
        }
        for &(role, span) in &self.shared {
            draft.fill(role, Some(span));
        }
        self.is_whole = false;
        self.done.push(draft);
    }

    /// The cases, the values that no data joined, and what was skipped.
    pub fn finish(mut self) -> (Vec<Draft<'a>>, Draft<'a>, Vec<Span>) {
        if self.has_data() {
            self.flush();
        }
        if self.done.is_empty() && self.loose.len() == 1 {
            self.current.fill(Role::Count, self.loose.pop().map(|value| value.0));
        }
        self.skipped.extend(self.loose.iter().map(|value| value.0));
        (self.done, self.current, self.skipped)
    }
}
