//! The graders and the games against brute force.

mod common;

use std::rc::Rc;

use chalkstep::photo::{Photo, PhotoGame};
use chalkstep::practice::{Game, Quiz, Situation};
use chalkstep::terrain::{Terrain, TerrainGame};
use chalkstep::tiles::{Tiles, TilesGame};
use chalkstep::{Lesson, Timeline};
use common::{boards, groups, lands, seeded};
use proptest::prelude::*;

/// Calls `check` at every question of every strategy; returns the fewest that one of them asked.
fn each_question<L: Quiz>(problem: &L::Problem, check: impl Fn(&Situation<'_, L>)) -> usize {
    let ask = |entry: &chalkstep::Entry<L>| {
        let mut timeline = Timeline::<L>::new(problem.clone(), entry.id).unwrap();
        timeline.length().unwrap();
        let stops = timeline.plan_quiz(10, 5);
        assert!(stops.windows(2).all(|pair| pair[0].reveal <= pair[1].position));
        for &stop in &stops {
            assert!(stop.position < stop.reveal);
            check(&timeline.situation(stop));
        }
        stops.len()
    };
    L::STRATEGIES.iter().map(ask).min().unwrap()
}

fn guesses(range: std::ops::Range<u32>) -> impl Iterator<Item = Option<u32>> {
    range.map(Some).chain([None])
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn only_the_smallest_free_pair_is_right(board in boards()) {
        each_question::<Tiles>(&board, |situation| {
            let free = common::free_letters(&board, &situation.state.snapshot().order);
            for guess in guesses(60..95) {
                let (right, reason) = Tiles::grade(situation, guess);
                assert_eq!(right, guess == free.first().map(|&letter| letter.into()));
                assert!(reason.blocked.is_none_or(|blocked| !free.contains(&blocked.letter)));
                assert!(reason.later.is_none_or(|letter| free[1..].contains(&letter)));
            }
        });
    }

    #[test]
    fn every_cheapest_ladder_across_the_cut_is_right(land in lands()) {
        each_question::<Terrain>(&land, |situation| {
            let placed: Vec<u32> = situation.state.ladders().iter().map(|b| b.id()).collect();
            let label = common::components(&land, &placed);
            let grows_one_set = situation.state.snapshot().phase == 0;
            let mut useful = common::steps(&land);
            useful.retain(|&(_, a, b, _)| {
                label[a] != label[b] && (!grows_one_set || [label[a], label[b]].contains(&label[0]))
            });
            let least = useful.iter().map(|step| step.3).min();
            let best = |id| useful.iter().any(|step| step.0 == id && Some(step.3) == least);
            let question = Terrain::ask(situation);
            let first = question.edges[0].id;
            assert!(!question.pick || question.edges.iter().any(|edge| best(edge.id)));
            for guess in guesses(0..140) {
                let expected = if question.pick { guess.is_some_and(best) } else { guess == best(first).then_some(first) };
                assert_eq!(Terrain::grade(situation, guess).0, expected);
            }
        });
    }

    #[test]
    fn every_condition_that_no_completion_meets_is_right(group in groups()) {
        each_question::<Photo>(&group, |situation| {
            let lines = common::line_ups(&group, &situation.state.snapshot().line);
            let lost = |text: &String| !lines.iter().any(|line| common::holds(line, text));
            let lost: Vec<bool> = group.data().iter().map(lost).collect();
            for guess in guesses(0..6) {
                let expected = guess.map_or(!lost.contains(&true), |n| lost.get(n as usize) == Some(&true));
                assert_eq!(Photo::grade(situation, guess).0, expected);
            }
        });
    }

    #[test]
    fn a_tiles_move_is_legal_exactly_when_the_pair_is_free(
        board in boards(),
        moves in prop::collection::vec(prop::sample::select(b"ZAMBKC".to_vec()), 0..12),
    ) {
        let mut order = String::new();
        for &letter in &moves {
            order.extend(common::free_letters(&board, &order).iter().find(|&&l| l == letter.into()));
        }
        let moves: Vec<u32> = moves.into_iter().map(u32::from).collect();
        let view = TilesGame::new(Rc::new(board.clone()), &moves).view();
        let smallest = common::free_letters(&board, &order).first().copied();
        prop_assert_eq!((view.order, view.hint.map(|hint| hint.letter)), (order, smallest));
    }

    #[test]
    fn terrain_hints_and_swaps_lead_to_the_best_cost(
        land in lands(),
        mut moves in prop::collection::vec(0..130u32, 0..40),
    ) {
        let land = Rc::new(land);
        loop {
            let view = TerrainGame::new(land.clone(), &moves).view();
            match (view.hint, view.swap) {
                (Some(hint), _) => moves.push(hint.id),
                (None, Some([dear, cheap])) => {
                    prop_assert!(cheap.cost < dear.cost);
                    moves.extend([dear.id, cheap.id]);
                }
                (None, None) => {
                    prop_assert_eq!((view.groups, view.total), (1, common::terrain_oracle(&land)));
                    break;
                }
            }
        }
    }

    #[test]
    fn photo_hints_lead_to_a_valid_line_up(group in groups(), mut moves in prop::collection::vec(0..100u32, 0..9)) {
        let (valid, group) = (common::valid_line_ups(&group), Rc::new(group));
        let mut view = PhotoGame::new(group.clone(), &moves).view();
        for _ in 0..group.size() {
            let Some(people) = view.hint else { break };
            let [a, b] = people.map(|person| view.line.find(person).unwrap() as u32);
            moves.push(a * 16 + b);
            view = PhotoGame::new(group.clone(), &moves).view();
        }
        prop_assert_eq!((view.hopeless, view.solved), (valid.is_empty(), !valid.is_empty()));
        prop_assert_eq!(view.solved, valid.contains(&view.line));
    }
}

#[test]
fn a_long_enough_run_gives_about_ten_questions() {
    fn asked<L: Quiz>(size: usize) -> usize {
        each_question::<L>(&L::generate(L::GENERATORS[0].id, size, 1).unwrap(), |_| {})
    }
    for count in [asked::<Tiles>(8), asked::<Terrain>(8), asked::<Photo>(6)] {
        assert!((9..=10).contains(&count), "{count}");
    }
    assert_eq!(
        Tiles::generate("solvable", 2, 1).unwrap_err().to_string(),
        "The size must be from 3 to 1000."
    );
}
