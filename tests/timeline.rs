//! Seeking to a step equals stepping to it.

mod common;

use std::fmt::Debug;

use chalkstep::graph::Graph;
use chalkstep::photo::{Group, Photo};
use chalkstep::random::Random;
use chalkstep::terrain::{Patch, Terrain, Window};
use chalkstep::tiles::Tiles;
use chalkstep::{Fault, Kinds, Lesson, MAX_STEPS, Step, Strategy as _, Timeline};
use common::{boards, groups, lands, seeded};
use proptest::prelude::*;

fn seeks_like_it_steps<L: Lesson, S: PartialEq + Debug>(
    problem: &L::Problem,
    seed: u32,
    picture: fn(&L::Strategy) -> S,
) {
    let mut random = Random::new(seed);
    for entry in L::STRATEGIES.iter().chain(L::MISTAKES) {
        let mut timeline = Timeline::<L>::new(problem.clone(), entry.id).unwrap();
        let fresh = || (entry.start)(problem.clone().into());
        let steps: Vec<L::Step> = fresh().collect();
        for _ in 0..5 {
            let position = random.below(steps.len() + 1);
            let mut stepped = fresh();
            stepped.by_ref().take(position).for_each(drop);
            timeline.seek(position as u32).unwrap();
            assert_eq!(picture(timeline.now().strategy()), picture(&stepped));
            assert_eq!(timeline.now().step(), steps[..position].last());
            assert_eq!(stepped.answer().is_some(), position == steps.len());
            assert_eq!(timeline.next().as_ref(), steps.get(position));

            timeline.seek_work(stepped.work());
            assert_eq!(timeline.now().strategy().work(), stepped.work());
            let more = timeline.next().is_some();
            assert!(!more || timeline.now().strategy().work() > stepped.work());

            let last = random.below(steps.len());
            let nth = steps[..=last].iter().filter(|step| step.kind() == steps[last].kind());
            let name = L::Step::KINDS[steps[last].kind()].0;
            timeline.seek_nth(Kinds::named::<L::Step>(&[name]), nth.count() as u32);
            assert_eq!(timeline.now().position() as usize, last + 1);
        }
        let position = timeline.now().position();
        assert_eq!(timeline.length(), Ok(steps.len() as u32));
        assert_eq!(timeline.now().position(), position);
        timeline.seek(u32::MAX).unwrap();
        assert_eq!(timeline.now().position() as usize, steps.len());
    }
}

fn terrain_picture(state: &<Terrain as Lesson>::Strategy) -> impl PartialEq + Debug + use<> {
    let patch = Patch::new(state, Window { row: 0, col: 0, rows: 1000, cols: 1000, stride: 1 });
    (state.snapshot(), patch.paint(state, 2, true, true), patch.regions, patch.flags)
}

fn all_three(
    (board, land, group): (chalkstep::tiles::Board, chalkstep::terrain::Land, Group),
    seed: u32,
) {
    seeks_like_it_steps::<Tiles, _>(&board, seed, chalkstep::tiles::TilesStrategy::snapshot);
    seeks_like_it_steps::<Terrain, _>(&land, seed, terrain_picture);
    seeks_like_it_steps::<Photo, _>(&group, seed, |state| (state.snapshot(), state.gallery(0..99)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_small_inputs(problems in (boards(), lands(), groups()), seed: u32) {
        all_three(problems, seed);
    }
}

#[test]
fn across_many_checkpoints() {
    let board = Tiles::generate("solvable", 60, 1).unwrap();
    let land = Terrain::generate("noise", 200, 1).unwrap();
    all_three((board, land, Photo::generate("loose", 9, 1).unwrap()), 7);
    let graph = Graph::generate("random", 2000, 1).unwrap();
    seeks_like_it_steps::<Graph, _>(&graph, 7, |state| {
        (state.spanning().figures, state.views(None))
    });
}

#[test]
fn skipping_leaves_exactly_the_current_subtree() {
    let mut timeline = Timeline::<Photo>::new(Group::new("ABCDE", &[""; 0]).unwrap(), "enumerate");
    let timeline = timeline.as_mut().unwrap();
    timeline.length().unwrap();
    timeline.seek(3).unwrap();
    assert_eq!(timeline.now().strategy().snapshot().line, "AB");
    timeline.skip_scope();
    let snapshot = timeline.now().strategy().snapshot();
    assert_eq!((snapshot.line.as_str(), snapshot.count), ("A", 6));
}

#[test]
fn a_run_past_the_limit_is_followed_that_far_and_then_says_so() {
    let group = Group::new("ABCDEFGHIJKL", &["A~B<0"]).unwrap();
    let mut timeline = Timeline::<Photo>::new(group, "enumerate").unwrap();
    assert_eq!(timeline.length().unwrap_err().fault, Fault::RunTooLong { limit: MAX_STEPS });
    assert!(timeline.seek(MAX_STEPS + 1).is_err());
    assert_eq!(timeline.now().position(), 0);
    timeline.seek(MAX_STEPS).unwrap();
    assert_eq!(timeline.now().position(), MAX_STEPS);
}
