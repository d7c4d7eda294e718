//! Pairs names with values, and knows what the names mean.

use super::clean::Span;
use super::lex::has_any;
use super::tree::{Kind, Run, Spacing, Value};
use super::{Role, Shape};

const ANSWER_NAMES: &str = "answer ans result res return expect want output shouldbe gives \
    기댓값 기대값 정답 답 결과 출력 반환 리턴";
/// These may as well head what a wrong program gave, so the other names of an answer win.
const OUTPUT_NAMES: &str = "output result 출력 결과";
const INPUT_NAMES: &str = "input parameters arguments args 입력";

/// A value and the name that it is given, if any.
#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    /// The term's first node.
    pub first: Value<'a>,
    pub name: &'a str,
    pub role: Option<Role>,
    /// What stands between the name and the value, such as `=`.
    pub sign: &'a str,
    pub value: Value<'a>,
    /// The value with what must not be cut off it, as in `1,000` and `1 + 2`.
    pub span: Span,
    pub follows_arrow: bool,
    /// It is part of a sentence, as in `height is 1 or more`.
    pub is_prose: bool,
}

impl Term<'_> {
    pub fn starts_line(&self) -> bool {
        self.first.spacing().has(Spacing::LINE)
    }

    pub fn names_output(&self) -> bool {
        is_among(self.name, OUTPUT_NAMES)
    }

    /// Whether it is what the writer's own program gave, as in `my answer: 12`.
    pub fn is_own(&self) -> bool {
        let owners = ["my", "My", "your", "Your", "내", "제", "나의"];
        self.first.previous().is_some_and(|word| owners.contains(&word.text()))
    }

    /// The name and the value, or the name alone if the value is an earlier variable's.
    pub fn whole(&self) -> Span {
        Span { end: self.span.end.max(self.first.span().end), ..self.first.span() }
    }
}

/// Whether `text` holds one of `parts`, which spaces divide, in any case.
pub(super) fn mentions(text: &str, parts: &str) -> bool {
    parts.as_bytes().split(|&byte| byte == b' ').any(|part| {
        text.as_bytes().windows(part.len()).any(|window| window.eq_ignore_ascii_case(part))
    })
}

/// Whether `name` is one of `names`, allowing for `land2`, `this.land[4][4]` and `height는`.
fn is_among(name: &str, names: &str) -> bool {
    let name = name.as_bytes();
    let name = &name[..name.iter().position(|&byte| byte == b'[').unwrap_or(name.len())];
    let name = name.rsplit(|&byte| byte == b'.').next().unwrap_or(name).trim_ascii();
    names.as_bytes().split(|&byte| byte == b' ').any(|known| {
        name.split_at_checked(known.len()).is_some_and(|(start, rest)| {
            let is_suffix = known.len() > 3 || !rest.iter().any(u8::is_ascii_alphabetic);
            !known.is_empty() && start.eq_ignore_ascii_case(known) && is_suffix
        })
    })
}

impl Value<'_> {
    /// Whether an assertion says what the answer is not.
    pub(super) fn is_negated(self) -> bool {
        mentions(self.head(), "not _ne")
    }
}

impl Shape {
    pub(super) fn role(&self, name: &str) -> Option<Role> {
        if name.len() > 40 || name.bytes().next()?.is_ascii_digit() {
            return None;
        }
        let shared = [(Role::Answer, ANSWER_NAMES), (Role::Input, INPUT_NAMES)];
        self.names.iter().chain(&shared).find(|(_, names)| is_among(name, names)).map(|pair| pair.0)
    }

    /// Whether the term is a number or an answer, written out.
    pub(super) fn is_literal(&self, term: &Term) -> bool {
        let text = term.value.text();
        term.value.is_numeric() && text.is_ascii()
            || term.value.is_atom() && !text.is_empty() && (self.answer)(text).is_some()
    }

    /// The answer in a comment that closes the line after `end`, such as `// 15` or `# 정답: 15`.
    pub(super) fn commented_answer(&self, text: &str, end: usize) -> Option<Span> {
        let line = text.as_bytes()[end..].iter().take(160).take_while(|&&byte| byte != b'\n');
        let line = text.get(end..end + line.count())?;
        let comment = &line[line.bytes().position(|byte| byte == b'/' || byte == b'#')?..];
        let is_break = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || c == '→';
        let comment = comment.trim_end_matches(is_break);
        let label = comment.trim_end_matches(|c| !is_break(c));
        let is_label = |word: &str| word.is_empty() || self.role(word) == Some(Role::Answer);
        let start = label.as_ptr().addr() - text.as_ptr().addr() + label.len();
        let span = Span { start, end: start + comment.len() - label.len() };
        let is_answer = span.start < span.end && (self.answer)(&text[start..span.end]).is_some();
        (is_answer && label.split(is_break).all(is_label)).then_some(span)
    }

    /// Takes the next term off `run`.
    pub(super) fn term<'a>(&self, run: &mut Run<'a>) -> Option<Term<'a>> {
        let first = run.next().filter(|first| first.tree.spend())?;
        let (span, follows_arrow, is_prose, value) = (first.span(), false, false, first);
        let mut term =
            Term { first, name: "", role: None, sign: "", value, span, follows_arrow, is_prose };
        if !first.is_atom() && !first.is_group() {
            term.follows_arrow = true;
            term.value = run.next().unwrap_or(first);
        }
        while term.value.is_atom() && self.take_value(&mut term, run) {}
        if term.name.is_empty() && term.value.is_group() {
            // C++ declares with no sign: `vector<string> data{…}`.
            term.role = self.role(term.value.head()).filter(|&role| role == Role::Data);
            let is_typed = first.previous().is_some_and(|word| word.text().ends_with('>'));
            if term.role.is_some() || is_typed && first.kind() == Kind::Curly {
                (term.name, term.sign) = (term.value.head(), "=");
            }
        }
        term.span = term.value.span();
        if term.role == Some(Role::Letters) {
            take_letters(&mut term, run);
        } else if term.value.is_atom() && term.role != Some(Role::Data) {
            take_operands(&mut term, run);
        }
        term.is_prose = term.role.is_some() && self.is_in_sentence(&term, *run);
        Some(term)
    }

    fn is_in_sentence(&self, term: &Term, mut after: Run) -> bool {
        let is_word = |word: &Value| {
            word.kind() == Kind::Word
                && !word.is_numeric()
                && self.role(word.text()).is_none()
                && !word
                    .text()
                    .bytes()
                    .all(|byte| byte.is_ascii_uppercase() || b".*/".contains(&byte))
        };
        // Before an equals sign, a word is a type.
        let is_led = !has_any(term.sign, b"=")
            && term.first.previous().filter(is_word).is_some_and(|word| word.text() != "with");
        let next =
            after.next().filter(|next| !next.spacing().has(!(Spacing::SPACE | Spacing::COMMA)));
        let is_name = after.first().is_some_and(|sign| sign.kind() == Kind::Assign);
        let is_wording = !has_any(term.sign, b"=")
            && match term.role {
                Some(Role::Setting) => !self.is_literal(term) && term.value.kind() != Kind::Quoted,
                Some(Role::Letters) => !term.value.text().is_ascii() || term.value.is_numeric(),
                _ => false,
            };
        is_led || is_wording || next.as_ref().is_some_and(is_word) && !is_name
    }

    /// Makes the term's value its name, if a value for it follows.
    fn take_value<'a>(&self, term: &mut Term<'a>, run: &mut Run<'a>) -> bool {
        let mut ahead = *run;
        let Some(mut value) = ahead.next() else { return false };
        let (name, mut sign) = (term.value.text(), "");
        let is_signed = value.kind() == Kind::Assign && !value.spacing().has(Spacing::LINE);
        if !is_signed && !term.name.is_empty() {
            return false;
        }
        let role = self.role(name);
        if is_signed {
            sign = value.text();
            let Some(next) = ahead.next() else { return false };
            value = next;
        } else {
            if matches!(value.text(), "is" | "of") && role != Some(Role::Data) {
                value = ahead.next().unwrap_or(value);
            }
            // With no sign, as in `height 3`, the name must be known and the value plain.
            // Names under one another are a header whose table was copied a cell to a line.
            let above = term.first.id.checked_sub(1).map(|id| Value { id, ..term.first });
            let is_name =
                |word: Value| word.kind() == Kind::Word && self.role(word.text()).is_some();
            let is_header =
                || above.is_some_and(|word| word.spacing().has(Spacing::LINE) && is_name(word));
            let is_placed =
                !value.spacing().has(Spacing::LINE) || term.starts_line() && !is_header();
            let is_last = ahead.first().is_none_or(|next| next.spacing().has(Spacing::LINE));
            let is_letters =
                role == Some(Role::Letters) && (is_last && term.starts_line() || is_letters(value));
            let is_value = value.is_numeric() || value.is_list() || value.kind() == Kind::Quoted;
            let is_label = term.starts_line() || !value.spacing().has(Spacing::COMMA);
            let is_name = role.is_some() && name != "return" && self.role(value.text()).is_none();
            if !(is_name && is_placed && is_label && (is_value || is_letters)) {
                return false;
            }
        }
        // In `height: Int = 3` the second name is a type; in `Input: land = …` it is the name.
        let is_type = term.sign == ":" && sign == "=" && role.is_none();
        if !is_type || term.value.spacing().has(Spacing::LINE) {
            (term.name, term.role) = (name, role);
        }
        (term.sign, term.value, *run) = (sign, value, ahead);
        true
    }
}

fn is_letters(word: Value) -> bool {
    word.is_one_character() || word.text().bytes().all(|byte| byte.is_ascii_uppercase())
}

fn take_letters<'a>(term: &mut Term<'a>, run: &mut Run<'a>) {
    term.span.start += term.value.head().len();
    let is_letter =
        |next: &Value| next.is_atom() && !next.spacing().has(Spacing::LINE | Spacing::SEMICOLON);
    while let Some(next) = run.first().filter(is_letter) {
        let mut ahead = *run;
        let is_name = ahead.nth(1).is_some_and(|sign| sign.kind() == Kind::Assign);
        if is_name
            || term.value.is_group()
            || next.is_numeric()
            || !is_letters(next)
            || has_any(next.text(), b"~")
        {
            break;
        }
        term.span.end = next.span().end;
        run.next();
    }
}

/// Extends a value over the rest of its number or its sum, so that no part is read as the whole.
fn take_operands<'a>(term: &mut Term<'a>, run: &mut Run<'a>) {
    while let Some(next) = run.first().filter(|next| next.kind() == Kind::Word) {
        let (text, marks) = (next.text().as_bytes(), next.spacing().marks);
        let is_thousands =
            text.len() == 3 && (text[0] == b'0' || term.value.spacing().marks != Spacing::COMMA);
        let is_named = !term.sign.is_empty() && term.role != Some(Role::Input);
        // In `100,100,[…]` the numbers are sizes.
        let is_size =
            { *run }.nth(1).is_some_and(|list| list.is_group() && list.spacing().marks == marks);
        let is_number = term.value.is_numeric();
        let is_comma = marks == Spacing::COMMA && (is_thousands || is_named) && !is_size;
        let is_digits = is_number && (is_comma || marks == Spacing::SPACE && is_named);
        let is_sign = marks == Spacing::SPACE
            && (matches!(text, b"+" | b"-" | b"*" | b"**" | b"//" | b"%" | b"^" | b">>" | b"?")
                || is_number && text == b"<<"
                || term.sign == "=" && text == b"if");
        if !(is_sign || next.is_numeric() && (is_digits || next.spacing().has(Spacing::SLASH))) {
            break;
        }
        term.span.end = next.span().end;
        run.next();
    }
}
