//! Well-formed events that no recorder would write: loops of objects, odd maps, ragged grids.

use chalkstep::grid::Point;
use chalkstep_replay::Player;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

const OBJECTS: u32 = 6;
const INPUTS: [(&str, &str); 4] = [
    ("tiles", r#"2, 2, ["AB", "AB"]"#),
    ("terrain", "[[1, 5], [5, 1]], 1"),
    ("terrain", "[[1]], 1"),
    ("photo", r#"1, ["A~C=0"]"#),
];
const NAMES: [&str; 9] = ["this", "group", "visited", "parent", "heap", "q", "answer", "pos", "r"];
const KINDS: [&str; 9] = ["list", "list", "list", "tuple", "queue", "heap", "set", "map", "record"];

fn value() -> impl Strategy<Value = Value> {
    let odd = [
        json!(null),
        json!(true),
        json!(i32::MIN),
        json!(i32::MAX),
        json!(0.5),
        json!({"text": "?"}),
    ];
    prop_oneof![
        4 => (-1..9).prop_map(|it| json!(it)),
        4 => (0..OBJECTS).prop_map(|id| json!([id])),
        2 => prop::sample::select(&["A", "C", "AB", "ACFJMNRT", "CAFJMNRT", "가", "", "x", "y"][..]).prop_map(|it| json!(it)),
        1 => prop::sample::select(odd.to_vec()),
    ]
}

fn items(most: usize) -> impl Strategy<Value = Vec<Value>> {
    prop_oneof![
        prop::collection::vec(value(), 0..most),
        prop::collection::vec((-1..3).prop_map(|it| json!(it)), 0..most)
    ]
}

/// A map with a key and no value is refused, and a refusal would test nothing here.
fn in_pairs(items: &[Value]) -> &[Value] {
    &items[items.len() % 2..]
}

fn event() -> impl Strategy<Value = Value> {
    prop_oneof![
        3 => Just(json!(1)),
        3 => (0..2, prop::sample::select(&NAMES[..]), value()).prop_map(|(frame, name, it)| json!(["set", frame, name, it])),
        1 => (0..OBJECTS, items(3)).prop_map(|(id, items)| json!(["splice", id, 0, 0, in_pairs(&items)])),
        1 => Just(json!(["call", "f", 1])),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_step_can_be_shown_in_every_shape(
        (lesson, input) in prop::sample::select(&INPUTS[..]),
        objects in prop::collection::vec((prop::sample::select(&KINDS[..]), items(9)), OBJECTS as usize),
        rest in prop::collection::vec(event(), 0..40),
    ) {
        let mut events = vec![json!(["call", "f", 1])];
        events.extend(objects.iter().zip(0..).map(|((kind, items), id)| json!(["new", id, kind, "T", in_pairs(items)])));
        events.extend(rest.into_iter().chain([json!(["end", "finished"])]));
        let file = json!({
            "format": "chalkstep-recording", "version": 1, "lesson": lesson, "language": "python",
            "code": "return answer, group[r][r]", "input": input, "events": events,
            "outcome": {"kind": "returned", "type": "number", "text": "1"},
        });
        let mut player = Player::open(&file.to_string()).unwrap();
        for step in 0..=player.summary().length {
            for (index, variable) in player.seek(step, None).variables.into_iter().enumerate() {
                for shape in variable.choices {
                    player.choose(variable.key.clone(), shape);
                    prop_assert!(player.seek(step, None).variables[index].text.chars().count() <= 101);
                }
                player.cells(index);
                let writers = [(None, None), (Some(1), None), (None, Some(Point { row: 1, col: 1 }))];
                for (item, cell) in writers {
                    prop_assert!(player.writer(index, item, cell).is_none_or(|it| it <= step));
                }
            }
        }
    }
}
