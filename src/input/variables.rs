//! Follows the variables of program text, as long as they hold what was written out.

use super::clean::Span;
use super::lex::count;
use super::places::Within;
use super::terms::{Term, mentions};
use super::tree::{Kind, Spacing, Value};
use super::{Role, Shape};

/// How many of the latest variables are remembered, which keeps look-ups cheap.
const REMEMBERED: usize = 256;

/// Each variable's term, and its list if that is the lesson's data.
type Variable<'a> = (Term<'a>, Option<Value<'a>>);

#[derive(Default)]
pub(super) struct Variables<'a>(Vec<Variable<'a>>);

/// The name that `text` starts with, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    text.split_at(count(text.as_bytes(), is_name))
}

/// The variable that `text` is a plain copy of.
fn copied(text: &str) -> Option<&str> {
    [("", "[:]"), ("", ".slice()"), ("[...", "]"), ("list(", ")")]
        .iter()
        .find_map(|(start, end)| text.strip_prefix(start)?.strip_suffix(end))
        .filter(|name| split_name(name).1.is_empty())
}

impl<'a> Variables<'a> {
    fn get(&self, name: &str) -> Option<Variable<'a>> {
        let is_it = |known: &&Variable| {
            let end = known.0.name.as_bytes().get(name.len());
            !name.is_empty()
                && matches!(end, None | Some(b'[' | b' '))
                && known.0.name.starts_with(name)
        };
        self.0.iter().rev().take(REMEMBERED).find(is_it).copied()
    }

    /// Whether `arguments` are just the judge's, and give what no declaration gives otherwise.
    pub fn lacks_case(&self, shape: &Shape, arguments: &[Term]) -> bool {
        let role = Some(*shape.after.first().unwrap_or(&Role::Data));
        let is_passed =
            |last: &Term| !shape.after.is_empty() && shape.role(last.value.text()) == role;
        let is_declared = self.0.iter().rev().take(REMEMBERED).any(|known| known.0.role == role);
        arguments.len() == shape.before.len() + 1 + shape.after.len()
            && (!is_declared || arguments.last().is_some_and(is_passed))
    }

    /// The answer in `.toBe(15)`, or in `assertEquals(15, result)` after the call.
    pub fn asserted(&mut self, shape: &Shape, group: Value<'a>) -> Option<Span> {
        let (mut run, is_check) = (group.children(), Within::of(group) == Within::Check);
        while is_check
            && !group.is_negated()
            && let Some(mut term) = shape.term(&mut run)
        {
            self.resolve(shape, &mut term, true);
            if shape.is_literal(&term) {
                return Some(term.span);
            }
        }
        None
    }

    /// The data that `land[::-1]`, `land.clone()` or `copy(land)` is made from.
    pub fn data_in(&self, text: &str) -> Option<Value<'a>> {
        let (name, _) = split_name(text);
        let inner = text
            .bytes()
            .rposition(|byte| b"(.".contains(&byte))
            .map_or("", |at| split_name(&text[at + 1..]).0);
        [name, inner].into_iter().find_map(|name| self.get(name)?.1)
    }

    /// Replaces a variable by its value, remembers a new one, and returns the term's data.
    pub fn resolve(
        &mut self,
        shape: &Shape,
        term: &mut Term<'a>,
        is_value: bool,
    ) -> Option<Value<'a>> {
        let (tree, text) = (term.value.tree, term.value.tree.slice(term.span));
        let is_variable =
            |cell: Value| cell.kind() == Kind::Word && self.get(cell.text()).is_some();
        let mut data =
            shape.data(term.value).filter(|list| !list.children().take(1).any(is_variable));
        let is_whole = data.is_none() || !term.is_computed();
        if is_value && mentions(term.value.head(), "copy clone") && data.is_none() {
            data = self.data_in(text);
        } else if is_value
            && let Some(name) = copied(text).or((term.value.kind() == Kind::Word).then_some(text))
            && let Some((known, list)) = self.get(name)
        {
            (term.value, term.span, data) = (known.value, known.span, list);
            term.role = term.role.or(known.role.filter(|&role| role == Role::Letters));
        }
        let is_declared =
            (1..80).contains(&term.name.len()) && matches!(term.sign, "=" | ":=" | "");
        // A program's empty list is there to be filled.
        let held =
            data.filter(|list| is_whole && (!tree.is_program || list.children().first().is_some()));
        if is_declared
            && (held.is_some()
                || term.span.end - term.span.start < 200 && !term.name.ends_with(']'))
        {
            self.0.push((*term, held));
        }
        data
    }

    /// The statement, if `term` changes the data or the setting after it was written out. Another
    /// variable that is changed is forgotten.
    pub fn change(&mut self, shape: &Shape, term: &Term<'a>) -> Option<Span> {
        let (start, text) = (term.first.span().start, term.first.tree.text);
        let word = term.first.text();
        let bare = word.strip_prefix("++").or(word.strip_prefix("--")).unwrap_or(word);
        let (name, _) = split_name(if term.first.is_group() { term.first.head() } else { bare });
        let (known, data) = self.get(name).filter(|_| term.first.kind() != Kind::Quoted)?;
        let after =
            text.as_bytes()[start + word.len() - bare.len() + name.len()..].trim_ascii_start();
        let is_statement = term.first.spacing().has(Spacing::LINE | Spacing::SEMICOLON);
        let mut line = after.iter().take(80).take_while(|byte| !b"\n;".contains(byte));
        let is_changed = match after {
            [b'+' | b'-' | b'*' | b'/' | b'%', b'=', ..]
            | [b'+', b'+', ..]
            | [b'-', b'-', ..]
            | [b'/', b'/', b'=', ..] => true,
            [b'.', b'f', b'o', b'r', ..] | [b'=', b'=', ..] => false,
            [b'.', ..] => is_statement && term.first.is_group(),
            [b'[', ..] => is_statement && line.any(|byte| b"=(".contains(byte)),
            [b'=', ..] => {
                data.is_some()
                    && shape.data(term.value).is_none()
                    && self.get(term.value.text()).is_none()
            }
            _ => bare.len() < word.len(),
        };
        if is_changed {
            self.0.push((Term { value: term.first, span: term.first.span(), ..known }, None));
        }
        (is_changed && (data.is_some() || known.role == Some(Role::Setting))).then(|| term.whole())
    }
}

impl Term<'_> {
    /// Whether something is done to its list, as in `["A~C=0"] * 100` and `[…].reverse()`.
    pub(super) fn is_computed(&self) -> bool {
        let (text, span) = (self.value.tree.text.as_bytes(), self.value.span());
        let is_made = |second: Value| {
            second.text() == "for"
                || second.spacing().marks < Spacing::COMMA
                    && second.text().starts_with('*')
                    && self.value.children().take(1).any(Value::is_group)
        };
        let is_mark = |byte: &&u8| **byte != b' ';
        let mut after = text[span.end..].iter().take(8).filter(is_mark);
        let mut before = text[..span.start].iter().rev().take(8).filter(is_mark);
        // A star with no operand on its far side is a bullet, emphasis or part of a comment mark.
        let computes = |sign: Option<&u8>, far: Option<&u8>| {
            matches!(sign, Some(b'*' | b'+'))
                && far.is_some_and(|byte| byte.is_ascii_alphanumeric() || b"[]()".contains(byte))
        };
        let is_used = match text[span.end..] {
            [b'.', b't', b'o', b'l' | b'L' | b'A' | b'T', ..] => return false,
            [b'.', next, ..] => next.is_ascii_alphabetic(),
            [b'[', next, ..] => b":-0123456789".contains(&next),
            _ => false,
        };
        is_used
            || self.span != span
            || self.value.children().skip(1).take(1).any(is_made)
            || computes(after.next(), after.next())
            || computes(before.next(), before.next())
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
}
