//! Finds the cases whose data is in brackets: JSON, tables, judge output and code.
//!
//! A line with a list is a record of its own, and other lines only fill in what it lacks.

use super::clean::Span;
use super::draft::{Draft, Drafts, RECORD, Standing};
use super::places::{Place, Within, keep_surest};
use super::table::Table;
use super::terms::{Term, mentions};
use super::tree::{Kind, Run, Spacing, Tree, Value};
use super::variables::Variables;
use super::{Form, Found, Reading, Refusal, Role, Shape, program};

/// More cells in a row than this are not looked at one by one.
const MAX_ARGUMENTS: usize = 64;

struct Finder<'a> {
    tree: &'a Tree<'a>,
    shape: &'a Shape,
    variables: Variables<'a>,
    skipped: Vec<Span>,
    /// The first thing that looks like data and is not read. Bare rows may yet explain it.
    refusal: Option<Refusal>,
    /// What looks like data in sentences.
    quoted: Vec<Span>,
    table: Table,
    /// The solution goes by its own name, so no other function stands for it.
    names_solution: bool,
}

/// One sequence of terms being read.
struct Scan<'a> {
    drafts: Drafts<'a>,
    within: Within,
    has_lines: bool,
    line: usize,
}

/// The cases with what was skipped, and what speaks against them.
pub(super) fn find<'a>(
    tree: &'a Tree<'a>,
    shape: &'a Shape,
) -> Reading<(Found<'a>, Option<Refusal>)> {
    let (variables, skipped, refusal, quoted, table) = Default::default();
    let names_solution = program::shows(tree.text, "solution(");
    let mut finder =
        Finder { tree, shape, variables, skipped, refusal, quoted, table, names_solution };
    let mut drafts = finder.scan(tree.top(), Within::Nothing, true)?;
    for dropped in keep_surest(&mut drafts, tree.is_program) {
        finder.skipped.push(dropped.span());
        finder.quoted.extend((dropped.standing == Standing::Mentioned).then(|| dropped.span()));
    }
    // What is left over in code is its own business.
    let is_code = tree.is_program || drafts.iter().any(Draft::is_called);
    finder.skipped.retain(|_| !is_code);
    // A sentence may quote the data. It may also add to it, unless an answer has closed the case.
    let is_closed = is_code || drafts.iter().any(|draft| draft.get(Role::Answer).is_some());
    let cells = drafts.iter().filter_map(|draft| draft.list).flat_map(Value::children).take(1000);
    let is_new = |span: &&Span| !cells.clone().any(|cell| cell.text() == tree.slice(**span));
    let added = finder.quoted.iter().take(100).find(|span| !is_closed && is_new(span));
    let refusal = finder.refusal.or(added.map(|&span| tree.unread(span)));
    Ok(((drafts, finder.skipped), refusal))
}

impl<'a> Finder<'a> {
    /// Recurses once for each level of brackets, which the tokenizer limits.
    fn scan(
        &mut self,
        mut run: Run<'a>,
        within: Within,
        has_lines: bool,
    ) -> Reading<Vec<Draft<'a>>> {
        let drafts = Drafts::new(self.tree, self.shape);
        let (mut scan, mut terms) = (Scan { drafts, within, has_lines, line: RECORD }, Vec::new());
        let is_cell = |word: &Value| word.is_numeric() || word.is_one_character();
        loop {
            while run.take(MAX_ARGUMENTS).take_while(is_cell).count() == MAX_ARGUMENTS {
                let row = run.take_until(Spacing::LINE).span();
                self.refuse(within == Within::Nothing, row);
            }
            let Some(mut term) = self.shape.term(&mut run) else { break };
            // An argument is all that stands up to the next comma.
            let goes_on = run.first().is_some_and(|next| !next.spacing().has(Spacing::COMMA));
            if within == Within::Solution && goes_on {
                term.span.end = run.take_until(Spacing::COMMA).span().end;
            }
            if has_lines && term.starts_line() && !term.first.spacing().has(Spacing::COMMA) {
                self.line(&mut scan, &mut std::mem::take(&mut terms))?;
            }
            terms.push(term);
        }
        self.line(&mut scan, &mut terms)?;
        let (drafts, rest, skipped) =
            scan.drafts.finish().map_err(|error| self.refusal.take().unwrap_or(error))?;
        if !drafts.is_empty() {
            self.skipped.extend(skipped);
            self.skipped.extend(rest.get(Role::Setting).or(rest.get(Role::Letters)));
        }
        Ok(drafts)
    }

    fn refuse(&mut self, is_like_data: bool, span: Span) {
        if is_like_data && self.refusal.is_none() {
            self.refusal = Some(self.tree.unread(span));
        }
    }

    fn line(&mut self, scan: &mut Scan<'a>, terms: &mut [Term<'a>]) -> Reading<()> {
        let (Some(&first), Some(&last)) = (terms.first(), terms.last()) else { return Ok(()) };
        let (shape, is_outermost) = (self.shape, scan.within == Within::Nothing);
        scan.line += 1;
        if is_outermost {
            let line = Run { from: first.first.id, ..last.value.alone() };
            let is_stray = self.table.is_stray_row(shape, terms, line);
            self.refuse(is_stray, line.span());
            if let Some(moved) = self.table.name_cells(shape, terms) {
                self.refuse(true, moved);
            }
        }
        let terms = shape.unpack(terms);
        let is_plain = terms.iter().all(|term| {
            shape.is_literal(term)
                || term.role.is_some()
                || term.value.is_list()
                || term.follows_arrow
        });
        let mut cases = Vec::new();
        for index in 0..terms.len() {
            cases.push(self.cases(scan.within, terms, index, is_plain)?);
        }
        if cases.iter().all(Vec::is_empty) {
            if !is_plain && is_outermost {
                self.tree.set_aside(Span { end: last.span.end, ..first.whole() });
            }
            for term in terms.iter() {
                let is_verdict = first.first.text() == "assert" || term.first.id == first.first.id;
                let counts = if term.follows_arrow { is_verdict } else { is_plain };
                self.value(&mut scan.drafts, term, counts, scan.line)?;
            }
            return Ok(());
        }
        let mut drafts = self.record(scan.within, terms, cases)?;
        if let Some(draft) = drafts.last_mut().filter(|_| scan.has_lines) {
            let end = last.span.end + usize::from(last.value.kind() == Kind::Quoted);
            draft.fill(Role::Answer, shape.commented_answer(self.tree.text, end));
        }
        drafts.into_iter().try_for_each(|draft| scan.drafts.case(draft, scan.line))
    }

    /// The cases of one line, each with the values beside it.
    fn record(
        &mut self,
        within: Within,
        terms: &[Term<'a>],
        cases: Vec<Vec<Draft<'a>>>,
    ) -> Reading<Vec<Draft<'a>>> {
        let (shape, mut record) = (self.shape, Drafts::new(self.tree, self.shape));
        let has_no_prose = !matches!(within, Within::Nothing | Within::Brackets);
        let cut =
            if within == Within::Nothing { Spacing::TAB | Spacing::BAR } else { Spacing::COMMA };
        // The setting's turn has come; no word has come since the data.
        let (mut is_due, mut is_beside) = (false, true);
        for (term, cases) in terms.iter().zip(cases) {
            let is_cell =
                term.role.is_none() && term.name.is_empty() && term.first.spacing().has(cut);
            if !cases.is_empty() {
                for mut draft in cases {
                    // In `assertEquals(15, solution(…))` the answer comes first.
                    if draft.is_called()
                        && Within::of(term.value) != Within::Brackets
                        && !record.has_data()
                    {
                        let answer = std::mem::take(&mut record.loose).pop().map(|value| value.0);
                        let is_answer = term.follows_arrow || within == Within::Check;
                        draft.fill(Role::Answer, answer.filter(|_| is_answer));
                    }
                    record.case(draft, RECORD)?;
                }
                is_due = !shape.after.is_empty() && record.current.get(Role::Setting).is_none();
                is_beside = true;
            } else if std::mem::take(&mut is_due) && is_cell {
                record.loose.push((term.span, RECORD));
            } else if within == Within::Solution && record.has_data() && is_cell {
                let is_text = term.value.kind() == Kind::Quoted || term.value.is_list();
                self.refuse(is_text || !shape.after.is_empty(), term.span);
            } else {
                let counts =
                    is_beside || !record.has_data() || term.role.is_some() || term.follows_arrow;
                self.value(&mut record, &Term { is_prose: false, ..*term }, counts, RECORD)?;
                is_beside = counts && (has_no_prose || shape.is_literal(term));
            }
        }
        let (mut drafts, _, skipped) = record.finish()?;
        self.skipped.extend(skipped);
        for draft in drafts.iter_mut().filter(|draft| draft.standing == Standing::Mentioned) {
            if draft.slots.iter().flatten().count() > 1 {
                draft.standing = Standing::Given;
            }
        }
        Ok(drafts)
    }

    /// Hands over a term that holds no case. With no name, it needs a position that `counts`.
    fn value(
        &mut self,
        drafts: &mut Drafts<'a>,
        term: &Term<'a>,
        counts: bool,
        line: usize,
    ) -> Reading<()> {
        let (value, is_literal) = (term.value, self.shape.is_literal(term));
        let is_written = is_literal || value.kind() == Kind::Quoted;
        let is_value = match term.role {
            None | Some(Role::Data | Role::Input) => false,
            // A program's `people` may be anything.
            Some(Role::Letters) if self.tree.is_program => {
                is_written || value.children().first().is_some_and(Value::is_one_character)
            }
            Some(Role::Letters | Role::Setting) => true,
            Some(_) => is_written,
        };
        // In `Test 1: 3, 4, […]` the name is only a label.
        let is_unknown = term.role.is_none() && !(term.first.is_numeric() && line == RECORD);
        let lacks_answer = drafts.has_data() && drafts.current.get(Role::Answer).is_none();
        if value.is_atom() && (self.shape.token)(value.text().as_bytes()) > 0 {
            self.quoted.push(term.span);
        } else if let Some(role) = term.role.filter(|_| is_value) {
            drafts.term(role, term)?;
        } else if term.follows_arrow && counts {
            drafts.named(Role::Answer, term.span)?;
        } else if is_unknown && !term.name.is_empty() {
            self.tree.set_aside(term.whole());
        } else if lacks_answer && let Some(answer) = self.variables.asserted(self.shape, value) {
            drafts.named(Role::Answer, answer)?;
        } else if is_literal && counts && term.role != Some(Role::Data) {
            drafts.loose.push((term.span, line));
        }
        Ok(())
    }

    /// The case that a term's list poses, or those inside its brackets.
    fn cases(
        &mut self,
        within: Within,
        terms: &mut [Term<'a>],
        index: usize,
        is_plain: bool,
    ) -> Reading<Vec<Draft<'a>>> {
        let is_parted = |at: usize| {
            at == 0 || terms.get(at).is_none_or(|term| term.first.spacing().has(Spacing::COMMA))
        };
        let is_argument = within != Within::Nothing && is_parted(index) && is_parted(index + 1);
        let (shape, tree, written) = (self.shape, self.tree, terms[index].value);
        let is_datas_turn = index == shape.before.len();
        let term = &mut terms[index];
        if let Some(span) = self.variables.change(shape, term) {
            self.refusal.get_or_insert(tree.computed(span));
        }
        let is_value = is_argument || term.follows_arrow || !term.name.is_empty();
        if let Some(list) = self.variables.resolve(shape, term, is_value) {
            let is_like_solution = is_datas_turn
                && within != Within::Nothing
                && !self.names_solution
                && self.variables.lacks_case(shape, terms);
            let (place, term) =
                (Place { within, terms, is_plain, is_like_solution }, &terms[index]);
            let Some(standing) = place.standing(shape, term, list) else { return Ok(Vec::new()) };
            if written.is_group() && term.is_computed() {
                if standing == Standing::Called || standing > Standing::Held && !tree.is_program {
                    self.refusal.get_or_insert(tree.computed(term.span));
                }
                return Ok(Vec::new());
            }
            let mut draft = Draft::of(tree, Some(list.span()));
            (draft.list, draft.standing, draft.form) =
                (Some(list), standing, place.form(term, list));
            return Ok(vec![draft]);
        }
        let inner = if written.is_group() { self.inside(term, written)? } else { Vec::new() };
        let is_data = term.role == Some(Role::Data);
        let is_spread = matches!(written.head(), "*" | "...");
        let is_made = !is_spread && (written.is_list() || !inner.is_empty());
        if within == Within::Solution
            && (is_data || is_datas_turn && term.name.is_empty())
            && (is_made || self.variables.data_in(tree.slice(term.span)).is_some())
        {
            self.refusal.get_or_insert(tree.computed(term.span));
            return Ok(Vec::new());
        }
        if written.is_group()
            && written.kind() != Kind::Round
            && written.head().is_empty()
            && inner.is_empty()
            && !tree.is_program
        {
            let is_alike = (shape.is_row)(written.children())
                || written.children().any(|item| item.is_list() || item.kind() == Kind::Quoted);
            let is_alone = is_plain && within == Within::Nothing && term.name.is_empty();
            self.refuse(is_data || is_alone && is_alike, term.span);
        }
        Ok(inner)
    }

    fn inside(&mut self, term: &Term<'a>, group: Value<'a>) -> Reading<Vec<Draft<'a>>> {
        let mut drafts =
            self.scan(group.children(), Within::of(group), group.kind() == Kind::Curly)?;
        let is_input = term.role.is_some() || mentions(term.name, "test case example sample");
        for draft in &mut drafts {
            if !group.head().is_empty() || term.sign == "=" {
                draft.form = Form::Code;
            }
            if term.sign == "=" && draft.standing == Standing::Mentioned {
                draft.standing = if is_input { Standing::Given } else { Standing::Held };
            }
            draft.slots[Role::Answer as usize].take_if(|_| group.is_negated());
        }
        Ok(drafts)
    }
}
