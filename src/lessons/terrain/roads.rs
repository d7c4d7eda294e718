//! The spanning tree from afar: within each region, the ways that join its ladders.

use super::Survey;
use super::region_map::RegionMap;

/// Straight stretches, as their first and last cells. They follow the steps that reached each cell.
pub(super) fn roads(state: &dyn Survey, map: &RegionMap) -> Vec<[u32; 2]> {
    let land = state.land();
    let cols = land.grid().cols();
    let back = |cell: usize| {
        map.origin(cell).cell_before(cell, cols).filter(|&before| map.of(before) == map.of(cell))
    };
    let ends: Vec<usize> = state.ladders().iter().flat_map(|&ladder| land.sides(ladder)).collect();
    // A step is on the tree if some of its region's ladders lie beyond it, but not all.
    let mut beyond = vec![0_u16; land.grid().cells().len()];
    let mut in_region = beyond.clone();
    for &end in &ends {
        in_region[map.of(end) as usize] += 1;
        for cell in std::iter::successors(Some(end), |&cell| back(cell)) {
            beyond[cell] += 1;
        }
    }
    let mut stretches: Vec<[u32; 2]> = Vec::new();
    for mut cell in ends {
        let (all, mut heading) = (in_region[map.of(cell) as usize], 0);
        while let Some(before) = back(cell).filter(|_| (1..all).contains(&beyond[cell])) {
            match stretches.last_mut() {
                Some([_, last]) if before.wrapping_sub(cell) == heading => *last = before as u32,
                _ => stretches.push([cell as u32, before as u32]),
            }
            (beyond[cell], heading, cell) = (0, before.wrapping_sub(cell), before);
        }
    }
    stretches
}
