//! Union-find, with union by size and path compression as separate moves so each can be shown.

use super::Node;

/// Each entry is a parent, or minus the size for a root.
#[derive(Clone, Default)]
pub(super) struct Forest(Vec<i32>);

impl Forest {
    pub fn new(regions: u32) -> Self {
        Self(vec![-1; regions as usize])
    }

    pub fn weight(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    pub fn node(&self, region: u32) -> Node {
        match self.0.get(region as usize).copied().unwrap_or(-1) {
            parent @ 0.. => Node { region, parent: parent as u32, size: 0 },
            size => Node { region, parent: region, size: size.unsigned_abs() },
        }
    }

    /// The root and how many hops away it is. A region not yet planted is its own root.
    #[inline]
    pub fn find(&self, mut region: u32) -> (u32, u32) {
        let mut hops = 0;
        while let Some(&parent @ 0..) = self.0.get(region as usize) {
            (region, hops) = (parent as u32, hops + 1);
        }
        (region, hops)
    }

    /// Points everything from `region` up straight at `root`; returns how many pointers moved.
    #[inline]
    pub fn compress(&mut self, mut region: u32, root: u32) -> u32 {
        let mut moved = 0;
        while region != root {
            region = std::mem::replace(&mut self.0[region as usize], root as i32) as u32;
            moved += u32::from(region != root);
        }
        moved
    }

    /// Joins the groups of two regions. Returns the root kept and the root merged under it, or
    /// `None` if they are one group already.
    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> Option<(u32, u32)> {
        let (a, b) = (self.find(a).0 as usize, self.find(b).0 as usize);
        let (kept, merged) = if (self.0[a], a) <= (self.0[b], b) { (a, b) } else { (b, a) };
        (a != b).then(|| {
            self.0[kept] += self.0[merged];
            self.0[merged] = kept as i32;
            (kept as u32, merged as u32)
        })
    }
}
