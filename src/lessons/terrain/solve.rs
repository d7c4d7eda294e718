//! Borůvka's algorithm, which needs no sort and no flood: every node takes its cheapest link at
//! once, the groups become the nodes of the next round, and free steps are links of cost 0.
//! The dearest side of a square of four cells is never needed, which halves the later rounds.
//! Each round is a few straight passes over arrays with almost no branches. O(N log N) at worst.

#![expect(clippy::needless_bitwise_bool, reason = "`&&` would be a branch that noise defeats")]

use super::Land;
use super::border_costs::{BorderCosts, CLOSED};

/// A link is one word: its cost, then its two nodes. So links compare the same way from both ends,
/// and the picks form no cycle.
const NODE_BITS: u32 = 20;
const NODE_MASK: u64 = (1 << NODE_BITS) - 1;

pub(super) fn solve(land: &Land) -> u64 {
    let cells = land.grid().cells().len();
    if cells == 1 {
        return 0;
    }
    let mut round =
        Round { pick: vec![u32::MAX; cells], group: vec![0; cells], groups: 0, paid: 0 };
    let mut costs = BorderCosts::new(land);
    round.pick_on_grid(&costs.cheapest(), land.grid().cols());
    round.merge();
    costs.close_dearest();
    let mut links = links_between(&costs, &round.group);
    while round.groups > 1 {
        round.pick_among(&links);
        round.merge();
        renumber(&mut links, &round.group);
    }
    round.paid
}

#[inline]
fn link(cost: u32, a: u32, b: u32) -> u64 {
    (u64::from(cost) << NODE_BITS | u64::from(a)) << NODE_BITS | u64::from(b)
}

#[inline]
fn parts(link: u64) -> (u32, usize, usize) {
    let cost = (link >> (2 * NODE_BITS)) as u32;
    (cost, (link >> NODE_BITS & NODE_MASK) as usize, (link & NODE_MASK) as usize)
}

/// In every group exactly two nodes pick each other; the later is the root, and does not pay.
struct Round {
    /// The node that each node joins; itself for the root of a group.
    pick: Vec<u32>,
    /// Each root's number, and after `merge` each node's.
    group: Vec<u32>,
    groups: u32,
    paid: u64,
}

impl Round {
    #[inline(never)]
    fn pick_on_grid(&mut self, cheapest: &[i32], cols: usize) {
        let (pick, group) = (&mut self.pick[..cheapest.len()], &mut self.group[..cheapest.len()]);
        let steps = [cols.wrapping_neg(), usize::MAX, 1, cols];
        let (mut groups, mut paid) = (0, 0);
        for (cell, &border) in cheapest.iter().enumerate() {
            let other = cell.wrapping_add(steps[border as usize & 3]);
            let is_root = pick[other] == cell as u32;
            pick[cell] = if is_root { cell } else { other } as u32;
            group[cell] = groups;
            groups += u32::from(is_root);
            paid += u64::from(if is_root { 0 } else { border as u32 >> 2 });
        }
        (self.groups, self.paid) = (groups, paid);
    }

    #[inline(never)]
    fn pick_among(&mut self, links: &[u64]) {
        let mut cheapest = vec![u64::MAX; self.groups as usize];
        for &link in links {
            let (_, a, b) = parts(link);
            cheapest[a] = cheapest[a].min(link);
            cheapest[b] = cheapest[b].min(link);
        }
        self.pick.truncate(cheapest.len());
        self.groups = 0;
        for (node, &link) in cheapest.iter().enumerate() {
            let (cost, a, b) = parts(link);
            let other = a ^ b ^ node;
            let is_root = (cheapest[other] == link) & (other < node);
            self.pick[node] = if is_root { node } else { other } as u32;
            self.group[node] = self.groups;
            self.groups += u32::from(is_root);
            self.paid += u64::from(if is_root { 0 } else { cost });
        }
    }

    /// Gives every node its root's number.
    #[inline(never)]
    fn merge(&mut self) {
        let (pick, group) = (self.pick.as_mut_slice(), self.group.as_mut_slice());
        for node in 0..pick.len() {
            // Three blind hops nearly always arrive, so the branch below is well predicted.
            let mut root = pick[pick[pick[node] as usize] as usize] as usize;
            while pick[root] as usize != root {
                pick[root] = pick[pick[root] as usize];
                root = pick[root] as usize;
            }
            (pick[node], group[node]) = (root as u32, group[root]);
        }
    }
}

/// The open borders that join two groups.
#[inline(never)]
fn links_between(borders: &BorderCosts, group: &[u32]) -> Vec<u64> {
    // Of under 2N borders, about N/2 or more were picked, and as many are closed.
    let mut links = vec![0; group.len() + 1];
    let mut kept = 0;
    for (step, costs) in borders.by_direction() {
        for ((&a, &b), &cost) in group.iter().zip(&group[step..]).zip(costs) {
            links[kept] = link(cost as u32 >> 2, a, b);
            kept += usize::from((cost != CLOSED) & (a != b));
        }
    }
    links.truncate(kept);
    links
}

/// Restates the links between groups, and drops those within one.
#[inline(never)]
fn renumber(links: &mut Vec<u64>, group: &[u32]) {
    let (list, mut kept) = (links.as_mut_slice(), 0);
    for index in 0..list.len() {
        let (cost, a, b) = parts(list[index]);
        list[kept] = link(cost, group[a], group[b]);
        kept += usize::from(group[a] != group[b]);
    }
    links.truncate(kept);
}
