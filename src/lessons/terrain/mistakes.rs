//! Two wrong solutions, each a variation of Kruskal's algorithm.

use std::cell::Ref;
use std::rc::Rc;

use super::{
    Border, Kruskal, Land, Progress, Survey, TerrainSnapshot, TerrainStep, TerrainStrategy, views,
};
use crate::views::View;
use crate::{Answer, Strategy};

/// Writes `<` for `≤`, so that a step of exactly `height` needs a ladder.
pub(super) fn strict_height(land: Rc<Land>) -> Kruskal {
    Kruskal { too_steep: land.height().into(), ..Kruskal::new(land) }
}

/// In place of the finds, skips an edge whenever both of its regions have some ladder.
#[derive(Clone)]
pub(super) struct BothTouched(pub Kruskal);

impl Iterator for BothTouched {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        let Kruskal { land, join, .. } = &mut self.0;
        if join.finds.take().is_none() {
            return self.0.next();
        }
        let [a, b] = join.ends;
        if [a, b].iter().any(|&region| join.forest.size(region) == Some(1)) {
            return Some(join.unite(land));
        }
        Some(TerrainStep::LadderSkipped { edge: land.edge(join.edges[join.considered - 1]), a, b })
    }
}

impl Strategy<TerrainStep> for BothTouched {
    fn work(&self) -> u64 {
        self.0.work()
    }

    fn answer(&self) -> Option<Answer> {
        self.0.answer()
    }

    fn scope(&self) -> Vec<u32> {
        self.0.scope()
    }

    fn weight(&self) -> usize {
        self.0.weight()
    }

    /// Whoever makes this mistake has no forest: ours only tells the picture what is joined.
    fn views(&self, last: Option<&TerrainStep>) -> Vec<View> {
        self.0.views(last).into_iter().filter(|view| view.id != views::FOREST).collect()
    }
}

impl Survey for BothTouched {
    fn land(&self) -> &Land {
        self.0.land()
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.0.region(cell)
    }

    fn region_count(&self) -> u32 {
        self.0.region_count()
    }

    #[inline]
    fn group(&self, region: u32) -> u32 {
        self.0.group(region)
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        self.0.ladders()
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(usize)) {
        self.0.each_waiting(visit);
    }

    fn progress(&self) -> Progress<'_> {
        self.0.progress()
    }
}

impl TerrainStrategy for BothTouched {
    fn snapshot(&self) -> TerrainSnapshot {
        self.0.snapshot()
    }
}
