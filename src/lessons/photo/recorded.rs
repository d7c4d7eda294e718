//! A search with its record is a strategy that can be shown.

use std::ops::Range;
use std::rc::Rc;

use super::line::Line;
use super::prefix::bans;
use super::record::Record;
use super::strategies::search::{Pruner, Search};
use super::{Ban, Columns, Found, Group, PhotoSnapshot, PhotoStep, PhotoStrategy, Prefix, views};
use crate::views::{Item, View};
use crate::{Answer, Strategy};

/// Backtracking with the pruner `P`.
#[derive(Clone)]
pub struct Recorded<P> {
    search: Search<P>,
    record: Record,
}

impl<P: Pruner> Recorded<P> {
    /// Sets up the search.
    pub fn new(group: impl Into<Rc<Group>>) -> Self {
        Self::with(group.into(), P::default())
    }

    pub(super) fn with(group: Rc<Group>, pruner: P) -> Self {
        Self { search: Search::new(group, pruner), record: Record::default() }
    }
}

impl<P: Pruner> Iterator for Recorded<P> {
    type Item = PhotoStep;

    fn next(&mut self) -> Option<PhotoStep> {
        let Self { search, record } = self;
        let step = search.step();
        if let Some(step) = &step {
            record.note(step, &search.group, &search.line, search.count);
        }
        step
    }
}

impl<P: Pruner> Strategy<PhotoStep> for Recorded<P> {
    fn work(&self) -> u64 {
        self.search.placements
    }

    fn answer(&self) -> Option<Answer> {
        self.search.has_ended().then_some(Answer::Number(self.search.count))
    }

    fn scope(&self) -> Vec<u32> {
        self.search.line.people().iter().copied().map(u32::from).collect()
    }

    fn views(&self, last: Option<&PhotoStep>) -> Vec<View> {
        let Search { group, pruner, .. } = &self.search;
        views::of(group, &self.snapshot(), pruner.memo(group).is_some(), last)
    }

    fn items(&self, view: &str, range: Range<usize>) -> Vec<Item> {
        views::items(self, view, range)
    }
}

impl<P: Pruner> PhotoStrategy for Recorded<P> {
    fn snapshot(&self) -> PhotoSnapshot {
        let Search { ref group, ref pruner, ref line, count, .. } = self.search;
        let (entries, memo) = pruner.memo(group).unwrap_or_default();
        PhotoSnapshot {
            line: line.text(group),
            gaps: line.measure(group, pruner.test()),
            tree: self.record.tree(group, line, count),
            count,
            spared: self.record.spared,
            gallery: self.record.gallery_size() as u32,
            entries: entries as u32,
            memo,
        }
    }

    fn gallery(&self, range: Range<usize>) -> Vec<Found> {
        self.record.gallery(&self.search.group, range)
    }

    fn shares(&self, columns: Columns) -> Vec<f32> {
        self.record.whole.shares(self.search.group.size(), columns)
    }

    fn prefix(&self, people: &str) -> Option<Prefix> {
        let Search { group, pruner, .. } = &self.search;
        let line = Line::of(people, group)?;
        let is_current = line.people() == self.search.line.people();
        let decision = is_current.then(|| self.search.coming_decision()).flatten();
        Some(Prefix { decision, ..Prefix::of(&line, group, &self.record, pruner.entry(&line)) })
    }

    fn bans(&self, people: &str) -> Vec<Ban> {
        let group = &self.search.group;
        Line::of(people, group).map(|line| bans(group, &line)).unwrap_or_default()
    }

    fn last_recalled(&self) -> Option<String> {
        self.record.last_recalled.map(|line| line.text(&self.search.group))
    }
}
