//! The value tree: words, strings and bracketed groups, stored flat in reading order.

use std::cell::{Cell, RefCell};

use super::clean::Span;
use super::lex::count;
use super::terms::mentions;
use crate::{Fault, error::excerpt};

/// How many lines, and terms outside the data, are looked at. It bounds the time that any text takes.
pub(super) const MAX_TERMS: usize = 200_000;
const QUOTES: [char; 2] = ['"', '\''];

/// A node's index.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    /// A string; its span leaves out the quotes.
    Quoted,
    /// `=`, `:` or `〉`, between a name and its value.
    Assign,
    /// `==` or an arrow, before an answer.
    Arrow,
    Round,
    Square,
    Curly,
}

/// What stands between a node and the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spacing {
    pub marks: u8,
    /// How many commas, semicolons and bars there are on the node's own line.
    pub cuts: u8,
    pub tabs: u8,
}

impl Spacing {
    pub const SPACE: u8 = 1;
    pub const COMMA: u8 = 2;
    pub const SEMICOLON: u8 = 4;
    pub const BAR: u8 = 8;
    pub const TAB: u8 = 16;
    pub const LINE: u8 = 32;
    pub const BLANK_LINE: u8 = 64;
    pub const SLASH: u8 = 128;
    /// What parts the cells of a table.
    pub const CELL: u8 = Self::COMMA | Self::SEMICOLON | Self::BAR | Self::TAB;

    #[inline]
    pub fn has(self, marks: u8) -> bool {
        self.marks & marks != 0
    }
}

/// Sixteen bytes, as there may be millions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub kind: Kind,
    pub spacing: Spacing,
    /// A group starts at its head, the `solution` of `solution(…)`.
    pub start: u32,
    pub end: u32,
    /// The first node past this one's children.
    pub next: u32,
}

/// Neighbouring nodes under one parent.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub tree: &'a Tree<'a>,
    pub from: Id,
    pub to: Id,
}

#[expect(clippy::copy_iterator, reason = "a run is a range that is looked through many times")]
impl<'a> Iterator for Run<'a> {
    type Item = Value<'a>;

    #[inline]
    fn next(&mut self) -> Option<Value<'a>> {
        let value = (self.from < self.to).then_some(Value { tree: self.tree, id: self.from })?;
        self.from = value.node().next as usize;
        Some(value)
    }
}

impl<'a> Run<'a> {
    pub fn first(mut self) -> Option<Value<'a>> {
        self.next()
    }

    /// Takes the values up to the next spacing with one of `marks`.
    pub fn take_until(&mut self, marks: u8) -> Self {
        let whole = *self;
        self.from =
            whole.skip(1).find(|value| value.spacing().has(marks)).map_or(self.to, |end| end.id);
        Self { to: self.from, ..whole }
    }

    /// The run's value, if it has just one.
    pub fn only(mut self) -> Option<Value<'a>> {
        self.next().filter(|_| self.from >= self.to)
    }

    /// An empty run lies at the node before it, which is its group.
    pub fn span(self) -> Span {
        let around = Value { tree: self.tree, id: self.from.saturating_sub(1) };
        let (first, last) = (self.first().unwrap_or(around), self.last().unwrap_or(around));
        Span { start: first.span().start, end: last.span().end }
    }

    /// Its span with the quotes of the strings at its ends.
    pub fn written(self) -> Span {
        let quote = |end: Option<Value>| usize::from(end.is_some_and(|v| v.kind() == Kind::Quoted));
        let Span { start, end } = self.span();
        Span { start: start - quote(self.first()), end: end + quote(self.last()) }
    }
}

pub(crate) struct Tree<'a> {
    pub text: &'a str,
    nodes: Vec<Node>,
    terms: Cell<usize>,
    /// The text defines a function, or reads standard input.
    pub is_program: bool,
    /// Lines of prose and values of unknown names, where a lesson may find what it misses.
    pub asides: RefCell<Vec<Span>>,
}

impl<'a> Tree<'a> {
    pub fn new(text: &'a str, nodes: Vec<Node>, is_program: bool) -> Self {
        Self { text, nodes, terms: Cell::new(0), is_program, asides: RefCell::default() }
    }

    /// Each case looks through these, so they are kept few and short.
    pub fn set_aside(&self, span: Span) {
        let mut asides = self.asides.borrow_mut();
        if asides.len() < 200 && span.end - span.start < 120 {
            asides.push(span);
        }
    }

    /// Counts one more term, and tells whether it is within [`MAX_TERMS`].
    pub fn spend(&self) -> bool {
        self.terms.replace(self.terms.get() + 1) < MAX_TERMS
    }

    pub fn top(&self) -> Run<'_> {
        Run { tree: self, from: 0, to: self.nodes.len() }
    }

    #[inline]
    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    pub fn quote(&self, span: Span) -> String {
        excerpt(self.slice(span))
    }

    /// The refusal of what looks like data and has no place in a case.
    pub fn unread(&self, mut span: Span) -> (Fault, Span) {
        // A string's span leaves out its quotes, so `"limit": 2` would be cut to `limit": 2`.
        if self.slice(span).contains(QUOTES) {
            span.start -= usize::from(self.text[..span.start].ends_with(QUOTES));
            span.end += usize::from(self.text[span.end..].starts_with(QUOTES));
        }
        (Fault::Unread { found: self.quote(span) }, span)
    }

    /// The refusal of data that is not written out.
    pub fn computed(&self, span: Span) -> (Fault, Span) {
        (Fault::Computed { found: self.quote(span) }, span)
    }
}

/// One node of a tree.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub tree: &'a Tree<'a>,
    pub id: Id,
}

impl<'a> Value<'a> {
    #[inline]
    fn node(self) -> &'a Node {
        &self.tree.nodes[self.id]
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.node().kind
    }

    #[inline]
    pub fn spacing(self) -> Spacing {
        self.node().spacing
    }

    #[inline]
    pub fn span(self) -> Span {
        Span { start: self.node().start as usize, end: self.node().end as usize }
    }

    #[inline]
    pub fn text(self) -> &'a str {
        self.tree.slice(self.span())
    }

    #[inline]
    pub fn is_atom(self) -> bool {
        matches!(self.kind(), Kind::Word | Kind::Quoted)
    }

    pub fn is_group(self) -> bool {
        matches!(self.kind(), Kind::Round | Kind::Square | Kind::Curly)
    }

    /// Whether it starts as a number does; `2.5` and `1e3` count, to be refused by name.
    pub fn is_numeric(self) -> bool {
        let digits = self.text().trim_ascii_start().as_bytes();
        self.is_atom()
            && matches!(digits, [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', b'0'..=b'9', ..])
    }

    /// The node before it in the text, if only spaces part the two.
    pub fn previous(self) -> Option<Self> {
        let id = self.id.checked_sub(1).filter(|_| self.spacing().marks == Spacing::SPACE)?;
        Some(Self { id, ..self })
    }

    pub fn is_one_character(self) -> bool {
        self.is_atom() && self.text().chars().nth(1).is_none()
    }

    pub fn children(self) -> Run<'a> {
        Run { from: self.id + 1, ..self.alone() }
    }

    pub fn alone(self) -> Run<'a> {
        Run { tree: self.tree, from: self.id, to: self.node().next as usize }
    }

    /// What is written before a group's bracket: a function's or a type's name.
    pub fn head(self) -> &'a str {
        let bracket = match self.kind() {
            Kind::Round => b'(',
            Kind::Square => b'[',
            Kind::Curly => b'{',
            _ => return "",
        };
        let length = self.text().bytes().position(|byte| byte == bracket);
        self.text()[..length.unwrap_or(0)].trim_ascii_end()
    }

    /// Whether it is a list in some language, and not a call such as `Array(4)`.
    pub fn is_list(self) -> bool {
        let head = self.head();
        let is_size = self.children().only().is_some_and(Value::is_numeric);
        let makes_list = head.is_empty() && self.children().first().is_some()
            || ["Of", ".of", "asList", "!"].iter().any(|maker| head.ends_with(maker))
            || mentions(head, "of<")
            || ["List", "Array"].contains(&head) && !is_size;
        self.is_group() && (self.kind() != Kind::Round || makes_list)
    }

    /// The list inside a conversion such as `vector<int>({…})`, or else the value itself.
    #[must_use]
    pub fn unwrapped(self) -> Self {
        let converts = |head: &str| {
            ["list", "tuple", "array", "copy", ">", "]"].iter().any(|end| head.ends_with(end))
        };
        match self.children().only() {
            Some(inner) if inner.is_group() && self.kind() == Kind::Round => {
                if !self.is_list() && converts(self.head()) { inner.unwrapped() } else { self }
            }
            _ => self,
        }
    }
}

/// A whole number, with or without commas between its thousands.
pub(crate) fn grouped(text: &[u8]) -> Option<i64> {
    let mut groups = text.trim_ascii().split(|&byte| byte == b',');
    let first = groups.next()?;
    let lead = number(first)?;
    groups.try_fold(lead, |sum, group| {
        let fits = lead != 0
            && lead.abs() < 1000
            && group.len() == 3
            && count(group, |c| c.is_ascii_digit()) == 3;
        sum.checked_mul(1000)?.checked_add(number(group).filter(|_| fits)? * lead.signum())
    })
}

#[inline]
pub(crate) fn integer(text: &str) -> Option<i64> {
    number(text.as_bytes())
}

/// A whole number as code and spreadsheets write it: `-3`, `10_000`, `15L`, `3.0`.
fn number(text: &[u8]) -> Option<i64> {
    let (sign, rest) = match text.trim_ascii() {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    };
    let (mut number, mut length) = (0_i64, 0);
    while let Some(&byte) = rest.get(length) {
        match byte {
            b'0'..=b'9' => number = number.checked_mul(10)?.checked_add(i64::from(byte - b'0'))?,
            b'_' if length > 0 => {}
            _ => break,
        }
        length += 1;
    }
    // Three zeros after a point are a thousand in much of the world.
    let is_whole = matches!(&rest[length..], b"" | b"." | b".0" | b".00" | b"L" | b"LL");
    (length > 0 && is_whole).then_some(sign * number)
}
