//! Reads and writes a cast and its conditions.

use super::{Group, JUDGE_CAST, MAX_CONDITIONS};
use crate::input::{
    self, Case, Draft, Literal, Options, Readable, Reading, Role, Shape, Span, Syntax, Value,
    count, declarations, numeric_answer,
};
use crate::{Fault, Result};

const MAX_CONDITION_BYTES: usize = 1000;

const SHAPE: Shape = Shape {
    names: &[
        (Role::Data, "data conditions 조건"),
        (Role::Count, "n"),
        (Role::Letters, "people cast 사람 인물"),
    ],
    before: &[Role::Count],
    after: &[],
    token: condition_length,
    is_list: |list| list.children().all(Value::is_atom) && list.children().any(is_condition),
    is_row: |mut row| row.any(is_condition),
    example: "N~F=0",
    answer: numeric_answer,
};

impl Readable for Group {
    fn read(text: &str, _: Options) -> Result<Vec<Case<Self>>> {
        input::read(text, &SHAPE, build)
    }

    fn print(&self, syntax: Syntax) -> String {
        let (mut data, has_cast) = (self.data(), self.people() != JUDGE_CAST);
        if syntax == Syntax::Plain {
            if has_cast {
                data.insert(0, format!("people = {}", self.people()));
            }
            // An empty text is an error, so no conditions are an empty list.
            return if data.is_empty() { "[]".to_owned() } else { data.join("\n") };
        }
        let parameters = [
            ("n", Literal::Number(data.len())),
            ("data", Literal::Texts(&data)),
            ("people", Literal::Text(self.people())),
        ];
        declarations(&parameters[..2 + usize::from(has_cast)], syntax)
    }

    fn resembles(text: &str) -> bool {
        input::resembles(text, &SHAPE, |rows| {
            rows.iter()
                .copied()
                .flatten()
                .any(|value| condition_length(value.text().as_bytes()) > 0)
        })
    }
}

/// The length of the condition at the start, spaces and all. Near misses such as `J-M=1` and
/// `J~M>=1` count, so that they are refused and not skipped.
fn condition_length(text: &[u8]) -> usize {
    let skip = |at: usize, test: fn(u8) -> bool| at + count(&text[at..], test);
    let spaces = |at: usize| skip(at, |byte| byte == b' ');
    if !text.first().is_some_and(u8::is_ascii_alphabetic) {
        return 0;
    }
    let tie = spaces(1);
    let second = spaces(skip(tie, |byte| b"~-^_".contains(&byte)));
    let has_tilde = text.get(tie) == Some(&b'~');
    let is_person = |byte: &u8| {
        byte.is_ascii_uppercase() && text[0].is_ascii_uppercase()
            || has_tilde && byte.is_ascii_alphabetic()
    };
    if !text.get(second).is_some_and(is_person) {
        return 0;
    }
    let operator = spaces(second + 1);
    let gap = skip(operator, |byte| b"=<>! ".contains(&byte) || !byte.is_ascii());
    let end = skip(gap, |byte| byte.is_ascii_alphanumeric() || b".-+~=<>".contains(&byte));
    if gap > operator && end > gap { end } else { 0 }
}

fn is_condition(value: Value) -> bool {
    let text = value.text().trim_ascii().as_bytes();
    let has_tie = text.iter().take(4).skip(1).any(|&byte| byte == b'~') && !value.is_numeric();
    value.is_atom() && (has_tie || condition_length(text) > 0)
}

/// Upper case, without the spaces around a condition's parts. One inside a number stays.
fn tidy(text: &str) -> String {
    let mut out = String::new();
    for c in text.trim_ascii().chars() {
        if c != ' ' || out.as_bytes().last().is_some_and(u8::is_ascii_digit) {
            out.push(c.to_ascii_uppercase());
        }
    }
    out
}

/// Where each condition is. One string may hold several, with commas or slashes between.
fn condition_spans(draft: &Draft) -> Reading<Vec<Span>> {
    let (mut spans, mut count) = (Vec::new(), 0);
    for value in draft.rows().into_iter().flatten() {
        let mut start = value.span().start;
        for piece in value.text().split([',', '/', ';']) {
            if !piece.is_empty() || draft.list.is_some() && value.text().is_empty() {
                spans.truncate(MAX_CONDITIONS);
                spans.push(Span { start, end: start + piece.len() });
                count += 1;
            }
            start += piece.len() + 1;
        }
    }
    match spans.get(MAX_CONDITIONS) {
        Some(&last) => Err((Fault::TooManyConditions { count, limit: MAX_CONDITIONS }, last)),
        None => Ok(spans),
    }
}

/// Whether a line is a condition with a slip that hides it, such as `R=T>2`.
fn is_misspelt(text: &str) -> bool {
    let has = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    text.len() < 9
        && has(u8::is_ascii_uppercase) == 2
        && has(u8::is_ascii_lowercase) == 0
        && has(|byte| b"=<>".contains(byte)) > 0
}

/// Whether `text` lists people who could meet `data`, and who are not the judge's eight.
fn is_cast(text: &str, data: &[String]) -> bool {
    let is_listed = |byte: &u8| byte.is_ascii_uppercase() || b" \t\n,'\"".contains(byte);
    text.as_bytes().split(|byte| !is_listed(byte)).any(|list| {
        let mut people = String::new();
        list.iter().filter(|c| c.is_ascii_uppercase()).for_each(|&c| people.push(c.into()));
        let is_judges =
            JUDGE_CAST.bytes().all(|person| list.contains(&person)) && people.len() == 8;
        let is_list = people.len() > 2 || text.as_bytes().ends_with(list);
        is_list && !is_judges && !data.is_empty() && Group::new(&people, data).is_ok()
    })
}

fn build(draft: &mut Draft) -> Reading<Group> {
    let (tree, cast) = (draft.tree, draft.get(Role::Letters));
    let spans = condition_spans(draft)?;
    // Refused before it is copied, since it may be the whole text.
    if let Some(at) = spans.iter().position(|span| span.end - span.start > MAX_CONDITION_BYTES) {
        return Err((
            Fault::BadCondition { number: at + 1, found: tree.quote(spans[at]) },
            spans[at],
        ));
    }
    let mut people = tidy(cast.map_or(JUDGE_CAST, |span| tree.slice(span)));
    people.retain(|c| {
        !matches!(c, '\t' | '\n' | ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
    });
    let data: Vec<String> = spans.iter().map(|&span| tidy(tree.slice(span))).collect();
    draft.check_asides(&|text| is_misspelt(text) || cast.is_none() && is_cast(text, &data))?;
    let group = Group::new(&people, &data).map_err(|error| {
        let span = match error.fault {
            Fault::BadCondition { number, .. }
            | Fault::BadOperator { number, .. }
            | Fault::BadGap { number, .. }
            | Fault::Stranger { number, .. }
            | Fault::SamePerson { number, .. } => spans[number - 1],
            _ => cast.unwrap_or(draft.span()),
        };
        (error.fault, span)
    })?;
    draft.check_stated(Role::Count, "n", data.len());
    Ok(group)
}
