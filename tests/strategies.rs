//! Every strategy and every tuned solver against brute force.

mod common;

use std::rc::Rc;

use chalkstep::photo::{self, Group, Photo, PhotoStep, PhotoStrategy};
use chalkstep::terrain::{Kruskal, Land, Terrain, TerrainStep};
use chalkstep::tiles::{Board, Tiles, TilesStep};
use chalkstep::{Answer, Lesson, Strategy as _};
use common::{boards, groups, lands, seeded};
use proptest::prelude::*;

fn all_agree<L: Lesson>(problem: L::Problem, expected: &Answer) {
    assert_eq!(&L::solve(&problem), expected, "solve");
    let problem = Rc::new(problem);
    for entry in L::STRATEGIES {
        assert_eq!(&L::answer_of(problem.clone(), entry.id).unwrap(), expected, "{}", entry.id);
    }
}

fn work<L: Lesson>(problem: &L::Problem) -> Vec<u64> {
    let finish = |entry: &chalkstep::Entry<L>| {
        let mut run = (entry.start)(Rc::new(problem.clone()));
        run.by_ref().for_each(drop);
        run.work()
    };
    L::STRATEGIES.iter().map(finish).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn tiles_match_the_best_of_all_orders(board in boards()) {
        let expected = Answer::Text(common::tiles_oracle(&board));
        all_agree::<Tiles>(board, &expected);
    }

    #[test]
    fn terrain_matches_reverse_delete(land in lands()) {
        let expected = Answer::Number(common::terrain_oracle(&land));
        all_agree::<Terrain>(land, &expected);
    }

    #[test]
    fn photo_matches_a_filter_over_all_line_ups(group in groups()) {
        let expected = Answer::Number(common::valid_line_ups(&group).len() as u64);
        all_agree::<Photo>(group, &expected);
    }

    #[test]
    fn skipping_never_costs_more(board in boards(), group in groups()) {
        let (tiles, photo) = (work::<Tiles>(&board), work::<Photo>(&group));
        prop_assert!(tiles[0] >= tiles[1] && tiles[1] >= tiles[2], "{tiles:?}");
        prop_assert!(photo[0] >= photo[1] && photo[1] >= photo[2], "{photo:?}");
    }

    #[test]
    fn a_search_meets_only_free_twins_and_only_the_mistake_misses_one(board in boards()) {
        for id in ["turns", "one-visited"] {
            let mut gone = String::new();
            for step in Tiles::start(Rc::new(board.clone()), id).unwrap() {
                let is_free = |letter| common::free_letters(&board, &gone).contains(&letter);
                match step {
                    TilesStep::PairFound { letter, .. } => prop_assert!(is_free(letter)),
                    TilesStep::Exhausted { letter, missed } => {
                        prop_assert_eq!(missed.is_some(), is_free(letter));
                        prop_assert!(missed.is_none() || id == "one-visited");
                    }
                    TilesStep::Removed { letter, .. } => gone.push(letter),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn kruskal_takes_ladders_cheapest_first_and_only_across_groups(land in lands()) {
        let (mut taken, mut last_cost) = (Vec::new(), 0);
        for step in Kruskal::new(land.clone()) {
            let (edge, accepted) = match step {
                TerrainStep::LadderAccepted { edge, .. } => (edge, true),
                TerrainStep::LadderRejected { edge, .. } => (edge, false),
                _ => continue,
            };
            let label = common::components(&land, &taken);
            let [a, b] = [edge.from, edge.to].map(|at| label[land.grid().index(at).unwrap()]);
            prop_assert_eq!(accepted, a != b);
            prop_assert!(edge.cost >= last_cost);
            last_cost = edge.cost;
            taken.extend(accepted.then_some(edge.id));
        }
    }

    #[test]
    fn the_gallery_lists_each_valid_line_up_at_the_step_that_found_it(group in groups()) {
        let mut run = photo::Prune::new(group.clone());
        let steps: Vec<_> = run.by_ref().collect();
        let gallery = run.gallery(0..usize::MAX);
        for found in &gallery {
            let counted = matches!(steps[found.position as usize - 1], PhotoStep::Counted { .. });
            prop_assert!(counted);
        }
        let lines: Vec<_> = gallery.into_iter().map(|found| found.line).collect();
        prop_assert_eq!(lines, common::valid_line_ups(&group));
    }

    #[test]
    fn built_and_spared_line_ups_add_up_to_all(group in groups()) {
        let mut run = photo::Memo::new(group.clone());
        let built = |step: &_| matches!(step, PhotoStep::Counted { .. } | PhotoStep::Rejected { .. });
        let built = run.by_ref().filter(built).count() as u64;
        prop_assert_eq!(built + run.snapshot().spared, common::line_ups(&group, "").len() as u64);
    }

    #[test]
    fn a_conflict_is_minimal(group in groups()) {
        let solvable = |indexes: &[usize]| {
            let data: Vec<_> = indexes.iter().map(|&index| group.data()[index].clone()).collect();
            !common::valid_line_ups(&Group::new(group.people(), &data).unwrap()).is_empty()
        };
        let conflict = photo::conflict(&group);
        prop_assert_eq!(conflict.is_empty(), !common::valid_line_ups(&group).is_empty());
        prop_assert_eq!(conflict.is_empty(), solvable(&conflict));
        for dropped in 0..conflict.len() {
            prop_assert!(solvable(&[&conflict[..dropped], &conflict[dropped + 1..]].concat()));
        }
    }
}

fn generated_inputs_agree<L: Lesson>(sizes: &[usize]) {
    for (generator, &size) in L::GENERATORS.iter().flat_map(|g| sizes.iter().map(move |s| (g, s))) {
        for seed in 0..4 {
            let problem = L::generate(generator.id, size, seed).unwrap();
            let expected = L::solve(&problem);
            match generator.id {
                "impossible" => assert_eq!(expected.to_string(), "IMPOSSIBLE"),
                "solvable" | "nested" => assert_ne!(expected.to_string(), "IMPOSSIBLE"),
                "loose" | "tight" => assert_ne!(expected, Answer::Number(0)),
                _ => assert!(size < 4 || L::fits_judge(&problem)),
            }
            all_agree::<L>(problem, &expected);
        }
    }
}

#[test]
fn generators_keep_their_word_and_strategies_agree_on_them() {
    generated_inputs_agree::<Tiles>(&[3, 4, 9, 40]);
    generated_inputs_agree::<Terrain>(&[2, 4, 17, 90]);
    generated_inputs_agree::<Photo>(&[3, 5, 8]);
}

#[test]
fn the_tuned_count_agrees_with_memo_on_large_casts() {
    for size in 9..=16 {
        let group = Rc::new(Photo::generate("tight", size, 1).unwrap());
        assert_eq!(Photo::solve(&group), Photo::answer_of(group, "memo").unwrap());
    }
}

#[test]
fn each_mistake_goes_wrong_in_its_own_way() {
    fn check<L: Lesson>(id: &str, problem: L::Problem, right: &str, wrong: &str) {
        let problem = Rc::new(problem);
        assert_eq!(L::solve(&problem).to_string(), right);
        assert_eq!(L::answer_of(problem.clone(), id).unwrap().to_string(), wrong);
        let [at_right, at_wrong] = L::parting(problem.clone(), id).unwrap().unwrap();
        let verdict = |id, at: u32| {
            L::verdict(&L::start(problem.clone(), id).unwrap().nth(at as usize - 1).unwrap())
        };
        assert_ne!(verdict(L::original(id), at_right), verdict(id, at_wrong));
    }
    check::<Tiles>("no-restart", Board::new(&["ABBA", "CC.."]).unwrap(), "BAC", "BCA");
    check::<Tiles>("two-turns", Board::new(&["A*A", "..."]).unwrap(), "IMPOSSIBLE", "A");
    check::<Tiles>("one-visited", Board::new(&["A.*", "..A"]).unwrap(), "A", "IMPOSSIBLE");
    check::<Terrain>("both-touched", Land::new(&[[2, 5, 40, 43]], 2).unwrap(), "41", "6");
    check::<Terrain>("strict-height", Land::new(&[[1, 4, 8]], 3).unwrap(), "4", "7");
    check::<Photo>("gap-as-distance", Group::new("ABC", &["A~B=0"]).unwrap(), "4", "0");
    check::<Photo>("equals-means-adjacent", Group::new("ABC", &["A~B=1"]).unwrap(), "2", "4");
}
