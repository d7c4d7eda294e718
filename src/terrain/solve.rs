//! Borůvka's algorithm, which needs no sort and no flood: every node takes its cheapest edge at
//! once, the groups become the nodes of the next round, and free steps are edges of cost 0.
//! Each round is a few straight passes over arrays with almost no branches, and leaves about a
//! third of the nodes.

use super::Land;

/// Bits that an edge's index takes in a key. A key is the cost above the index, so that equal
/// costs compare the same way from both ends and the picks form no cycle.
const INDEX_BITS: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Link {
    a: u32,
    b: u32,
    cost: u32,
}

pub(super) fn solve(land: &Land) -> u64 {
    let (cols, cells) = (land.grid().cols(), land.grid().cells());
    if cells.len() == 1 {
        return 0;
    }
    let height = land.height();
    let cost = |a: i32, b: i32| if a.abs_diff(b) > height { a.abs_diff(b) } else { 0 };

    // The first round reads the grid itself, so the full edge list is never built.
    let mut total = 0;
    let mut group = vec![0; cells.len()];
    let mut above = vec![u32::MAX; cols];
    for (row, line) in cells.chunks(cols).enumerate() {
        let below = cells.get((row + 1) * cols..(row + 2) * cols);
        let mut left = u32::MAX;
        for (col, (&here, above)) in line.iter().zip(&mut above).enumerate() {
            // The low bits break ties in the reading order of the borders: up, left, right, down.
            let right = line.get(col + 1).map_or(u32::MAX, |&to| cost(here, to) << 2 | 2);
            let down = below.map_or(u32::MAX, |below| cost(here, below[col]) << 2 | 3);
            let best = (*above).min(left).min(right.min(down));
            let cell = row * cols + col;
            let offset = [cols.wrapping_neg(), usize::MAX, 1, cols][best as usize & 3];
            group[cell] = cell.wrapping_add(offset) as u32;
            total += u64::from(best >> 2);
            (left, *above) = (right - 1, down - 3);
        }
    }
    let mut nodes = contract(&mut group, &mut total, |a, b| cost(cells[a], cells[b]));

    let mut links = vec![Link::default(); 2 * cells.len()];
    let mut kept = 0;
    let mut link = |from: usize, to: usize| {
        links[kept] = Link { a: group[from], b: group[to], cost: cost(cells[from], cells[to]) };
        kept += usize::from(group[from] != group[to]);
    };
    for start in (0..cells.len()).step_by(cols) {
        (start + 1..start + cols).for_each(|cell| link(cell - 1, cell));
        (start.max(cols)..start + cols).for_each(|cell| link(cell - cols, cell));
    }
    links.truncate(kept);

    let mut cheapest = Vec::new();
    while nodes > 1 {
        cheapest.clear();
        cheapest.resize(nodes, u64::MAX);
        for (index, link) in links.iter().enumerate() {
            let key = u64::from(link.cost) << INDEX_BITS | index as u64;
            cheapest[link.a as usize] = cheapest[link.a as usize].min(key);
            cheapest[link.b as usize] = cheapest[link.b as usize].min(key);
        }
        group.truncate(nodes);
        for (node, (pick, &key)) in group.iter_mut().zip(&cheapest).enumerate() {
            let link = links[key as u32 as usize];
            *pick = link.a ^ link.b ^ node as u32;
            total += key >> INDEX_BITS;
        }
        nodes = contract(&mut group, &mut total, |node, _| (cheapest[node] >> INDEX_BITS) as u32);
        let mut kept = 0;
        for index in 0..links.len() {
            let Link { a, b, cost } = links[index];
            let (a, b) = (group[a as usize], group[b as usize]);
            links[kept] = Link { a, b, cost };
            kept += usize::from(a != b);
        }
        links.truncate(kept);
    }
    total
}

/// Turns each node's pick into the number of its group, and returns how many groups there are.
/// In every group exactly two nodes picked each other; that edge was paid twice and is refunded.
fn contract(pick: &mut [u32], total: &mut u64, cost: impl Fn(usize, usize) -> u32) -> usize {
    const NUMBERED: u32 = 1 << 31;
    let mut groups = 0;
    for node in 0..pick.len() {
        let other = pick[node] as usize;
        let is_root = pick[other] == node as u32;
        *total -= u64::from(cost(node, other) * u32::from(is_root));
        pick[node] = if is_root { NUMBERED | groups } else { other as u32 };
        groups += u32::from(is_root);
    }
    // Pointer jumping: each pass at least halves every node's distance to its number.
    let mut unnumbered = true;
    while unnumbered {
        let mut all = NUMBERED;
        for node in 0..pick.len() {
            let next = pick[node];
            pick[node] = pick[if next & NUMBERED == 0 { next as usize } else { node }];
            all &= pick[node];
        }
        unnumbered = all == 0;
    }
    for number in pick {
        *number &= !NUMBERED;
    }
    groups as usize
}
