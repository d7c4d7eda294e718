//! What the code of a homework and the code of a hand-in hold. `docs/formats.md` has the layout.

use super::name::tidy;
use super::seal::{seal, unseal};
use super::{Flaw, HandIn, Homework, LONGEST_TITLE, Name};

/// Each ends in the version of its format.
pub(super) const SET: &str = "CHALKSET1";
pub(super) const HAND_IN: &str = "CHALK1";

impl Homework {
    /// The `set` parameter of its link.
    ///
    /// # Errors
    /// When the title has more than [`LONGEST_TITLE`] characters.
    pub fn code(self, title: &str) -> Result<String, Flaw> {
        let title = tidy(title);
        if title.chars().count() > LONGEST_TITLE {
            return Err(Flaw::LongTitle);
        }
        Ok(seal(SET, &[&self.bytes(), title.as_bytes()].concat()))
    }

    /// The homework and the title that [`Homework::code`] was given.
    ///
    /// # Errors
    /// When the code is damaged, or of a newer version.
    pub fn read(code: &str) -> Result<(Self, String), Flaw> {
        let content = open(SET, code)?;
        let mut rest = content.as_slice();
        let homework = Self::take(&mut rest)?;
        let title = str::from_utf8(rest).map_err(|_| Flaw::Damaged)?;
        homework.code(title).map_err(|_| Flaw::Damaged)?;
        Ok((homework, tidy(title)))
    }

    pub(super) fn bytes(self) -> Vec<u8> {
        let mut bytes = self.serial.to_be_bytes().to_vec();
        put(&mut bytes, self.topics);
        put(&mut bytes, self.questions as u64);
        bytes
    }

    fn take(rest: &mut &[u8]) -> Result<Self, Flaw> {
        let (serial, after) = rest.split_first_chunk().ok_or(Flaw::Damaged)?;
        *rest = after;
        let (serial, topics) = (u32::from_be_bytes(*serial), take(rest)?);
        let homework = Self { serial, topics, questions: take(rest)? };
        homework.checked().map_err(|flaw| if flaw == Flaw::Newer { flaw } else { Flaw::Damaged })
    }
}

impl HandIn {
    /// What the student sends.
    pub fn code(&self) -> String {
        let (mut bytes, name) = (self.homework.bytes(), self.name.as_str());
        put(&mut bytes, name.len() as u64);
        bytes.extend(name.bytes());
        for pick in &self.picks {
            put(&mut bytes, pick.map_or(0, |guess| u64::from(guess) + 1));
        }
        seal(HAND_IN, &bytes)
    }

    /// The hand-in that gave `code`. [`find`](super::find) takes codes out of other text.
    ///
    /// # Errors
    /// When the code is damaged, or of a newer version.
    pub fn read(code: &str) -> Result<Self, Flaw> {
        let content = open(HAND_IN, code)?;
        let mut rest = content.as_slice();
        let homework = Homework::take(&mut rest)?;
        let length = take(&mut rest)?;
        let (name, mut rest) = rest.split_at_checked(length).ok_or(Flaw::Damaged)?;
        let name = str::from_utf8(name).ok().and_then(|name| Name::composed(name).ok());
        let mut picks = Vec::new();
        while !rest.is_empty() {
            let pick = take::<u64>(&mut rest)?.checked_sub(1).map(u32::try_from);
            picks.push(pick.transpose().map_err(|_| Flaw::Damaged)?);
        }
        name.and_then(|name| Self::new(homework, name, picks).ok()).ok_or(Flaw::Damaged)
    }
}

fn open(opening: &str, code: &str) -> Result<Vec<u8>, Flaw> {
    let (word, version) = opening.split_at(opening.len() - 1);
    let is_later =
        |digit: char| digit.is_ascii_digit() && !version.starts_with(digit) && digit > '0';
    if code.strip_prefix(word).is_some_and(|rest| rest.starts_with(is_later)) {
        return Err(Flaw::Newer);
    }
    unseal(opening, code).ok_or(Flaw::Damaged)
}

/// Seven bits to a byte, the lowest first; the eighth says that more follow.
fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take<Number: TryFrom<u64>>(rest: &mut &[u8]) -> Result<Number, Flaw> {
    let last = rest.iter().take(9).position(|&byte| byte < 0x80).ok_or(Flaw::Damaged)?;
    let (bytes, after) = rest.split_at(last + 1);
    *rest = after;
    let number = bytes.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7F));
    number.try_into().map_err(|_| Flaw::Damaged)
}
