//! The photo's `successor`, against a sorted list of all the line-ups.

mod common;

use chalkstep::photo::{Enumerate, Group, Photo, PhotoStep, PhotoStrategy, Successor};
use chalkstep::practice::Quiz;
use chalkstep::{Fault, MAX_STEPS, Strategy as _, Timeline};
use common::{groups, seeded};
use proptest::prelude::*;

fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

/// The seats of the pivot and the partner, read off the line-up that follows: the first seat that
/// differs, and the seat that its new person comes from.
fn change(all: &[String], line: &str) -> Option<[usize; 2]> {
    let next = all.iter().find(|other| other.as_str() > line)?;
    let pivot = line.chars().zip(next.chars()).position(|(old, new)| old != new)?;
    Some([pivot, line.find(&next[pivot..=pivot])?])
}

/// Each step, with the line after it and the work that it took.
fn history(group: &Group) -> Vec<(PhotoStep, String, u64)> {
    let mut run = Successor::new(group.clone());
    let moment = || {
        let before = run.work();
        Some((run.next()?, run.snapshot().line, run.work() - before))
    };
    std::iter::from_fn(moment).collect()
}

fn is_verdict(step: &PhotoStep) -> bool {
    matches!(step, PhotoStep::Counted { .. } | PhotoStep::Rejected { .. })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_line_up_is_judged_once_in_alphabetical_order(group in groups()) {
        let history = history(&group);
        let judged = history.iter().filter(|it| is_verdict(&it.0)).map(|it| it.1.clone());
        prop_assert_eq!(judged.collect::<Vec<_>>(), sorted(common::line_ups(&group, "")));

        let mut run = Successor::new(group.clone());
        run.by_ref().for_each(drop);
        let gallery = run.gallery(0..usize::MAX);
        for found in &gallery {
            let (step, line, _) = &history[found.position as usize - 1];
            let is_counted = matches!(step, PhotoStep::Counted { .. });
            prop_assert!(is_counted && *line == found.line);
        }
        let lines: Vec<_> = gallery.into_iter().map(|found| found.line).collect();
        prop_assert_eq!(lines, sorted(common::valid_line_ups(&group)));
    }

    #[test]
    fn pivot_swap_and_reversal_follow_each_verdict(group in groups()) {
        let (all, history) = (sorted(common::line_ups(&group, "")), history(&group));
        for (at, (_, line, _)) in history.iter().enumerate().filter(|(_, it)| is_verdict(&it.0)) {
            let after: Vec<_> = history[at + 1..].iter().take(3).map(|it| it.0.clone()).collect();
            let Some(seats) = change(&all, line) else {
                let count = common::valid_line_ups(&group).len() as u64;
                prop_assert_eq!(after, [PhotoStep::Exhausted {}, PhotoStep::Finished { count }]);
                continue;
            };
            let mut swapped = line.clone().into_bytes();
            swapped.swap(seats[0], seats[1]);
            prop_assert_eq!(history[at + 2].1.as_bytes(), &swapped);
            let [pivot, partner] = seats.map(|seat| seat as u8);
            let swap = match pivot {
                0 => PhotoStep::SwappedFirst { partner, first: swapped[0].into() },
                _ => PhotoStep::Swapped { pivot, partner },
            };
            let reversal = match line.len() - seats[0] - 1 {
                1 => PhotoStep::Stayed { pivot },
                _ => PhotoStep::Reversed { pivot },
            };
            prop_assert_eq!(after, [PhotoStep::Pivot { pivot }, swap, reversal]);
        }
    }

    /// So it wins no race, and the page has no sentence for that.
    #[test]
    fn work_is_the_people_who_take_a_new_seat_and_never_less_than_the_plain(group in groups()) {
        let (mut before, mut total) = (String::new(), 0);
        for (_, line, work) in history(&group) {
            let moved = line.char_indices().filter(|&(seat, person)| before.find(person) != Some(seat));
            prop_assert_eq!(work, moved.count() as u64);
            (before, total) = (line, total + work);
        }
        let mut plain = Enumerate::new(group);
        plain.by_ref().for_each(drop);
        prop_assert!(total >= plain.work());
    }

    #[test]
    fn only_the_true_pivot_or_partner_is_right(group in groups(), seed: u32) {
        let all = sorted(common::line_ups(&group, ""));
        let mut timeline = Timeline::<Photo>::new(group, "successor").unwrap();
        timeline.length().unwrap();
        for stop in timeline.plan_quiz(10, seed).into_iter().filter(|stop| stop.topic > 0) {
            let situation = timeline.situation(stop);
            let line = situation.state.snapshot().line;
            let seats = change(&all, &line);
            let seat = seats.map(|seats| seats[usize::from(stop.topic) - 1] as u32);
            for guess in (0..8).map(Some).chain([None]) {
                prop_assert_eq!(Photo::grade(&situation, guess).0, guess == seat);
            }
            // The partner is picked from a tail of at least two.
            prop_assert!(stop.topic == 1 || seats.unwrap()[0] + 2 < line.len());
        }
    }
}

#[test]
fn skipping_leaves_the_line_ups_that_start_as_far_as_the_line_is_settled() {
    let group = Group::new("DBAC", &["A~B>0"]).unwrap();
    let history = history(&group);
    let mut timeline = Timeline::<Photo>::new(group, "successor").unwrap();
    timeline.length().unwrap();
    for (at, (step, line, _)) in history.iter().enumerate() {
        let settled = match *step {
            PhotoStep::Pivot { pivot } => usize::from(pivot),
            PhotoStep::Swapped { pivot, .. } => usize::from(pivot) + 1,
            PhotoStep::SwappedFirst { .. } => 1,
            PhotoStep::Exhausted {} | PhotoStep::Finished { .. } => 0,
            _ => line.len(),
        };
        let is_within =
            |it: &(_, String, _)| is_verdict(&it.0) && it.1.starts_with(&line[..settled]);
        let last = if settled == 0 { Some(at) } else { history.iter().rposition(is_within) };
        timeline.seek(at as u32 + 1).unwrap();
        timeline.skip_scope();
        assert_eq!(timeline.now().position() as usize, history.len().min(last.unwrap() + 2));
    }
}

#[test]
fn sixteen_people_are_followed_to_the_limit_with_their_tree() {
    let group = Group::new("PONMLKJIHGFEDCBA", &["O~P=0"]).unwrap();
    let mut timeline = Timeline::<Photo>::new(group, "successor").unwrap();
    assert_eq!(timeline.length().unwrap_err().fault, Fault::RunTooLong { limit: MAX_STEPS });
    timeline.seek(MAX_STEPS - 9).unwrap();
    timeline.by_ref().find(is_verdict).unwrap();
    let (run, position) = (timeline.now().strategy(), timeline.now().position());
    let line = run.snapshot().line;
    assert!(line.starts_with("ABCDE"), "{line}");
    assert_eq!(run.prefix(&line).unwrap().position, Some(position));
}
