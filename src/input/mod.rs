//! Reads a problem from whatever people paste.
//!
//! Text is cleaned (`clean`), tokenized into a value tree (`lex`, `tree`) and searched for cases,
//! in brackets (`lists`) or else on bare lines (`rows`, or `records` where cells are names). A
//! lesson describes its parameters in a `Shape`, and checks each `Draft` that is found. What looks
//! like data and has no place in a case is refused.

mod cells;
mod clean;
mod draft;
mod lex;
mod lists;
mod noise;
mod places;
mod print;
mod program;
mod records;
mod rows;
mod table;
mod terms;
mod tree;
mod variables;
mod warning;

pub(crate) use cells::{check_cells, leading_cells};
pub(crate) use clean::Span;
pub(crate) use draft::Draft;
pub(crate) use lex::{count, has_any};
pub use print::Syntax;
pub(crate) use print::{Literal, declarations, is_quotable, quoted};
use tree::Tree;
pub(crate) use tree::{Kind, Run, Spacing, Value, grouped, integer};
pub use warning::{Form, Warning};

use crate::{Answer, Error, Fault, Result};

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// How many skipped things a case reports.
const MAX_SKIPPED: usize = 3;

/// What a caller knows that the text may not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Serves a terrain whose text names no height.
    pub height: Option<u32>,
}

/// One input found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<P> {
    /// The validated input.
    pub problem: P,
    /// The answer that the text gives for it.
    pub expected: Option<Answer>,
    /// What is odd about it.
    pub warnings: Vec<Warning>,
    /// How it was read.
    pub form: Form,
}

/// A problem that can be read from text and written back.
pub trait Readable: Sized {
    /// Every case in `text`; there is at least one.
    ///
    /// # Errors
    /// When the text holds no case, or any case is malformed or ambiguous. The error has a place.
    fn read(text: &str, options: Options) -> Result<Vec<Case<Self>>>;

    /// Text that reads back as this problem.
    fn print(&self, syntax: Syntax) -> String;

    /// Whether `text` plainly belongs to this lesson, even if it is incomplete.
    fn resembles(text: &str) -> bool;
}

/// The only case in `text`.
///
/// ```
/// use chalkstep::input::{Options, read_one};
/// use chalkstep::terrain::Land;
///
/// let land: Land = read_one("solution([[1, 4], [5, 9]], 3)", Options::default())?;
/// assert_eq!((land.grid().cells(), land.height()), (&[1, 4, 5, 9][..], 3));
/// # Ok::<(), chalkstep::Error>(())
/// ```
///
/// # Errors
/// As [`Readable::read`], and when the text holds several cases.
pub fn read_one<P: Readable>(text: &str, options: Options) -> Result<P> {
    let mut cases = P::read(text, options)?;
    match cases.len() {
        1 => Ok(cases.remove(0).problem),
        count => Err(placed(text, (Fault::SeveralCases { count }, Span::default()))),
    }
}

/// A fault that lies in the cleaned text.
type Refusal = (Fault, Span);
pub(crate) type Reading<T> = std::result::Result<T, Refusal>;

/// What a value is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The list or the rows.
    Data,
    /// The stated number of rows.
    Count,
    /// A second stated size, such as the number of columns.
    Width,
    /// A number that the problem needs besides its data.
    Setting,
    /// Letters, together or apart.
    Letters,
    Answer,
    /// All the arguments, in order.
    Input,
}

impl Role {
    const COUNT: usize = 7;
}

/// How a lesson's input looks.
pub(crate) struct Shape {
    /// The names that each role goes by, with spaces between.
    pub names: &'static [(Role, &'static str)],
    /// The judge's parameters before the data.
    pub before: &'static [Role],
    /// The judge's parameters after the data.
    pub after: &'static [Role],
    /// The length of a token of the lesson's own at the start of these bytes, or 0.
    pub token: fn(&[u8]) -> usize,
    /// Whether a non-empty list is meant as the data.
    pub is_list: fn(Value) -> bool,
    /// Whether words on one line are meant as data.
    pub is_row: fn(Run) -> bool,
    /// A small input, for a message.
    pub example: &'static str,
    /// Reads an expected answer.
    pub answer: fn(&str) -> Option<Answer>,
}

impl Shape {
    fn answer_is_text(&self) -> bool {
        (self.answer)("0").is_none()
    }
}

/// Reads an answer that is a cost or a count, with or without commas between thousands.
pub(crate) fn numeric_answer(text: &str) -> Option<Answer> {
    let number = grouped(text.as_bytes())?;
    (0..1 << 53).contains(&number).then_some(Answer::Number(number as u64))
}

/// The cases in `text`, each checked by `build`.
pub(crate) fn read<P>(
    text: &str,
    shape: &Shape,
    build: impl Fn(&mut Draft) -> Reading<P>,
) -> Result<Vec<Case<P>>> {
    cases(text, shape, search, build)
}

/// As [`read`], for a lesson whose bare lines are two names and a number.
pub(crate) fn read_records<P>(
    text: &str,
    shape: &Shape,
    build: impl Fn(&mut Draft) -> Reading<P>,
) -> Result<Vec<Case<P>>> {
    cases(text, shape, records::search, build)
}

fn cases<P>(
    text: &str,
    shape: &Shape,
    search: Search,
    build: impl Fn(&mut Draft) -> Reading<P>,
) -> Result<Vec<Case<P>>> {
    let mut cases = Vec::new();
    each_draft(text, shape, search, &mut |mut draft| {
        let problem = build(&mut draft)?;
        let expected =
            draft.get(Role::Answer).and_then(|span| (shape.answer)(draft.tree.slice(span)));
        cases.push(Case { problem, expected, warnings: draft.warnings, form: draft.form });
        Ok(())
    })?;
    Ok(cases)
}

/// Whether `is_typical` holds for the rows of some case in `text`.
pub(crate) fn resembles(text: &str, shape: &Shape, is_typical: fn(&[Run]) -> bool) -> bool {
    let mut is_alike = false;
    let read = each_draft(text, shape, search, &mut |draft| {
        is_alike |= is_typical(&draft.rows());
        Ok(())
    });
    read.is_ok() && is_alike
}

fn placed(text: &str, (fault, span): (Fault, Span)) -> Error {
    Error { fault, place: Some(clean::place(text, span)) }
}

type Visit<'a> = &'a mut dyn FnMut(Draft) -> Reading<()>;
type Search = fn(&str, &Shape, Visit) -> Reading<()>;

fn each_draft(text: &str, shape: &Shape, search: Search, visit: Visit) -> Result<()> {
    let read = if text.len() > MAX_TEXT_BYTES {
        Err((Fault::TextTooLong { limit: MAX_TEXT_BYTES }, Span::default()))
    } else {
        clean::clean(text).and_then(|cleaned| search(&cleaned, shape, visit))
    };
    read.map_err(|fault| placed(text, fault))
}

fn search(text: &str, shape: &Shape, visit: Visit) -> Reading<()> {
    if text.trim_ascii().is_empty() {
        return Err((Fault::Empty, Span::default()));
    }
    let tree = lex::parse(text, shape, false)?;
    let mut found = find(&tree, shape)?;
    // A case is often kept behind a comment mark.
    let has_comment = found.0.is_empty() && has_any(text, b"/#");
    let uncommented = has_comment.then(|| lex::parse(text, shape, true).ok()).flatten();
    if let Some(hidden) = uncommented.as_ref().and_then(|tree| find(tree, shape).ok()) {
        found = hidden;
        // A program's comments also explain its data.
        found.0.retain(|draft| !tree.is_program || draft.is_stated());
    }
    let (drafts, skipped) = found;
    if drafts.is_empty() {
        let fault = if tree.is_program {
            Fault::IsSolution { language: program::language(text).map(str::to_owned) }
        } else {
            Fault::NoData { example: shape.example.to_owned() }
        };
        return Err((fault, Span { start: 0, end: text.len() }));
    }
    // Many calls may name one large list, and each makes a copy of it.
    let mut budget = MAX_TEXT_BYTES;
    for (limit, mut draft) in drafts.into_iter().enumerate() {
        let span = draft.span();
        let left = budget.checked_sub(span.end - span.start).filter(|_| limit < draft::MAX_CASES);
        budget = left.ok_or((Fault::TooManyCases { limit }, span))?;
        for &span in skipped.iter().take(MAX_SKIPPED) {
            draft.skip(span);
        }
        visit(draft)?;
    }
    Ok(())
}

/// The cases, and what was skipped.
type Found<'a> = (Vec<Draft<'a>>, Vec<Span>);

fn find<'a>(tree: &'a Tree<'a>, shape: &'a Shape) -> Reading<Found<'a>> {
    // `['A', '.']` alone is a column, but two such lists in a row are rows.
    let is_row = |value: Value| {
        value.is_list() && value.children().first().is_some_and(Value::is_one_character)
    };
    let mut pairs = tree.top().zip(tree.top().skip(1));
    let has_lists = tree.top().any(Value::is_group)
        && !pairs.any(|(a, b)| is_row(a) && is_row(b) && (shape.is_list)(a));
    let (mut found, mut refusal) =
        if has_lists { lists::find(tree, shape)? } else { Default::default() };
    let is_computed = matches!(refusal, Some((Fault::Computed { .. }, _)));
    if found.0.is_empty() && (tree.is_program || !is_computed) {
        tree.asides.take();
        // What a program does with no case in it is no fault.
        let bare = rows::find(tree, shape);
        found = if tree.is_program { bare.unwrap_or_default() } else { bare? };
        refusal.take_if(|_| tree.is_program || !found.0.is_empty());
    }
    if !tree.spend() {
        return Err((Fault::TooManyValues { limit: tree::MAX_TERMS }, Span::default()));
    }
    refusal.map_or(Ok(found), Err)
}
