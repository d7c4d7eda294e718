//! Seeded conditions. They are read off a hidden line-up, so the count is never 0.

use super::{Condition, Group, Operator};
use crate::Result;
use crate::random::Random;

/// The judge's eight first, then eight more.
const CAST: &str = "ACFJMNRTBDEGHKLP";

/// A few conditions with room to spare.
pub(super) fn loose(size: usize, random: &mut Random) -> Result<Group> {
    conditions(size, size / 2, size / 3 + 1, &[Operator::Fewer, Operator::More], random)
}

/// Many conditions with no room to spare.
pub(super) fn tight(size: usize, random: &mut Random) -> Result<Group> {
    conditions(size, size - 1, 1, &Operator::ALL, random)
}

fn conditions(
    size: usize,
    count: usize,
    slack: usize,
    operators: &[Operator],
    random: &mut Random,
) -> Result<Group> {
    let mut seats: Vec<usize> = (0..size).collect();
    random.shuffle(&mut seats);
    let widest = size - 2;
    let mut made: Vec<Condition> = Vec::new();
    while made.len() < count {
        let (a, b) = (random.below(size) as u8, random.below(size) as u8);
        if a == b || made.iter().any(|old| [(a, b), (b, a)].contains(&(old.a, old.b))) {
            continue;
        }
        let between = seats[usize::from(a)].abs_diff(seats[usize::from(b)]) - 1;
        let room = 1 + random.below(slack);
        let operator = operators[random.below(operators.len())];
        let gap = match operator {
            Operator::Exactly => between,
            Operator::Fewer => (between + room).min(widest),
            Operator::More => between.saturating_sub(room),
        };
        let condition = Condition { a, b, operator, gap: gap as u8 };
        made.extend(condition.holds(between as u8).then_some(condition));
    }
    Ok(Group::new(&CAST[..size], &[""; 0])?.with_conditions(made))
}
