//! Judges a list by its place, and keeps those whose places say most.

use super::draft::{Draft, Standing};
use super::terms::{Term, mentions};
use super::tree::{Kind, Run, Spacing, Value};
use super::{Form, Role, Shape};

/// What the brackets around some terms are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Within {
    Nothing,
    /// A block, an object or a tuple.
    Brackets,
    Solution,
    /// A call that takes an expected answer.
    Check,
    /// Any other call.
    Call,
}

impl Within {
    pub fn of(group: Value) -> Self {
        const CHECKS: &str = "assert expect equal .to should check test verify run case .of";
        match group.head() {
            head if head.is_empty() || group.kind() != Kind::Round => Self::Brackets,
            head if head.ends_with("solution") => Self::Solution,
            head if head == "is" || mentions(head, CHECKS) => Self::Check,
            head if mentions(head, "solution solve") => Self::Solution,
            _ => Self::Call,
        }
    }
}

/// Where a list stands.
pub(super) struct Place<'t, 'a> {
    pub within: Within,
    /// Its line, which is `plain` if it has nothing but values.
    pub terms: &'t [Term<'a>],
    pub is_plain: bool,
    /// The call takes just the judge's parameters, and so may be the solution by another name.
    pub is_like_solution: bool,
}

impl<'a> Place<'_, 'a> {
    /// How surely the `list` of `term` is meant as a case, if at all.
    pub fn standing(&self, shape: &Shape, term: &Term<'a>, list: Value<'a>) -> Option<Standing> {
        let is_variable = list.id < term.first.id;
        let (is_outermost, is_program) = (self.within == Within::Nothing, list.tree.is_program);
        let is_test =
            self.terms.len() > 1 && matches!(self.within, Within::Brackets | Within::Check);
        let is_passed = is_test || self.is_like_solution;
        let is_given = self.is_plain && term.name.is_empty() && (is_outermost || is_test);
        let is_empty = list.children().first().is_none();
        // With no quotes, `[JAVA]` and `(A, C)` in a sentence are no boards, nor is `{UP, DOWN}` in code.
        let is_short = list.kind() == Kind::Round || list.children().only().is_some();
        let is_remark = shape.answer_is_text()
            && if is_outermost { is_short && !is_given } else { is_program }
            && list.children().all(|row| row.kind() == Kind::Word);
        match term.role {
            _ if self.within == Within::Solution => Some(Standing::Called),
            _ if is_variable => (is_passed && term.sign != "=").then_some(Standing::Called),
            _ if is_empty && is_program => None,
            Some(Role::Data | Role::Input) => Some(Standing::Named),
            _ if is_given && !is_remark && (is_outermost || is_empty) => Some(Standing::Given),
            _ if is_empty || is_remark => None,
            _ if term.sign == "=" => Some(Standing::Held),
            _ if is_program && self.within == Within::Call && !is_passed => Some(Standing::Held),
            _ => Some(Standing::Mentioned),
        }
    }

    pub fn form(&self, term: &Term<'a>, list: Value<'a>) -> Form {
        let after = Run { from: list.alone().to, ..list.tree.top() }.first();
        let is_cell = |value: Value| {
            value.spacing().has(Spacing::TAB | Spacing::BAR) && !value.spacing().has(Spacing::LINE)
        };
        let is_judge = self.terms.iter().take(2).any(|label| matches!(label.sign, "〉" | ">"));
        match (term.sign, self.within == Within::Nothing) {
            (":", false) => Form::Json,
            (sign, _) if sign == "=" || !list.head().is_empty() => Form::Code,
            _ if is_judge => Form::JudgeOutput,
            (_, true) if is_cell(list) || after.is_some_and(is_cell) => Form::Table,
            _ => Form::Arguments,
        }
    }
}

/// Drops the lists that are likely other code or a remark, and returns them.
pub(super) fn keep_surest<'a>(drafts: &mut Vec<Draft<'a>>, is_program: bool) -> Vec<Draft<'a>> {
    merge_declarations(drafts);
    let has = |least: Standing| drafts.iter().any(|draft| draft.standing >= least);
    let least = match () {
        () if is_program || has(Standing::Named) => Standing::Given,
        () if has(Standing::Mentioned) => Standing::Mentioned,
        () => Standing::Held,
    };
    drafts.extract_if(.., |draft| draft.standing < least).collect()
}

/// Folds each declared list into the calls that use it, and each repeated call into the first.
fn merge_declarations(drafts: &mut Vec<Draft>) {
    for index in (0..drafts.len()).rev() {
        let (slots, is_called) = (drafts[index].slots, drafts[index].is_called());
        let same = |other: &Draft, role: Role| other.get(role) == slots[role as usize];
        let mut is_used = false;
        for (at, call) in drafts.iter_mut().enumerate() {
            let is_repeat = at < index && same(call, Role::Setting);
            if call.is_called() && same(call, Role::Data) && (!is_called || is_repeat) {
                is_used = true;
                if call.get(Role::Setting).is_none() || same(call, Role::Setting) {
                    call.fill_all(slots);
                }
            }
        }
        if is_used {
            drafts.remove(index);
        }
    }
}
