//! All that the rest of a search needs to know about the people already standing.

use super::{Group, MAX_PEOPLE};

const LANE_ONES: u64 = 0x0001_0001_0001_0001;
const LANE_TOPS: u64 = LANE_ONES << 15;

/// For each person, a 16-bit lane with a bit for every seat that they may still take, the next
/// seat lowest. Someone who stands has an empty lane. Four lanes share a word, so one placement
/// updates everybody in a few instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Seats(pub [u64; 4]);

impl Seats {
    /// Everybody may sit anywhere.
    pub fn open(size: usize) -> Self {
        let mut seats = Self::default();
        (0..size).for_each(|person| seats.set(person, u16::MAX >> (MAX_PEOPLE - size)));
        seats
    }

    /// For each person, the seats that their standing leaves to the others: bit k for k between.
    pub fn rules(group: &Group) -> [Self; MAX_PEOPLE] {
        let mut rules = [Self::open(group.size()); MAX_PEOPLE];
        for (person, rule) in rules.iter_mut().enumerate() {
            // The top bit is cleared too, because `after` shifts the next lane's lowest into it.
            rule.0 = rule.0.map(|word| word & !LANE_TOPS);
            rule.set(person, 0);
        }
        for &condition in group.conditions() {
            let allowed = (0..15).filter(|&between| condition.holds(between));
            let allowed = allowed.fold(0, |set, between| set | 1 << between);
            let (a, b) = (usize::from(condition.a), usize::from(condition.b));
            let both = rules[a].of(b) & allowed;
            rules[a].set(b, both);
            rules[b].set(a, both);
        }
        rules
    }

    #[inline]
    pub fn of(&self, person: usize) -> u16 {
        (self.0[person / 4 % 4] >> (person % 4 * 16)) as u16
    }

    pub fn set(&mut self, person: usize, lane: u16) {
        let change = self.of(person) ^ lane;
        self.0[person / 4] ^= u64::from(change) << (person % 4 * 16);
    }

    /// The seats left once the person with this `rule` takes the next one.
    #[inline]
    pub fn after(&self, rule: &Self) -> Self {
        let word = |at: usize| self.0[at] >> 1 & rule.0[at];
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        let word = |at: usize| self.0[at] & other.0[at];
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        let word = |at: usize| self.0[at] | other.0[at];
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        let word = |at: usize| self.0[at] & !other.0[at];
        Self([word(0), word(1), word(2), word(3)])
    }

    /// How many seats are left, over all people.
    pub fn total(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The seats after the next one.
    #[inline]
    pub fn later(&self) -> Self {
        self.after(&Self([!LANE_TOPS; 4]))
    }

    /// Zero when equal; faster than `==`, which compares bytes in WebAssembly.
    #[inline]
    pub fn differs(&self, other: &Self) -> u64 {
        let word = |at: usize| self.0[at] ^ other.0[at];
        word(0) | word(1) | word(2) | word(3)
    }

    /// A bit for each person who may take the seat `ahead` seats after the next.
    #[inline]
    pub fn takers(&self, ahead: u32) -> u32 {
        // The multiplication gathers the four lanes' bits into the top of the word.
        let four = |at: usize| {
            ((self.0[at] >> ahead & LANE_ONES).wrapping_mul(0x1000_2000_4000_8000) >> 60) as u32
        };
        four(0) | four(1) << 4 | four(2) << 8 | four(3) << 12
    }

    /// A bit for each person who has a seat left. Holds after a placement, when no top bit is set.
    #[inline]
    pub fn hopeful(&self) -> u32 {
        let word = |at: usize| self.0[at] + !LANE_TOPS;
        Self([word(0), word(1), word(2), word(3)]).takers(15)
    }

    /// As [`Self::hopeful`], at any time.
    #[inline]
    pub fn holders(&self) -> u32 {
        self.takers(0) | self.later().hopeful()
    }
}
