//! A walk from line-up to line-up, with its record, is a strategy that can be shown. It passes along
//! the leaves of the tree that a search would build, so it has that tree's picture too.

use std::ops::Range;
use std::rc::Rc;

use super::line::{AS_WRITTEN, Line};
use super::record::Record;
use super::strategies::successor::{Succession, Walk};
use super::{Columns, Found, Group, PhotoSnapshot, PhotoStep, PhotoStrategy, Prefix, views};
use crate::views::{Item, View};
use crate::{Answer, Strategy};

/// Turns each line-up into the next in alphabetical order, as `next_permutation` does, and checks
/// each. O(p!·c) for p people and c conditions.
#[derive(Clone)]
pub struct Successor {
    walk: Walk,
    record: Record,
}

impl Successor {
    /// Sets up the walk, which starts in alphabetical order however the cast is given.
    pub fn new(group: impl Into<Rc<Group>>) -> Self {
        let (walk, mut record) = (Walk::new(&group.into()), Record::default());
        // The top row tells the tree's order, which is not the cast's, even before the first step.
        record.begin(&walk.group);
        Self { walk, record }
    }
}

impl Iterator for Successor {
    type Item = PhotoStep;

    fn next(&mut self) -> Option<PhotoStep> {
        let step = self.walk.step()?;
        self.record.note(&step, &self.walk.group, &self.walk.line, self.walk.count);
        Some(step)
    }
}

impl Strategy<PhotoStep> for Successor {
    fn work(&self) -> u64 {
        self.walk.placements
    }

    fn answer(&self) -> Option<Answer> {
        self.walk.has_ended().then_some(Answer::Number(self.walk.count))
    }

    fn scope(&self) -> Vec<u32> {
        self.walk.settled().iter().copied().map(u32::from).collect()
    }

    fn views(&self, last: Option<&PhotoStep>) -> Vec<View> {
        views::of_walk(&self.walk.group, &self.snapshot(), last)
    }

    fn items(&self, view: &str, range: Range<usize>) -> Vec<Item> {
        views::items(self, view, range)
    }
}

impl PhotoStrategy for Successor {
    fn snapshot(&self) -> PhotoSnapshot {
        let Walk { ref group, ref line, count, .. } = self.walk;
        // Half-way to the next line-up, the people stand in an order that is not being checked.
        let checked = if self.walk.is_checking() { line } else { &Line::EMPTY };
        PhotoSnapshot {
            line: line.text(group),
            gaps: checked.measure(group, AS_WRITTEN),
            tree: self.record.tree(group, line, count),
            count,
            gallery: self.record.gallery_size() as u32,
            ..PhotoSnapshot::default()
        }
    }

    fn gallery(&self, range: Range<usize>) -> Vec<Found> {
        self.record.gallery(&self.walk.group, range)
    }

    fn shares(&self, columns: Columns) -> Vec<f32> {
        self.record.whole.shares(self.walk.group.size(), columns)
    }

    fn prefix(&self, people: &str) -> Option<Prefix> {
        let line = Line::of(people, &self.walk.group)?;
        let is_current = line.people() == self.walk.line.people();
        let decision = self.walk.coming_decision().filter(|_| is_current);
        Some(Prefix { decision, ..Prefix::of(&line, &self.walk.group, &self.record, None) })
    }

    fn succession(&self) -> Option<Succession> {
        Some(self.walk.succession())
    }
}
