//! A partial line-up.

use super::{Condition, Group, MAX_PEOPLE, Measurement, factorial};

const WAITING: u8 = u8::MAX;

/// Who stands where, filled from the left. People are indexes into the cast.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    people: [u8; MAX_PEOPLE],
    seats: [u8; MAX_PEOPLE],
    len: usize,
}

/// How a strategy tests a condition, given the true number of people between: the number that it
/// uses, and whether it finds that the condition holds.
pub type ConditionTest = fn(Condition, u8) -> (u8, bool);

pub(super) const AS_WRITTEN: ConditionTest =
    |condition, between| (between, condition.holds(between));

impl Line {
    pub(super) const EMPTY: Self =
        Self { people: [0; MAX_PEOPLE], seats: [WAITING; MAX_PEOPLE], len: 0 };

    /// Nothing, unless `people` are of the cast and all different.
    pub(super) fn of(people: &str, group: &Group) -> Option<Self> {
        let mut line = Self::EMPTY;
        for name in people.bytes() {
            let person = group.people().bytes().position(|own| own == name)? as u8;
            line.seat(person).is_none().then(|| line.push(person))?;
        }
        Some(line)
    }

    /// The number of the first line-up that starts this way, in the search's order.
    pub(super) fn first_leaf(&self, size: usize) -> u64 {
        let mut leaf = 0;
        for (seat, &person) in self.people().iter().enumerate() {
            let taken = self.people[..seat].iter().filter(|&&other| other < person).count();
            leaf += (u64::from(person) - taken as u64) * factorial(size - seat - 1);
        }
        leaf
    }

    #[inline]
    pub(super) fn people(&self) -> &[u8] {
        &self.people[..self.len]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn seat(&self, person: u8) -> Option<u8> {
        Some(self.seats[usize::from(person)]).filter(|&seat| seat != WAITING)
    }

    #[inline]
    pub(super) fn push(&mut self, person: u8) {
        self.people[self.len] = person;
        self.seats[usize::from(person)] = self.len as u8;
        self.len += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> u8 {
        self.len -= 1;
        let person = self.people[self.len];
        self.seats[usize::from(person)] = WAITING;
        person
    }

    #[inline]
    pub(super) fn swap(&mut self, seat: u8, other: u8) {
        let [seat, other] = [seat, other].map(usize::from);
        self.people.swap(seat, other);
        self.seats.swap(self.people[seat].into(), self.people[other].into());
    }

    /// The people between the condition's two, once both stand.
    #[inline]
    pub(super) fn between(&self, condition: Condition) -> Option<u8> {
        Some(self.seat(condition.a)?.abs_diff(self.seat(condition.b)?) - 1)
    }

    /// Whether some way to fill the remaining seats would meet `condition`.
    #[inline]
    pub(super) fn could_meet(&self, condition: Condition, size: usize) -> bool {
        let (next, size) = (self.len as u8, size as u8);
        let mut possible = match (self.seat(condition.a), self.seat(condition.b)) {
            (Some(a), Some(b)) => a.abs_diff(b) - 1..a.abs_diff(b),
            (Some(seat), None) | (None, Some(seat)) => next - seat - 1..size - seat - 1,
            (None, None) => 0..size - next - 1,
        };
        possible.any(|between| condition.holds(between))
    }

    pub(super) fn text(&self, group: &Group) -> String {
        self.people().iter().map(|&person| group.name(person)).collect()
    }

    pub(super) fn measure(&self, group: &Group, test: ConditionTest) -> Vec<Measurement> {
        let measured = |(index, &condition): (usize, &Condition)| {
            let (between, met) = test(condition, self.between(condition)?);
            let seats = [self.seat(condition.a)?, self.seat(condition.b)?];
            Some(Measurement { condition: index as u32, seats, between, met })
        };
        group.conditions().iter().enumerate().filter_map(measured).collect()
    }
}
