//! The `memo` strategy without the story: a situation is four machine words, and the memo is a
//! cache of fixed largest size. When it is full, new entries replace old ones, so a hard input
//! costs more time but never more memory.

use super::seats::Seats;
use super::{Group, MAX_PEOPLE, factorial};
use crate::engine::step::bits;

const FIRST_SLOTS: usize = 1 << 10;
/// 80 MiB.
const MOST_SLOTS: usize = 1 << 21;
const PROGRESS_DEPTH: u32 = 3;

struct Counter<'a> {
    rules: [Seats; MAX_PEOPLE],
    /// People whom no condition binds. They are interchangeable, so they stand in one order.
    unbound: u32,
    cache: Vec<(Seats, u64)>,
    stored: usize,
    size: u32,
    /// The search may stop once it has found this many.
    enough: u64,
    done: f64,
    progress: &'a mut dyn FnMut(f64),
}

/// Counts the valid line-ups, now and then telling `progress` what share of the search is done.
pub fn count_with_progress(group: &Group, progress: &mut dyn FnMut(f64)) -> u64 {
    search(group, u64::MAX, progress)
}

/// Conditions that no line-up meets together, though one does without any one of them; empty when
/// some line-up meets them all.
pub fn conflict(group: &Group) -> Vec<usize> {
    let clash = |kept: &[usize]| {
        let conditions = kept.iter().map(|&index| group.conditions()[index]).collect();
        search(&group.with_conditions(conditions), 1, &mut |_| {}) == 0
    };
    let mut kept: Vec<usize> = (0..group.conditions().len()).collect();
    if !clash(&kept) {
        return Vec::new();
    }
    for place in (0..kept.len()).rev() {
        let dropped = kept.remove(place);
        if !clash(&kept) {
            kept.insert(place, dropped);
        }
    }
    kept
}

fn search(group: &Group, enough: u64, progress: &mut dyn FnMut(f64)) -> u64 {
    let size = group.size();
    let (rules, open) = (Seats::rules(group), Seats::open(size));
    let everyone = (1 << size) - 1;
    let loosest = Seats::rules(&group.with_conditions(Vec::new()));
    let is_unbound = |&person: &usize| open.after(&rules[person]) == open.after(&loosest[person]);
    let unbound = (0..size).filter(is_unbound).fold(0, |set, person| set | 1 << person);
    if (0..size).any(|person| open.after(&rules[person]).hopeful() | 1 << person != everyone) {
        return 0;
    }
    let Some(pivot) = bits(everyone & !unbound).min_by_key(|&person| rules[person].total()) else {
        return factorial(size);
    };
    let cache = vec![Default::default(); FIRST_SLOTS];
    let size = size as u32;
    let mut counter =
        Counter { rules, unbound, cache, stored: 0, size, enough, done: 0.0, progress };
    // A line-up's mirror image is as valid, so the most tightly bound person keeps to the left
    // half, or to the middle seat of an odd row.
    let mut ways = 0;
    for (lane, images) in [((1 << (size / 2)) - 1, 2), ((size as u16 & 1) << (size / 2), 1)] {
        if lane != 0 && ways < enough {
            let (mut seats, share) =
                (open, f64::from(images * lane.count_ones()) / f64::from(size));
            seats.set(pivot, lane);
            ways += u64::from(images) * counter.count(&seats, everyone, share);
            counter.done += share;
        }
    }
    ways * factorial(unbound.count_ones() as usize)
}

impl Counter<'_> {
    /// The ways to seat the `waiting`, who are at least two and each have a seat left.
    fn count(&mut self, seats: &Seats, waiting: u32, share: f64) -> u64 {
        let left = waiting.count_ones();
        let unbound = waiting & self.unbound;
        let mut candidates = seats.takers(0) & !(unbound & unbound.wrapping_sub(1));
        // Whoever has no later seat must take this one.
        let urgent = waiting & !seats.later().hopeful();
        if urgent != 0 {
            candidates &= if urgent.is_power_of_two() { urgent } else { 0 };
        }
        let reports = self.size - left < PROGRESS_DEPTH;
        let each = if reports { share / f64::from(candidates.count_ones()) } else { 0.0 };
        let done_before = self.done;
        let mut ways = 0;
        for person in bits(candidates) {
            let (next, rest) = (seats.after(&self.rules[person]), waiting & !(1 << person));
            if next.hopeful() == rest {
                ways += match left {
                    2 => 1,
                    3 => self.count_last_two(&next, rest),
                    4 => self.count(&next, rest, each),
                    _ => self.recall(&next, rest, each),
                };
            }
            if ways >= self.enough {
                break;
            }
            self.done += each;
        }
        if reports {
            self.done = done_before;
            (self.progress)(done_before + share);
        }
        ways
    }

    #[inline]
    fn count_last_two(&self, seats: &Seats, waiting: u32) -> u64 {
        let (a, b) = (waiting.trailing_zeros() as usize, waiting.ilog2() as usize);
        let (first, second) = (seats.of(a), seats.of(b));
        let may_swap = u16::from(waiting & !self.unbound != 0);
        let orders = (first & second >> 1 & 1) + (second & first >> 1 & may_swap);
        u64::from(orders * (self.rules[a].of(b) & 1))
    }

    #[inline]
    fn recall(&mut self, seats: &Seats, waiting: u32, share: f64) -> u64 {
        let slot = self.slot(seats);
        for (known, ways) in &self.cache[slot..slot + 2] {
            if known.differs(seats) == 0 {
                return *ways;
            }
        }
        let ways = self.count(seats, waiting, share);
        self.stored += 1;
        if self.stored * 2 > self.cache.len() && self.cache.len() < MOST_SLOTS {
            let larger = vec![Default::default(); (self.cache.len() * 4).min(MOST_SLOTS)];
            for entry in std::mem::replace(&mut self.cache, larger) {
                self.store(entry);
            }
        }
        self.store((*seats, ways));
        ways
    }

    /// Of a slot pair, the first keeps the entry with more people waiting, which cost more to
    /// work out, and the second keeps the newest.
    #[inline]
    fn store(&mut self, entry: (Seats, u64)) {
        let slot = self.slot(&entry.0);
        let worth = |seats: &Seats| seats.hopeful().count_ones();
        if worth(&entry.0) > worth(&self.cache[slot].0) {
            self.cache[slot + 1] = std::mem::replace(&mut self.cache[slot], entry);
        } else {
            self.cache[slot + 1] = entry;
        }
    }

    #[inline]
    fn slot(&self, Seats([a, b, c, d]): &Seats) -> usize {
        let mix =
            |hash: u64, word: &u64| (hash ^ hash >> 29 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = mix(mix(mix(mix(mix(0, a), b), c), d), &0);
        (hash >> 40) as usize & (self.cache.len() - 2)
    }
}
