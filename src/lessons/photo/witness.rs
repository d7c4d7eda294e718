//! Finding one valid line-up, or proving that there is none, without counting them.
//!
//! Each choice narrows everybody's seats until nothing more follows. Two orders of choosing take
//! turns, because each is slow where the other is quick, and they share the dead ends that they find.

use rustc_hash::FxHashSet;

use super::seats::Seats;
use super::{Group, MAX_PEOPLE};
use crate::engine::step::bits;

const FIRST_TURN: u64 = 64;
/// About 16 MiB. Forgetting them costs time, and changes no answer.
const MOST_DEAD_ENDS: usize = 400_000;

/// The search has tried as many choices as it was allowed.
pub(super) struct OutOfEffort;

/// A valid line-up as one seat for each person, or none if there is none.
type Sought = Result<Option<Seats>, OutOfEffort>;

#[derive(Clone, Copy)]
enum Order {
    /// Seats whoever has caused most trouble: soon finds a few people whose conditions clash.
    Troublesome,
    /// Fills the leftmost open seat: soon meets the same dead ends again.
    FromTheLeft,
}

pub(super) struct Seeker {
    size: usize,
    /// For each person and seat, the seats that their standing there leaves to everybody.
    leaves: Vec<[Seats; MAX_PEOPLE]>,
    /// How many dead ends each person had a part in.
    trouble: [u64; MAX_PEOPLE],
    dead_ends: FxHashSet<Seats>,
    /// The choices that it may still try: in all, and in this turn.
    effort: u64,
    turn: u64,
}

impl Seeker {
    /// A search that tries at most `effort` choices, over all that it is asked.
    pub fn new(group: &Group, effort: u64) -> Self {
        let (size, rules) = (group.size(), Seats::rules(group));
        let mut leaves = vec![[Seats::default(); MAX_PEOPLE]; size];
        for (person, by_seat) in leaves.iter_mut().enumerate() {
            for (seat, left) in by_seat[..size].iter_mut().enumerate() {
                for other in 0..size {
                    let gaps = u32::from(rules[person].of(other));
                    let either_side =
                        gaps << (seat + 1) | (gaps.reverse_bits() >> 1) >> (31 - seat);
                    left.set(other, either_side as u16);
                }
                left.set(person, 1 << seat);
            }
        }
        let (trouble, dead_ends) = ([1; MAX_PEOPLE], FxHashSet::default());
        Self { size, leaves, trouble, dead_ends, effort, turn: 0 }
    }

    /// From now on, tries at most `effort` more choices.
    pub fn limit(&mut self, effort: u64) {
        self.effort = self.effort.min(effort);
    }

    /// A valid line-up that starts with these people.
    pub fn starting_with(&mut self, people: &[u8]) -> Sought {
        let mut seats = Seats::open(self.size);
        for (seat, &person) in people.iter().enumerate() {
            seats.set(person.into(), 1 << seat);
        }
        let Some(mut seats) = self.narrow(seats, (1 << self.size) - 1) else { return Ok(None) };
        let mut length = FIRST_TURN;
        while self.effort > 0 {
            for order in [Order::Troublesome, Order::FromTheLeft] {
                let allowed = length.min(self.effort);
                self.turn = allowed;
                let sought = self.seek(&seats, order);
                self.effort -= allowed - self.turn;
                if sought.is_ok() {
                    return sought;
                }
            }
            let Some(fewer) = self.probe(seats) else { return Ok(None) };
            seats = fewer;
            length += length / 2;
        }
        Err(OutOfEffort)
    }

    fn seek(&mut self, seats: &Seats, order: Order) -> Sought {
        // Those with one seat have had their full effect on the others.
        let (mut unsettled, mut people, mut open) = (Seats::default(), 0, 0);
        for person in (0..self.size).filter(|&person| !seats.of(person).is_power_of_two()) {
            unsettled.set(person, seats.of(person));
            people |= 1 << person;
            open |= seats.of(person);
        }
        let ease = |&person: &usize| {
            (u64::from(seats.of(person).count_ones()) << 40) / self.trouble[person]
        };
        let Some(hardest) = bits(people).min_by_key(ease) else { return Ok(Some(*seats)) };
        if self.dead_ends.contains(&unsettled) || !self.has_room(seats, people) {
            return Ok(None);
        }
        let (people, places) = match order {
            Order::Troublesome => (1 << hardest, seats.of(hardest).into()),
            Order::FromTheLeft => (seats.takers(open.trailing_zeros()), 1 << open.trailing_zeros()),
        };
        for person in bits(people) {
            for seat in bits(places) {
                self.turn = self.turn.checked_sub(1).ok_or(OutOfEffort)?;
                if let Some(next) = self.seated(*seats, person, seat)
                    && let found @ Some(_) = self.seek(&next, order)?
                {
                    return Ok(found);
                }
            }
        }
        if self.dead_ends.len() == MOST_DEAD_ENDS {
            self.dead_ends.clear();
        }
        self.dead_ends.insert(unsettled);
        Ok(None)
    }

    /// Takes away every seat that is at once a dead end, such as each seat of someone whom nobody
    /// may stand beside. The search would only find that out again under each of its choices.
    fn probe(&mut self, mut seats: Seats) -> Option<Seats> {
        for person in 0..self.size {
            for seat in bits(seats.of(person).into()) {
                if self.seated(seats, person, seat).is_none() {
                    seats.set(person, seats.of(person) & !(1 << seat));
                    seats = self.narrow(seats, 1 << person)?;
                }
            }
        }
        Some(seats)
    }

    fn seated(&mut self, mut seats: Seats, person: usize, seat: usize) -> Option<Seats> {
        seats.set(person, 1 << seat);
        self.narrow(seats, 1 << person)
    }

    /// All that follows once the `changed` people have fewer seats; none if that is a dead end.
    fn narrow(&mut self, mut seats: Seats, mut changed: u32) -> Option<Seats> {
        while changed != 0 {
            let person = changed.trailing_zeros() as usize;
            let mut left = Seats::default();
            for seat in bits(seats.of(person).into()) {
                left = left.or(&self.leaves[person][seat]);
            }
            let narrowed = seats.and(&left);
            changed = changed & !(1 << person) | seats.without(&narrowed).holders();
            seats = narrowed;
            if let Some(seatless) = bits(changed & !seats.holders()).next() {
                self.trouble[person] += 1;
                self.trouble[seatless] += 1;
                return None;
            }
            if changed == 0 {
                changed = self.fill_every_seat(&mut seats)?;
            }
        }
        Some(seats)
    }

    /// Whether these `people` could each have a seat of their own: a bipartite matching.
    fn has_room(&mut self, seats: &Seats, people: u32) -> bool {
        let mut matching = Matching::default();
        for person in bits(people) {
            matching.asked = 0;
            if !matching.admit(seats, person) {
                self.trouble[person] += 1;
                bits(matching.asked).for_each(|seat| self.trouble[matching.sitters[seat]] += 1);
                return false;
            }
        }
        true
    }

    /// Whoever alone may take a seat must take it. Gives those people; none if a seat stays empty.
    fn fill_every_seat(&self, seats: &mut Seats) -> Option<u32> {
        let (mut once, mut twice) = (0, 0);
        for person in 0..self.size {
            twice |= once & seats.of(person);
            once |= seats.of(person);
        }
        let mut changed = 0;
        for person in 0..self.size {
            let own = seats.of(person) & !twice;
            if own.count_ones() > 1 {
                return None;
            }
            if own != 0 && own != seats.of(person) {
                seats.set(person, own);
                changed |= 1 << person;
            }
        }
        (once.count_ones() as usize == self.size).then_some(changed)
    }
}

#[derive(Default)]
struct Matching {
    sitters: [usize; MAX_PEOPLE],
    taken: u32,
    /// The seats whose sitters have been asked to move for the latest person.
    asked: u32,
}

impl Matching {
    fn admit(&mut self, seats: &Seats, person: usize) -> bool {
        let allowed = u32::from(seats.of(person));
        let untried = allowed & !self.asked;
        let seat = bits(allowed & !self.taken).next().or_else(|| {
            self.asked |= untried;
            bits(untried).find(|&seat| self.admit(seats, self.sitters[seat]))
        });
        if let Some(seat) = seat {
            self.sitters[seat] = person;
            self.taken |= 1 << seat;
        }
        seat.is_some()
    }
}
