//! What the reader knows of program text: variables, calls, assertions and unrelated lists.

use super::clean::Span;
use super::terms::Term;
use super::tree::{Kind, Spacing, Value};
use super::{Draft, Reading, Role, Shape};
use crate::Fault;

/// How many of the latest variables are remembered, which keeps look-ups cheap.
const REMEMBERED: usize = 256;

/// Each variable's term, and its list if that is the lesson's data.
#[derive(Default)]
pub(super) struct Variables<'a>(Vec<(Term<'a>, Option<Value<'a>>)>);

impl<'a> Variables<'a> {
    /// Replaces a variable by its value, remembers a new one, and returns the term's data.
    pub fn resolve(
        &mut self,
        shape: &Shape,
        term: &mut Term<'a>,
        may_be_variable: bool,
    ) -> Option<Value<'a>> {
        let mut data = shape.data(term.value);
        if may_be_variable && term.value.kind() == Kind::Word && !term.value.is_numeric() {
            let used = term.value.text();
            let is_it = |known: &&(Term, _)| {
                let end = known.0.name.as_bytes().get(used.len());
                matches!(end, None | Some(b'[' | b' ')) && known.0.name.starts_with(used)
            };
            if let Some((known, list)) = self.0.iter().rev().take(REMEMBERED).find(is_it) {
                (term.value, term.span, data) = (known.value, known.span, *list);
            }
        }
        let is_declared =
            (1..80).contains(&term.name.len()) && matches!(term.sign, "=" | ":=" | "");
        let is_scalar = term.span.end - term.span.start < 200 && !term.name.ends_with(']');
        if is_declared && (data.is_some() || is_scalar) {
            self.0.push((*term, data));
        }
        data
    }

    /// The answer in `.toBe(15)`, or in `assertEquals(15, result)` after the call.
    pub fn asserted(&mut self, shape: &Shape, group: Value<'a>) -> Option<Span> {
        let checks = ["assert", "expect", "equal", ".to", "should"];
        let mut run = group.children();
        let head = group.head();
        if is_negated(group) || head != "is" && !checks.iter().any(|check| mentions(head, check)) {
            return None;
        }
        while let Some(mut term) = shape.term(&mut run) {
            self.resolve(shape, &mut term, true);
            if shape.is_literal(&term) {
                return Some(term.span);
            }
        }
        None
    }
}

impl Shape {
    /// The lesson's list in `value`, looking through wrappers such as `np.array(…)`.
    fn data<'a>(&self, value: Value<'a>) -> Option<Value<'a>> {
        let value = value.unwrapped();
        let is_empty = value.children().first().is_none();
        if value.is_list() && (is_empty || (self.is_list)(value)) {
            return Some(value);
        }
        let is_wrapper = value.kind() == Kind::Round
            && (value.is_list() || self.role(value.head()) == Some(Role::Data));
        self.data(value.children().only().filter(|_| is_wrapper)?)
    }

    /// Gives each value of `m, n = 3, 4` its own name. Other lines stay as they are.
    pub(super) fn unpack<'t, 'a>(&self, terms: &'t mut [Term<'a>]) -> &'t mut [Term<'a>] {
        let middle = terms.len() / 2;
        let fits = |(index, term): (usize, &Term)| {
            (index == 0 || term.first.spacing().has(Spacing::COMMA))
                && term.sign == if index == middle { "=" } else { "" }
                && (index >= middle || term.value.kind() == Kind::Word && !term.value.is_numeric())
        };
        if middle == 0 || terms.len().is_multiple_of(2) || !terms.iter().enumerate().all(fits) {
            return terms;
        }
        let last = terms[middle].name;
        for index in 0..=middle {
            let name = if index < middle { terms[index].value.text() } else { last };
            let term = &mut terms[middle + index];
            (term.name, term.role, term.sign) = (name, self.role(name), "=");
        }
        &mut terms[middle..]
    }

    /// Whether the term is a number or an answer, written out.
    pub(super) fn is_literal(&self, term: &Term) -> bool {
        let text = term.value.text();
        term.value.is_numeric() && text.is_ascii()
            || term.value.is_atom() && !text.is_empty() && (self.answer)(text).is_some()
    }

    /// Whether the term changes or extends the data outside its list, as `land[0][0] = 5` does.
    pub(super) fn is_stray(&self, term: &Term, is_outermost: bool) -> bool {
        let (value, text) = (term.value, term.value.text());
        if value.is_addition() {
            return value.head().split('.').any(|name| self.role(name) == Some(Role::Data));
        }
        if self.is_recomputed(term.first) || self.is_recomputed(value) {
            return true;
        }
        if term.name.is_empty() {
            let is_capitals =
                || text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_lowercase());
            return is_outermost
                && value.kind() == Kind::Word
                && is_capitals()
                && !self.is_literal(term)
                && (self.is_row)(value.alone());
        }
        let is_index = |pair: &[u8]| pair[0] == b'[' && pair[1].is_ascii_digit();
        term.role == Some(Role::Data)
            && term.sign == "="
            && term.name.as_bytes().windows(2).any(is_index)
            && self.data(value).is_none()
    }

    /// Whether `value` does arithmetic on the setting, as `height += 1` and `height * 2` do.
    fn is_recomputed(&self, value: Value) -> bool {
        const SIGNS: [char; 3] = ['+', '-', '*'];
        let word = value.text();
        if value.kind() != Kind::Word || word.len() > 40 {
            return false;
        }
        let name = word.trim_start_matches(SIGNS).split(SIGNS).next().unwrap_or(word);
        let after = &value.tree.text.as_bytes()[value.span().end..];
        let is_operand = match after {
            [b' ', b'+' | b'-' | b'*' | b'/', b'=' | b' ', ..] | [b'/', b'=', ..] => true,
            // Stars on both sides are emphasis, and one dash before is a bullet.
            _ => {
                let bare = word.trim_matches('*');
                bare.strip_prefix('-').unwrap_or(bare) != name
            }
        };
        is_operand && self.role(name) == Some(Role::Setting)
    }
}

pub(super) fn mentions(name: &str, part: &str) -> bool {
    name.as_bytes().windows(part.len()).any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
}

pub(super) fn is_solution(group: Value) -> bool {
    mentions(group.head(), "solution") || mentions(group.head(), "solve")
}

/// Whether an assertion says what the answer is not.
pub(super) fn is_negated(group: Value) -> bool {
    mentions(group.head(), "not") || group.head().ends_with("_NE")
}

/// Refuses `["A~C=0"] * 100`, whose list is only a part of the data.
pub(super) fn check_written_out(draft: &Draft) -> Reading<()> {
    let Some(span) = draft.list.map(Value::span) else { return Ok(()) };
    let text = draft.tree.text.as_bytes();
    let is_mark = |byte: &&u8| **byte != b' ';
    let mut after = text[span.end..].iter().take(8).filter(is_mark);
    let mut before = text[..span.start].iter().rev().take(8).filter(is_mark);
    // A star with no operand on its far side is a bullet, emphasis or part of a comment mark.
    let computes = |sign: Option<&u8>, far: Option<&u8>| {
        matches!(sign, Some(b'*' | b'+'))
            && far.is_some_and(|byte| byte.is_ascii_alphanumeric() || b"[]()".contains(byte))
    };
    if computes(after.next(), after.next()) || computes(before.next(), before.next()) {
        return Err((Fault::Computed { found: draft.tree.quote(span) }, span));
    }
    Ok(())
}

/// Folds each declared list into the calls that use it, and each repeated call into the first.
pub(super) fn merge_declarations(drafts: &mut Vec<Draft>) {
    let mut index = drafts.len();
    while index > 0 {
        index -= 1;
        let (slots, is_called) = (drafts[index].slots, drafts[index].is_called);
        let same = |other: &Draft, role: Role| other.get(role) == slots[role as usize];
        let mut is_used = false;
        for (at, call) in drafts.iter_mut().enumerate() {
            let is_repeat = at < index && same(call, Role::Setting);
            if call.is_called && same(call, Role::Data) && (!is_called || is_repeat) {
                is_used = true;
                if call.get(Role::Setting).is_none() || same(call, Role::Setting) {
                    for (slot, declared) in call.slots.iter_mut().zip(slots) {
                        *slot = slot.or(declared);
                    }
                }
            }
        }
        if is_used {
            drafts.remove(index);
        }
    }
}

/// Drops the lists that may be other code, when there is a likelier one.
pub(super) fn drop_doubtful(drafts: &mut Vec<Draft>, skipped: &mut Vec<Span>) {
    let is_empty = |draft: &Draft| draft.list.is_some_and(|list| list.children().first().is_none());
    // Beside a stated input, a list with no arguments is the program's own: `deque([(0, 0)])`.
    if drafts.iter().any(|draft| draft.is_stated) {
        for draft in drafts.iter_mut().filter(|draft| !draft.is_stated) {
            draft.is_doubtful |= draft.slots.iter().flatten().count() == 1;
        }
    }
    let is_sure = drafts.iter().any(|draft| !draft.is_doubtful);
    let has_rows = drafts.iter().any(|draft| !is_empty(draft));
    drafts.retain(|draft| {
        let is_dropped = draft.is_doubtful && (is_sure || has_rows && is_empty(draft));
        skipped.extend(draft.get(Role::Data).filter(|_| is_dropped && !is_empty(draft)));
        !is_dropped
    });
}
