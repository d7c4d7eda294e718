//! Tells a program, and its language, by the signs in its text.

use super::terms::mentions;

/// Whether the start of `text` has one of `signs`.
pub(super) fn shows(text: &str, signs: &str) -> bool {
    let end = (0..=text.len().min(1 << 16)).rfind(|&at| text.is_char_boundary(at));
    mentions(&text[..end.unwrap_or(0)], signs)
}

/// Whether `text` is a program even if it defines no function.
pub(super) fn is_script(text: &str) -> bool {
    shows(text, "input() sys.stdin /dev/stdin")
}

/// The page's id for the language of a program.
pub(super) fn language(text: &str) -> Option<&'static str> {
    const SIGNS: [(&str, &str); 4] = [
        ("cpp", "#include vector< std::"),
        ("java", "string[] int[][] java.util system.out"),
        ("javascript", "function => require("),
        ("python", "def input() sys.stdin"),
    ];
    // Comments may mention anything, but only Python's definitions end in a colon.
    let is_python = shows(text, "):\n") && shows(text, "def");
    SIGNS[if is_python { 3 } else { 0 }..]
        .iter()
        .find(|pair| shows(text, pair.1))
        .map(|pair| pair.0)
}
