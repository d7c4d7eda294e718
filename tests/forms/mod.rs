//! One input for each lesson, and a check that a text reads as it.

use chalkstep::input::{Options, Readable};
use chalkstep::{Answer, photo::Group, terrain::Land, tiles::Board};

pub fn board() -> Board {
    Board::new(&["EKKE", ".G*.", "..G."]).unwrap()
}

pub fn land() -> Land {
    Land::new(&[[1, 4, 8], [5, -5, 5], [10, 100, 20]], 3).unwrap()
}

pub fn group() -> Group {
    Group::new("ACFJMNRT", &["J~M=1", "A~T>3"]).unwrap()
}

/// Writes out the lists that the tables below abbreviate.
pub fn expand(text: &str) -> String {
    text.replace("@B", r#""EKKE", ".G*.", "..G.""#)
        .replace("@L", "[[1, 4, 8], [5, -5, 5], [10, 100, 20]]")
        .replace("@C", "{{1, 4, 8}, {5, -5, 5}, {10, 100, 20}}")
        .replace("@R", "1 4 8\n5 -5 5\n10 100 20")
        .replace("@D", r#""J~M=1", "A~T>3""#)
}

/// Checks that each text holds `problem` once for each of `answers`, and nothing to warn of.
pub fn check<P: Readable + PartialEq + std::fmt::Debug>(
    problem: &P,
    answers: &[&str],
    texts: &[&str],
) {
    let mut failures = Vec::new();
    for text in texts.iter().map(|text| expand(text)) {
        let read = P::read(&text, Options::default());
        let is_right = read.as_ref().is_ok_and(|cases| {
            let answer = |expected: Option<&Answer>| expected.map(Answer::to_string);
            cases.iter().all(|case| case.problem == *problem && case.warnings.is_empty())
                && cases
                    .iter()
                    .map(|case| answer(case.expected.as_ref()).unwrap_or_default())
                    .eq(answers.iter().copied())
        });
        if !is_right {
            let gist = |case: chalkstep::input::Case<P>| {
                (case.problem == *problem, case.expected, case.warnings)
            };
            let read = read.map(|cases| cases.into_iter().map(gist).collect::<Vec<_>>());
            failures.push(format!("{text:?}\n    {read:?}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
