//! A student's name or number, the same however it was typed.

use super::{Flaw, LONGEST_NAME};

/// A name as it is shown: in Unicode's form NFKC, with single spaces and nothing invisible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// # Errors
    /// When nothing visible is left, or more than [`LONGEST_NAME`] characters.
    pub fn new(typed: &str) -> Result<Self, Flaw> {
        // What is invisible goes first, or it would keep a letter and its accent apart.
        Self::composed(&nfkc(&tidy(typed)))
    }

    /// A name in a code is not composed again, so browsers of different ages seed it alike.
    pub(super) fn composed(text: &str) -> Result<Self, Flaw> {
        let name = tidy(text);
        match name.chars().count() {
            0 => Err(Flaw::NoName),
            1..=LONGEST_NAME => Ok(Self(name)),
            _ => Err(Flaw::LongName),
        }
    }

    /// The name to show.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What tells students apart and seeds their inputs: the name without its spaces and its case.
    pub fn key(&self) -> String {
        let letters = self.0.chars().filter(|&letter| letter != ' ').flat_map(char::to_lowercase);
        letters.map(|letter| if letter == 'ς' { 'σ' } else { letter }).collect()
    }
}

/// Controls, soft hyphens, marks of direction, Hangul fillers and the like.
pub(super) fn is_invisible(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
        || matches!(
            letter,
            '\u{AD}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}'
        )
        || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(letter, '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

pub(super) fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&letter| !is_invisible(letter)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// JavaScript has Unicode's tables, so the engine need not carry them.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}
