//! Finds the cases whose data is in brackets: JSON, tables, judge output and code.

use super::clean::Span;
use super::code::{
    Variables, drop_doubtful, is_negated, is_solution, mentions, merge_declarations,
};
use super::draft::{Draft, Drafts};
use super::terms::Term;
use super::tree::{Kind, Run, Spacing, Tree, Value};
use super::{Form, Found, Reading, Role, Shape};

/// More words in a row than this are cells, not arguments, and are not looked at one by one.
const MAX_ARGUMENTS: usize = 64;

struct Finder<'a> {
    shape: &'a Shape,
    variables: Variables<'a>,
    skipped: Vec<Span>,
    /// What looks like more of the data, but is outside its list.
    strays: Vec<Span>,
}

/// The cases, and what was skipped.
pub(super) fn find<'a>(tree: &'a Tree<'a>, shape: &'a Shape) -> Reading<Found<'a>> {
    let mut finder =
        Finder { shape, variables: Variables::default(), skipped: Vec::new(), strays: Vec::new() };
    let mut drafts = finder.scan(tree.top(), None)?;
    let Finder { mut skipped, mut strays, .. } = finder;
    if drafts.iter().any(|draft| draft.is_called) {
        // What is left over beside a call is the program's own business.
        skipped.clear();
        merge_declarations(&mut drafts);
    }
    skipped.append(&mut strays);
    drop_doubtful(&mut drafts, &mut skipped);
    Ok((drafts, skipped))
}

/// One sequence of terms being read.
struct Scan<'a> {
    drafts: Drafts<'a>,
    parent: Option<Value<'a>>,
    line: usize,
    /// The roles that a table's header gives its columns.
    columns: Vec<Option<Role>>,
    /// The judge is showing what the user's program printed or returned.
    is_muted: bool,
    is_judge: bool,
}

impl<'a> Finder<'a> {
    /// Recurses once for each level of brackets, which the tokenizer limits.
    fn scan(&mut self, mut run: Run<'a>, parent: Option<Value<'a>>) -> Reading<Vec<Draft<'a>>> {
        let drafts = Drafts::new(run.tree, self.shape);
        let mut scan =
            Scan { drafts, parent, line: 0, columns: Vec::new(), is_muted: false, is_judge: false };
        let has_lines = parent.is_none_or(|group| group.kind() == Kind::Curly);
        let mut terms = Vec::new();
        loop {
            while run
                .take(MAX_ARGUMENTS)
                .take_while(|word| word.is_numeric() || word.is_one_character())
                .count()
                == MAX_ARGUMENTS
            {
                self.strays.push(run.take_until(Spacing::LINE).span());
            }
            let Some(term) = self.shape.term(&mut run) else { break };
            if has_lines && term.starts_line() && !term.first.spacing().has(Spacing::COMMA) {
                self.line(&mut scan, &mut terms)?;
                terms.clear();
            }
            terms.push(term);
        }
        self.line(&mut scan, &mut terms)?;
        let (drafts, rest, skipped) = scan.drafts.finish();
        if !drafts.is_empty() {
            self.skipped.extend(skipped);
            self.skipped.extend(rest.get(Role::Setting).or(rest.get(Role::Letters)));
        }
        Ok(drafts)
    }

    /// Takes a table's header, or names a row's terms by it. Returns whether it was the header.
    fn header(&self, scan: &mut Scan<'a>, terms: &mut [Term<'a>]) -> bool {
        let role = |term: &Term| self.shape.role(term.value.text());
        let is_cell = |term: &Term| term.first.spacing().has(Spacing::CELL);
        if scan.parent.is_some()
            || terms.len() < 2
            || terms.iter().any(|term| !term.name.is_empty())
        {
            return false;
        }
        if terms.iter().all(|term| term.value.is_atom() && !term.value.is_numeric()) {
            if terms[1..].iter().all(is_cell) {
                scan.columns = terms.iter().map(role).collect();
            }
            return true;
        }
        let is_aligned = |(term, role): (&Term, &Option<Role>)| {
            term.value.is_group() && *role == Some(Role::Data)
        };
        if scan.columns.len() == terms.len() && terms.iter().zip(&scan.columns).any(is_aligned) {
            for (term, &role) in terms.iter_mut().zip(&scan.columns) {
                term.role = role;
            }
        }
        false
    }

    fn line(&mut self, scan: &mut Scan<'a>, terms: &mut [Term<'a>]) -> Reading<()> {
        scan.line += 1;
        if let Some(label) = terms.iter().take(2).find(|term| matches!(term.sign, "〉" | ">")) {
            let is_expected = label.name.starts_with('기')
                || mentions(label.name, "return")
                || mentions(label.name, "expect");
            scan.is_muted = label.role != Some(Role::Input) && !is_expected;
            scan.is_judge = true;
        }
        if scan.is_muted {
            return Ok(());
        }
        for term in terms.iter().filter(|term| self.shape.is_stray(term, scan.parent.is_none())) {
            self.strays.push(Span { start: term.first.span().start, end: term.span.end });
        }
        let terms = self.shape.unpack(terms);
        if self.header(scan, terms) {
            return Ok(());
        }
        let is_call = scan.parent.is_some_and(is_solution);
        let has_literal = terms.iter().any(|term| self.shape.is_literal(term));
        let is_plain = terms.iter().all(|term| self.shape.is_literal(term) || term.role.is_some());
        let is_assertion = terms.first().is_some_and(|term| term.first.text() == "assert");
        let mut waiting = Vec::new();
        for index in 0..terms.len() {
            let is_argument = |at: usize| {
                at == 0 || terms.get(at).is_none_or(|term| term.first.spacing().has(Spacing::COMMA))
            };
            let is_argument = scan.parent.is_some() && is_argument(index) && is_argument(index + 1);
            let mut term = terms[index];
            let written = term.value.id;
            let may_be_variable = is_argument || term.follows_arrow || !term.name.is_empty();
            let data = self.variables.resolve(self.shape, &mut term, may_be_variable);
            let is_variable = term.value.id != written;
            let is_beside = scan.drafts.data_line == Some(scan.line);
            if let Some(list) = data {
                // `print(land)` shows a list; it does not pose a case.
                if !is_variable
                    || is_call
                    || scan.parent.is_some() && (has_literal || terms.len() > 2)
                {
                    scan.release(&mut waiting);
                    scan.list(list, &term, is_call || is_variable)?;
                }
            } else if term.role == Some(Role::Letters) && term.value.children().all(Value::is_atom)
            {
                scan.drafts.named(Role::Letters, term.span);
            } else if term.value.is_group() && !is_variable {
                self.group(scan, &term, &mut waiting)?;
            } else if let Some(role) = term.role.filter(|&role| role != Role::Input) {
                if role != Role::Data
                    && (self.shape.is_literal(&term)
                        || role == Role::Setting
                        || term.value.kind() == Kind::Quoted)
                {
                    scan.drafts.term(role, &term);
                }
            } else if term.follows_arrow {
                if is_beside || is_assertion || index == 0 {
                    scan.drafts.named(Role::Answer, term.span);
                }
            } else if !term.name.is_empty()
                && term.role.is_none()
                && (term.sign == "=" || scan.parent.is_some())
            {
                // A name that means nothing here: a variable, or a JSON field such as `id`.
            } else if self.shape.is_literal(&term) || is_call && is_beside && is_argument {
                waiting.push(term.span);
            }
            if is_plain || scan.drafts.data_line == Some(scan.line) {
                scan.release(&mut waiting);
            }
        }
        if let Some(last) = terms.last().filter(|_| scan.drafts.data_line == Some(scan.line)) {
            let end = last.span.end + usize::from(last.value.kind() == Kind::Quoted);
            let is_statement = scan.parent.is_none_or(|group| group.kind() == Kind::Curly);
            let answer = self.shape.commented_answer(last.value.tree.text, end);
            scan.drafts.current.fill(Role::Answer, answer.filter(|_| is_statement));
        }
        Ok(())
    }

    fn group(
        &mut self,
        scan: &mut Scan<'a>,
        term: &Term<'a>,
        waiting: &mut Vec<Span>,
    ) -> Reading<()> {
        let group = term.value;
        let inner = self.scan(group.children(), Some(group))?;
        if inner.is_empty() {
            if term.role == Some(Role::Setting) && group.is_list() {
                scan.drafts.named(Role::Setting, term.span);
            } else if scan.drafts.data_line.is_some()
                && scan.drafts.current.get(Role::Answer).is_none()
                && let Some(answer) = self.variables.asserted(self.shape, group)
            {
                scan.drafts.named(Role::Answer, answer);
            }
        }
        for mut draft in inner {
            if !group.head().is_empty() || term.sign == "=" {
                draft.form = Form::Code;
            }
            if is_negated(group) {
                draft.slots[Role::Answer as usize] = None;
            }
            scan.release(waiting);
            scan.drafts.adopt(draft, scan.line)?;
        }
        Ok(())
    }
}

impl<'a> Scan<'a> {
    /// Hands over the values that waited to see whether their line holds data or prose.
    fn release(&mut self, waiting: &mut Vec<Span>) {
        for span in waiting.drain(..) {
            self.drafts.loose(span, self.line);
        }
    }

    fn list(&mut self, list: Value<'a>, term: &Term<'a>, is_called: bool) -> Reading<()> {
        self.drafts.data(list.span(), self.line)?;
        let draft = &mut self.drafts.current;
        let is_stated = matches!(term.role, Some(Role::Data | Role::Input)) || is_called;
        let is_empty = list.children().first().is_none() && draft.get(Role::Count).is_none();
        let after = Run { from: list.alone().to, ..list.tree.top() }.first();
        let is_cell = |value: Value| {
            value.spacing().has(Spacing::TAB | Spacing::BAR) && !value.spacing().has(Spacing::LINE)
        };
        (draft.list, draft.is_called, draft.is_stated) = (Some(list), is_called, is_stated);
        draft.is_doubtful = !is_stated && (is_empty || term.sign == "=");
        draft.form = match term.sign {
            _ if self.is_judge => Form::JudgeOutput,
            ":" if self.parent.is_some() => Form::Json,
            _ if term.sign == "=" || !list.head().is_empty() => Form::Code,
            _ if self.parent.is_none() && (is_cell(list) || after.is_some_and(is_cell)) => {
                Form::Table
            }
            _ => Form::Arguments,
        };
        Ok(())
    }
}
