//! Any step of a recording, against the same events played one by one on plain vectors.

use chalkstep_replay::{MAX_BYTES, Player, Refusal};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn file(events: &[Value]) -> String {
    json!({
        "format": "chalkstep-recording", "version": 1, "lesson": "tiles", "language": "java",
        "code": "a\nb\nc", "input": "1, 2, [\"AA\"]", "outcome": {}, "events": events,
    })
    .to_string()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Each item is the number of the step that wrote it, so the plain vector knows that too.
    #[test]
    fn a_list_and_its_writers_are_right_at_every_step(
        splices in prop::collection::vec((0..20usize, 0..4usize, 0..4usize), 1..200),
    ) {
        let mut events =
            vec![json!(["call", "f", 1]), json!(["new", 7, "queue", "", []]), json!(["set", 1, "q", [7]])];
        let (mut list, mut states) = (Vec::new(), Vec::new());
        for (&(at, removed, added), step) in splices.iter().zip(2u32..) {
            let at = at % (list.len() + 1);
            let removed = removed.min(list.len() - at);
            let items = vec![step; added.min(14 + removed - list.len())];
            events.extend([json!(2), json!(["splice", 7, at, removed, items])]);
            list.splice(at..at + removed, items);
            states.push((step, list.clone()));
        }
        events.push(json!(["end", "lines"]));
        let mut player = Player::open(&file(&events)).unwrap();
        for (step, list) in states.iter().rev() {
            let moment = player.seek(*step, None);
            prop_assert_eq!(&moment.variables[0].text, &format!("{list:?}"));
            for (&written, item) in list.iter().zip(0..).filter(|(written, _)| *written < step) {
                prop_assert_eq!(player.writer(0, Some(item), None), Some(written));
            }
        }
    }

    #[test]
    fn over_out_and_to_a_line_agree_with_a_scan(moves in prop::collection::vec(0..5u32, 1..80)) {
        let (mut events, mut steps, mut depth) = (vec![json!(["call", "f", 1])], vec![(0, 0), (1, 1)], 1);
        for choice in moves {
            if choice == 0 {
                depth += 1;
                events.push(json!(["call", "f", 1]));
                steps.push((depth, 1));
                continue;
            }
            if choice == 1 && depth > 1 {
                depth -= 1;
                events.push(json!(["return"]));
            }
            events.push(json!(2 + choice % 2));
            steps.push((depth, 2 + choice % 2));
        }
        events.push(json!(["end", "finished"]));
        let mut player = Player::open(&file(&events)).unwrap();
        let last = steps.len() - 1;
        for (at, &(depth, line)) in steps.iter().enumerate().skip(1) {
            let moment = player.seek(at as u32, None);
            prop_assert_eq!((moment.depth, moment.line), (depth, line));
            let later = |most| (at + 1..=last).find(|&it| steps[it].0 <= most).unwrap_or(last) as u32;
            prop_assert_eq!(player.over(true, 0), later(depth));
            prop_assert_eq!(player.over(true, 1), later(depth - 1));
            prop_assert_eq!(Some(player.over(false, 0) as usize), (0..at).rfind(|&it| steps[it].0 <= depth));
            let on_line = (at + 1..=last).chain(0..=at).find(|&it| steps[it].1 == 3);
            prop_assert_eq!(player.next_on(3), on_line.map(|it| it as u32));
        }
    }
}

#[test]
fn a_change_after_a_return_is_the_work_of_the_calling_line() {
    let events = json!([
        ["call", "f", 1],
        2,
        ["call", "g", 3],
        ["set", 2, "x", 1],
        ["unset", 2, "x"],
        ["return", 5],
        ["set", 1, "y", 5],
        ["print", "five"],
        3,
        ["return"],
        ["end", "finished"]
    ]);
    let mut player = Player::open(&file(events.as_array().unwrap())).unwrap();
    let inside = player.seek(3, None);
    assert_eq!((inside.result.as_deref(), inside.variables[0].name.as_str()), (Some("5"), "x"));
    assert_eq!(inside.printed, "");
    let back = player.seek(4, None);
    assert_eq!((back.line, back.variables[0].is_changed, back.printed.as_str()), (2, true, "five"));
    assert!(!player.seek(5, None).variables[0].is_changed);
    assert_eq!(player.writer(0, None, None), Some(4));
    assert_eq!(player.summary().line_counts, [0, 1, 1]);
}

#[test]
fn an_event_that_cannot_follow_is_named() {
    let start = [json!(["call", "f", 1]), json!(["new", 1, "list", "", [0]])];
    let bad = json!([
        0,
        4,
        -1,
        1.5,
        "2",
        [],
        ["jump"],
        ["call", "g", 9],
        ["set", 2, "x", 1],
        ["set", 1, "x", [2]],
        ["set", 1, "x", [1, 1]],
        ["set", 1, "x", {}],
        ["new", 1, "list", "", []],
        ["new", 2, "tree", "", []],
        ["put", 1, 1, 0],
        ["new", 2, "map", "", [1]],
        ["put", 2, 0, 0],
        ["splice", 1, 4_294_967_295u32, 2, []],
        ["print", 1],
        ["end", "soon"]
    ]);
    for event in bad.as_array().unwrap() {
        let events = [&start[..], &[event.clone(), json!(["end", "finished"])]].concat();
        assert_eq!(
            Player::open(&file(&events)).err(),
            Some(Refusal::BadEvent { event: 3 }),
            "{event}"
        );
    }
}

#[test]
fn a_file_that_is_cut_newer_foreign_or_huge_is_refused() {
    let whole = file(&[json!(["call", "f", 1]), json!(2), json!(["end", "finished"])]);
    let refusal = |text: &str| Player::open(text).err();
    assert_eq!(refusal(&whole), None);
    for end in 0..whole.len() {
        assert_eq!(refusal(&whole[..end]), Some(Refusal::CutShort));
    }
    assert_eq!(refusal(&file(&[json!(["call", "f", 1])])), Some(Refusal::CutShort));
    assert_eq!(refusal(&whole.replace("\"version\":1", "\"version\":2")), Some(Refusal::Newer));
    assert_eq!(refusal(&whole.replace("AA", "AB")), Some(Refusal::BadInput));
    assert_eq!(refusal(&whole.replace("tiles", "chess")), Some(Refusal::BadInput));
    assert_eq!(refusal(&whole.replace(",2,", ",\n\n?,")), Some(Refusal::Malformed { line: 3 }));
    assert_eq!(refusal(&(whole + &" ".repeat(MAX_BYTES))), Some(Refusal::TooLarge));
}
