//! The graders and the games against brute force.

mod common;

use std::rc::Rc;

use chalkstep::photo::{Group, Photo, PhotoGame, PhotoPlay, PhotoStep};
use chalkstep::practice::{Game, Quiz, Situation};
use chalkstep::terrain::{Land, Terrain, TerrainGame};
use chalkstep::tiles::{Tiles, TilesGame};
use chalkstep::{Answer, Lesson, Timeline};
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

/// Whether a free edge joins two cells that the free edges before it have not joined.
fn joins_cells(land: &Land, id: u32) -> bool {
    let steps = common::steps(land);
    let &(_, from, to, _) = steps.iter().find(|step| step.0 == id).unwrap();
    let mut label: Vec<usize> = (0..land.grid().cells().len()).collect();
    for &(_, a, b, _) in steps.iter().filter(|step| step.3 == 0 && step.0 < id) {
        let (old, new) = (label[a], label[b]);
        label.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
    }
    label[from] != label[to]
}

const SIXTEEN: &str = "ABCDEFGHIJKLMNOP";

/// Conditions so many and so loose that only a search tells whether they can all be met.
fn crowds(sizes: std::ops::Range<usize>) -> impl Strategy<Value = Group> {
    sizes.prop_flat_map(|size| {
        let demand = prop_oneof![
            6 => (0..size / 3).prop_map(|gap| format!(">{gap}")),
            6 => (size / 3..size).prop_map(|gap| format!("<{gap}")),
            1 => (0..size - 1).prop_map(|gap| format!("={gap}")),
        ];
        let condition = (0..size, 1..size, demand).prop_map(move |(a, step, demand)| {
            format!("{}~{}{demand}", &SIXTEEN[a..=a], &SIXTEEN[(a + step) % size..][..1])
        });
        prop::collection::vec(condition, size..size * size / 2)
            .prop_map(move |data| Group::new(&SIXTEEN[..size], &data).unwrap())
    })
}

fn photo_after(group: &Group, moves: &[u32]) -> PhotoPlay {
    PhotoGame::new(Rc::new(group.clone()), moves).view()
}

fn is_claim_right(group: &Group) -> bool {
    photo_after(group, &[PhotoGame::DEAL, PhotoGame::NOTHING_WORKS]).hopeless
}

/// The game after `moves` and then every hint.
fn after_hints(group: &Group, mut moves: Vec<u32>) -> PhotoPlay {
    for _ in 0..group.size() {
        let view = photo_after(group, &moves);
        let Some(people) = view.hint else { break };
        let [a, b] = people.map(|person| view.line.find(person).unwrap());
        moves.push(PhotoGame::swap(a, b));
    }
    photo_after(group, &moves)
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
            let is_taken = if question.edges[0].cost == 0 { joins_cells(&land, first) } else { best(first) };
            assert!(!question.pick || question.edges.iter().any(|edge| best(edge.id)));
            for guess in guesses(0..140) {
                let expected = if question.pick { guess.is_some_and(best) } else { guess == is_taken.then_some(first) };
                assert_eq!(Terrain::grade(situation, guess).0, expected);
            }
        });
    }

    #[test]
    fn every_condition_that_no_completion_meets_is_right(group in groups()) {
        each_question::<Photo>(&group, |situation| {
            if situation.topic > 0 {
                return;
            }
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
    fn photo_hints_lead_to_a_valid_line_up(group in groups(), moves in prop::collection::vec(0..100u32, 0..9)) {
        let (valid, view) = (common::valid_line_ups(&group), after_hints(&group, moves));
        prop_assert_eq!((view.hopeless, view.solved), (valid.is_empty(), !valid.is_empty()));
        prop_assert_eq!(view.solved, valid.contains(&view.line));
    }

    #[test]
    fn a_photo_game_opens_solved_only_if_every_line_up_is_valid(group in groups()) {
        let (valid, view) = (common::valid_line_ups(&group), photo_after(&group, &[PhotoGame::DEAL]));
        prop_assert_eq!(view.solved, valid == common::line_ups(&group, ""));
        prop_assert_eq!(view.solved, valid.contains(&view.line));
        prop_assert_eq!(photo_after(&group, &[]).line, group.people());
    }

    #[test]
    fn nothing_works_exactly_when_brute_force_finds_nothing(group in crowds(4..8)) {
        let valid = common::valid_line_ups(&group);
        prop_assert_eq!(is_claim_right(&group), valid.is_empty());
        // The cast is in alphabetical order, so the nearest valid line-up is the first.
        let first_change = valid.first().and_then(|goal| {
            group.people().chars().zip(goal.chars()).find(|(a, b)| a != b).map(Into::into)
        });
        prop_assert_eq!(photo_after(&group, &[]).hint, first_change);
    }

    #[test]
    fn beyond_brute_force_nothing_works_exactly_when_the_count_is_0(group in crowds(9..13)) {
        prop_assert_eq!(is_claim_right(&group), Photo::solve(&group) == Answer::Number(0));
    }

    #[test]
    fn with_sixteen_a_refused_claim_is_borne_out_by_the_hints(group in crowds(16..17)) {
        let line = after_hints(&group, Vec::new()).line;
        let is_valid = group.data().iter().all(|condition| common::holds(&line, condition));
        prop_assert_eq!(is_claim_right(&group), !is_valid);
    }

    #[test]
    fn a_line_foretells_the_step_that_ends_its_checks(group in groups()) {
        for entry in Photo::STRATEGIES {
            let mut run = (entry.start)(Rc::new(group.clone()));
            let mut foretold = None;
            while let Some(step) = run.next() {
                let is_placed = matches!(
                    step,
                    PhotoStep::Opened { .. } | PhotoStep::Placed { .. }
                        | PhotoStep::Sorted { .. } | PhotoStep::Reversed { .. } | PhotoStep::Stayed { .. }
                );
                if !matches!(step, PhotoStep::Met { .. }) && let Some(decision) = foretold.take() {
                    prop_assert_eq!(decision, (!is_placed).then_some(step));
                }
                if is_placed {
                    foretold = run.prefix(&run.snapshot().line).map(|prefix| prefix.decision);
                }
            }
        }
    }
}

#[test]
fn sixteen_people_are_graded_where_the_reason_is_plain() {
    let sixteen = |data: &[String]| Group::new(SIXTEEN, data).unwrap();
    let neighbours = ["M~N=0", "M~O=0", "M~P=0", "A~B>1", "C~D>2", "E~F>1"].map(String::from);
    assert!(is_claim_right(&sixteen(&neighbours)));
    assert!(!is_claim_right(&sixteen(&neighbours[1..])));

    // An opening view says `hopeless` only if the short search for a hint proves it.
    let shunned: Vec<String> = SIXTEEN[..15].chars().map(|other| format!("P~{other}>0")).collect();
    assert!(photo_after(&sixteen(&shunned), &[]).hopeless);
    assert!(after_hints(&sixteen(&shunned[1..]), Vec::new()).solved);

    let each_two = |count: usize, demand: &str| {
        let pairs = (16 - count..16).flat_map(|a| (a + 1..16).map(move |b| (a, b)));
        let spell = |(a, b)| format!("{}~{}{demand}", &SIXTEEN[a..=a], &SIXTEEN[b..=b]);
        sixteen(&pairs.map(spell).collect::<Vec<_>>())
    };
    for (most, demand) in [(8, ">0"), (6, ">1"), (4, ">3"), (8, "<7"), (11, "<10")] {
        assert!(!is_claim_right(&each_two(most, demand)), "{most} {demand}");
        assert!(is_claim_right(&each_two(most + 1, demand)), "{most} + 1 {demand}");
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
