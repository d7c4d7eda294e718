//! The ideas that the group photo tests.

use super::line::Line;
use super::quiz::{PARTNER, PIVOT, PLACED};
use super::seats::Seats;
use super::{Group, Photo, PhotoStep, PhotoStrategy};
use crate::Moment;
use crate::pool::{Asks, Concept, Pool, Posed, Probe};
use crate::practice::{Cue, Quiz};

impl Pool for Photo {
    const CONCEPTS: &'static [Concept<Self>] = &[
        Concept {
            id: "conditions",
            strategies: &["enumerate", "prune", "memo", "successor"],
            inputs: &[("loose", 4), ("tight", 4), ("loose", 5)],
            asks: Asks::Decision {
                topics: &[0],
                // A line-up that pruning has let grow to its end all but surely passes.
                is_plain: |it| Self::ask(it).complete && it.state.snapshot().spared > 0,
                solve: |it| Self::grade(it, None).1.broken.map(|broken| broken.condition),
            },
        },
        Concept {
            id: "spared",
            strategies: &["prune", "memo"],
            inputs: &[("tight", 5), ("tight", 6), ("tight", 7)],
            asks: Asks::Structure {
                cues: &[Cue::before(&["Cut", "Doomed", "Cornered"])],
                pose: |group, _, next| spared(group, next),
            },
        },
        Concept {
            id: "memo",
            strategies: &["memo"],
            inputs: &[("loose", 5)],
            asks: Asks::Structure {
                cues: &[
                    Cue { topic: 0, outcome: &["Recalled"], asked_at: PLACED },
                    Cue { topic: 0, outcome: &["Placed"], asked_at: PLACED },
                ],
                pose: shared,
            },
        },
        Concept {
            id: "pivot",
            strategies: &["successor"],
            inputs: &[("loose", 5)],
            asks: Asks::Decision {
                topics: &[PIVOT, PARTNER],
                is_plain: |_| false,
                solve: |it| {
                    (0..it.problem.size() as u32).find(|&seat| Self::grade(it, Some(seat)).0)
                },
            },
        },
    ];
}

fn waiting(group: &Group, prefix: &str) -> String {
    group.people().chars().filter(|&person| !prefix.contains(person)).collect()
}

fn spared(group: &Group, cut: &Moment<Photo>) -> Option<Posed> {
    use PhotoStep::{Cornered, Cut, Doomed};
    let (&Cut { spared, .. } | &Doomed { spared, .. } | &Cornered { spared, .. }) = cut.step()?
    else {
        return None;
    };
    let prefix = cut.strategy().snapshot().line;
    let waiting = waiting(group, &prefix);
    // Most cuts are near the leaves, and spare only a few.
    let is_plain = waiting.len() <= prefix.len();
    let spared = u32::try_from(spared).ok().filter(|&spared| spared > 1)?;
    Some(Posed::new(Probe::Spared { prefix, waiting }, spared, is_plain))
}

/// The line against the one whose entry it recalls, or else against a finished order of the same people.
fn shared(group: &Group, now: &Moment<Photo>, next: &Moment<Photo>) -> Option<Posed> {
    let search = now.strategy();
    let line = search.snapshot().line;
    let waiting = waiting(group, &line);
    if waiting.len() < 2 {
        return None;
    }
    let is_recalled = matches!(next.step()?, PhotoStep::Recalled { .. });
    let other = match search.prefix(&line)?.decision {
        Some(_) if is_recalled => next.strategy().prefix(&line)?.source?,
        Some(_) => return None,
        None => stored_twin(search, &line)?,
    };
    let seats = [&other, &line].map(|prefix| open_seats(group, prefix));
    let is_shared = seats[0] == seats[1];
    let probe = Probe::Memo { prefixes: [other, line], waiting, seats };
    Some(Posed::new(probe, is_shared.into(), false))
}

/// The line with two people swapped, if the memo has that.
fn stored_twin(search: &dyn PhotoStrategy, line: &str) -> Option<String> {
    let pairs = (0..line.len()).rev().flat_map(|b| (0..b).rev().map(move |a| (a, b)));
    let mut twins = pairs.map(|(a, b)| {
        let mut people: Vec<char> = line.chars().collect();
        people.swap(a, b);
        String::from_iter(people)
    });
    twins.find(|twin| search.prefix(twin).is_some_and(|prefix| prefix.entry.is_some()))
}

fn open_seats(group: &Group, prefix: &str) -> Vec<u16> {
    let (line, rules) = (Line::of(prefix, group).unwrap_or(Line::EMPTY), Seats::rules(group));
    let after = |seats: Seats, &person: &u8| seats.after(&rules[usize::from(person)]);
    let seats = line.people().iter().fold(Seats::open(group.size()), after);
    let waiting = (0..group.size()).filter(|&person| line.seat(person as u8).is_none());
    waiting.map(|person| seats.of(person)).collect()
}
