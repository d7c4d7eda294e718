//! Two partial line-ups that leave the same people the same seats have the same count.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::prune::AtOnce;
use super::search::{Advice, Pruner};
use crate::engine::ledger::Ledger;
use crate::photo::line::Line;
use crate::photo::recorded::Recorded;
use crate::photo::seats::Seats;
use crate::photo::{Group, MAX_PEOPLE, PhotoStep, Remembered, factorial};

/// A full memo stores no more, and the search carries on with what it has.
const ENTRY_LIMIT: usize = 400_000;
const ENTRIES_SHOWN: usize = 3;

/// Prunes, and counts each distinct situation once. O(s·p·c) for s situations; s is 2^p when the
/// conditions say nothing, and never more than the nodes that `prune` visits.
pub type Memo = Recorded<Remember>;

#[derive(Clone, Default)]
pub struct Remember {
    rules: Option<Rc<[Seats; MAX_PEOPLE]>>,
    /// The situation after each placement on the stack.
    path: [Seats; MAX_PEOPLE + 1],
    entries: Ledger<(Seats, u64)>,
    /// Shared like the ledger; an entry counts only once this clone has stored it.
    index: Rc<RefCell<FxHashMap<Seats, u32>>>,
    recalled: Option<u32>,
}

impl Remember {
    #[inline]
    fn find(&self, seats: &Seats) -> Option<(u32, u64)> {
        let entry = *self.index.borrow().get(seats)?;
        Some((entry, self.entries.get(entry as usize)?.1))
    }
}

impl Pruner for Remember {
    fn advise(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Advice {
        let (advice, depth) = (AtOnce.advise(group, line, cursor), line.len());
        if !matches!(advice, Advice::Proceed) || depth == group.size() {
            return advice;
        }
        let rules = self.rules.get_or_insert_with(|| {
            self.path[0] = Seats::open(group.size());
            Rc::new(Seats::rules(group))
        });
        let seats = self.path[depth - 1].after(&rules[usize::from(line.people()[depth - 1])]);
        self.path[depth] = seats;
        let seatless = |&person: &u8| line.seat(person).is_none() && seats.of(person.into()) == 0;
        if let Some(person) = (0..group.size() as u8).find(seatless) {
            let spared = factorial(group.size() - depth);
            return Advice::Abandon(PhotoStep::Cornered { person: group.name(person), spared });
        }
        match self.find(&seats) {
            Some((entry, ways)) => {
                self.recalled = Some(entry);
                Advice::Known { entry, ways }
            }
            None => Advice::Proceed,
        }
    }

    fn searched(&mut self, line: &Line, ways: u64) -> Option<PhotoStep> {
        (self.entries.len() < ENTRY_LIMIT).then(|| {
            let (seats, entry) = (self.path[line.len()], self.entries.len() as u32);
            self.index.borrow_mut().insert(seats, entry);
            self.entries.push((seats, ways));
            PhotoStep::Stored { entry, ways }
        })
    }

    fn entry(&self, line: &Line) -> Option<(u32, u64)> {
        let rules = self.rules.as_ref()?;
        let after = |seats: Seats, &person: &u8| seats.after(&rules[usize::from(person)]);
        self.find(&line.people().iter().fold(self.path[0], after))
    }

    fn memo(&self, group: &Group) -> Option<(usize, Vec<Remembered>)> {
        let entries = self.entries.items();
        let first = entries.len().saturating_sub(ENTRIES_SHOWN) as u32;
        let remembered = |entry: u32| {
            let (seats, ways) = entries[entry as usize];
            let waiting = || (0..group.size()).filter(|&person| seats.of(person) != 0);
            let people = waiting().map(|person| group.name(person as u8)).collect();
            let seats = waiting().map(|person| seats.of(person)).collect();
            Remembered { entry, people, seats, ways }
        };
        let older = self.recalled.filter(|&entry| entry < first);
        let shown = older.into_iter().chain(first..entries.len() as u32);
        Some((entries.len(), shown.map(remembered).collect()))
    }
}
