//! Printing then reading is the identity, and no text panics.

use chalkstep::input::{Options, Readable, Syntax};
use chalkstep::{graph::Network, grid::Grid, photo::Group, terrain::Land, tiles::Board};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

const SYNTAXES: [Syntax; 6] =
    [Syntax::Plain, Syntax::Json, Syntax::Java, Syntax::Cpp, Syntax::Python, Syntax::JavaScript];
const PIECES: &str = "[¦]¦[[¦]]¦{¦}¦(¦)¦\"¦'¦,¦, ¦;¦|¦\t¦ ¦\n¦\r\n¦=¦:¦==¦->¦〉¦/¦//¦/*¦*/¦#¦\\¦&#¦&gt;¦```¦…¦\u{FEFF}¦😀¦\
    0¦1¦-2¦000¦2.5¦99999999999999999999¦A¦AA¦.¦*¦A~C=0¦~¦land¦height¦board¦data¦people¦n¦answer¦입력값¦new¦solution(¦[]¦[[1,2]]¦[\"AA\"]";

fn letters(most: usize) -> impl Strategy<Value = Vec<u8>> {
    subsequence((b'A'..=b'Z').collect::<Vec<_>>(), 0..=most).prop_shuffle()
}

fn boards() -> impl Strategy<Value = Board> {
    (1..6_usize, 1..6_usize).prop_flat_map(|(rows, cols)| {
        let ground = vec(select(&b".*"[..]), rows * cols);
        let cells = (letters(rows * cols / 2), ground).prop_map(|(letters, mut cells)| {
            cells[..2 * letters.len()].copy_from_slice(&letters.repeat(2));
            cells
        });
        cells
            .prop_shuffle()
            .prop_map(move |cells| Board::from_grid(Grid::new(cols, cells).unwrap()).unwrap())
    })
}

fn lands() -> impl Strategy<Value = Land> {
    // Small values make first rows that look like sizes.
    let values = select(vec![0..4, 0..1000, -1_000_000..1_000_001]);
    (1..6_usize, 1..5_usize, values, any::<u32>(), 0..32).prop_flat_map(
        |(rows, cols, values, height, shift)| {
            vec(vec(values, cols), rows)
                .prop_map(move |rows| Land::new(&rows, height >> shift).unwrap())
        },
    )
}

fn groups() -> impl Strategy<Value = Group> {
    let cast = prop_oneof![
        Just(b"ACFJMNRT".to_vec()),
        letters(16).prop_filter("two people", |cast| cast.len() > 1)
    ];
    let wishes = vec((0..16_usize, 0..16_usize, select(&['=', '<', '>'][..]), 0..100), 0..4);
    (cast, wishes).prop_map(|(cast, wishes)| {
        let name = |index: usize| char::from(cast[index % cast.len()]);
        let write = |(a, b, sign, gap)| {
            format!("{}~{}{sign}{gap}", name(a), name(a + 1 + b % (cast.len() - 1)))
        };
        let data: Vec<_> = wishes.into_iter().map(write).collect();
        Group::new(str::from_utf8(&cast).unwrap(), &data).unwrap()
    })
}

fn round_trip<P: Readable + PartialEq + std::fmt::Debug>(problem: &P) {
    for text in SYNTAXES.map(|syntax| problem.print(syntax)) {
        let cases =
            P::read(&text, Options::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
        let [case] = &cases[..] else { panic!("{text}: {cases:?}") };
        assert_eq!(
            (&case.problem, &case.expected, &case.warnings[..]),
            (problem, &None, &[][..]),
            "{text}"
        );
    }
}

fn survives<P: Readable + PartialEq + std::fmt::Debug>(text: &str) {
    P::resembles(text);
    match P::read(text, Options { height: Some(1) }) {
        Ok(cases) => round_trip(&cases[0].problem),
        Err(error) => {
            let place = error.place.unwrap();
            assert!(place.offset + place.length <= text.encode_utf16().count());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printed_problems_read_back(board in boards(), land in lands(), group in groups()) {
        round_trip(&board);
        round_trip(&land);
        round_trip(&group);
    }

    #[test]
    fn any_text_gives_a_problem_or_a_placed_error(
        pieces in vec(select(PIECES.split('¦').collect::<Vec<_>>()), 0..14),
        noise in any::<String>(),
    ) {
        for text in [pieces.concat(), noise] {
            survives::<Board>(&text);
            survives::<Land>(&text);
            survives::<Group>(&text);
            survives::<Network>(&text);
        }
    }
}

#[test]
fn boards_that_spell_a_name_read_back() {
    for rows in [
        &["DATA", "D..T"][..],
        &["BOARD", "BOARD"],
        &["M", "N", "M", "N"],
        &["N.", "N."],
        &["ANS.", ".ANS"],
    ] {
        round_trip(&Board::new(rows).unwrap());
    }
}

#[test]
fn declarations_suit_their_language() {
    let land = Land::new(&[[5, -2]], 3).unwrap();
    assert_eq!(
        SYNTAXES.map(|syntax| land.print(syntax)),
        [
            "height = 3\n5 -2",
            "{\n  \"land\": [\n    [5, -2]\n  ],\n  \"height\": 3\n}",
            "int[][] land = {\n    {5, -2}\n};\nint height = 3;",
            "vector<vector<int>> land = {\n    {5, -2}\n};\nint height = 3;",
            "land = [\n    [5, -2]\n]\nheight = 3",
            "const land = [\n    [5, -2]\n];\nconst height = 3;",
        ]
    );
}
