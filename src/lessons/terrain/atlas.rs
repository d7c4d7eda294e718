//! The regions of a part of the land as a graph: where each lies, and which touch.

use super::region_map::RegionMap;
use super::{Border, Land, Window};
use crate::grid::Point;

/// Two regions that touch.
pub(super) struct Pair {
    /// The lower region first.
    pub regions: [u32; 2],
    /// In reading order, each border between them that is cheaper than all before it.
    bargains: Vec<Border>,
}

impl Pair {
    /// The cheapest of their borders with an id below `end`.
    pub fn cheapest_before(&self, end: u32) -> Option<Border> {
        self.bargains.iter().rfind(|border| border.id() < end).copied()
    }
}

pub(super) struct Site {
    pub region: u32,
    sum: Point,
    cells: u32,
}

impl Site {
    /// The mean column and row of its cells.
    pub fn centre(&self) -> [f64; 2] {
        [self.sum.col, self.sum.row].map(|sum| f64::from(sum) / f64::from(self.cells))
    }
}

/// Made for a few dozen regions, so its lists are searched from end to end.
#[derive(Default)]
pub(crate) struct Atlas {
    pub(super) sites: Vec<Site>,
    /// In the order of their regions.
    pub(super) pairs: Vec<Pair>,
}

impl Atlas {
    /// Every cell must have its region.
    pub(super) fn new(land: &Land, map: &RegionMap, window: Window) -> Self {
        let grid = land.grid();
        let Window { row, col, rows, cols, .. } = window.within(grid);
        let mut atlas = Self::default();
        let mut site = 0;
        for down in row..row + rows {
            for across in col..col + cols {
                let cell = down * grid.cols() + across;
                let region = map.of(cell);
                if atlas.sites.get(site).is_none_or(|it| it.region != region) {
                    site = atlas.site_of(region);
                }
                let Site { sum, cells, .. } = &mut atlas.sites[site];
                (*sum, *cells) =
                    (*sum + Point { row: down as i32, col: across as i32 }, *cells + 1);
                let sides = [(across + 1 < col + cols, 1), (down + 1 < row + rows, grid.cols())];
                for (id, (is_inside, reach)) in (2 * cell as u32..).zip(sides) {
                    if is_inside && map.of(cell + reach) != region {
                        let rise = grid.cells()[cell].abs_diff(grid.cells()[cell + reach]);
                        atlas.note(region, map.of(cell + reach), Border::new(rise, id));
                    }
                }
            }
        }
        atlas
    }

    /// The index of a region's site, which is added if it is new.
    fn site_of(&mut self, region: u32) -> usize {
        self.sites.iter().position(|site| site.region == region).unwrap_or_else(|| {
            self.sites.push(Site { region, sum: Point::default(), cells: 0 });
            self.sites.len() - 1
        })
    }

    fn note(&mut self, a: u32, b: u32, border: Border) {
        let regions = [a.min(b), a.max(b)];
        match self.pairs.binary_search_by_key(&regions, |pair| pair.regions) {
            Ok(at) if Some(&border) < self.pairs[at].bargains.last() => {
                self.pairs[at].bargains.push(border);
            }
            Ok(_) => {}
            Err(at) => self.pairs.insert(at, Pair { regions, bargains: vec![border] }),
        }
    }
}
