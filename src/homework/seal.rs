//! Bytes as letters and digits that no chat, mail or spreadsheet rewrites: their count, the bytes and
//! a checksum, in Crockford's base 32.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// It has no L, so the word that opens a code never comes up inside one.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECKSUM_BYTES: usize = 4;

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

pub(super) fn digit(letter: u8) -> Option<usize> {
    DIGITS.iter().position(|&known| known == letter)
}

/// The checksum covers `opening` too.
pub(super) fn seal(opening: &str, content: &[u8]) -> String {
    let sum = checksum(&[opening.as_bytes(), content].concat());
    let bytes = [content, &sum.to_be_bytes()].concat();
    let digits = regroup(bytes.iter().map(|&byte| byte.into()), 8, 5);
    let all = [content.len() / 32, content.len() % 32].into_iter().chain(digits);
    opening.chars().chain(all.map(|digit| char::from(DIGITS[digit]))).collect()
}

/// How many bytes are sealed in what follows an opening, and in how many letters.
pub(super) fn extent(letters: &[u8]) -> Option<(usize, usize)> {
    let bytes = digit(*letters.first()?)? * 32 + digit(*letters.get(1)?)?;
    Some((bytes, 2 + ((bytes + CHECKSUM_BYTES) * 8).div_ceil(5)))
}

/// The content of `code`, if it is just what [`seal`] makes of that.
pub(super) fn unseal(opening: &str, code: &str) -> Option<Vec<u8>> {
    let letters = code.strip_prefix(opening)?.as_bytes();
    let (count, length) = extent(letters)?;
    let bytes = regroup(letters.get(2..length)?.iter().map_while(|&letter| digit(letter)), 5, 8);
    let content: Vec<u8> = bytes.get(..count)?.iter().map(|&byte| byte as u8).collect();
    (seal(opening, &content) == code).then_some(content)
}

/// The same bits in groups of another width. Zeros fill the last.
fn regroup(groups: impl Iterator<Item = usize>, from: usize, to: usize) -> Vec<usize> {
    let (mut held, mut bits, mut regrouped) = (0, 0, Vec::new());
    for group in groups {
        (held, bits) = (held << from | group, bits + from);
        while bits >= to {
            bits -= to;
            regrouped.push(held >> bits);
            held &= (1 << bits) - 1;
        }
    }
    regrouped.extend((bits > 0).then(|| held << (to - bits)));
    regrouped
}
