//! Union-find: each group is a tree, and two members are in one group when they have one root.

use crate::views::{Contents, ForestNode, Item, View};

/// Up to this many members a view holds the whole forest, and past it about `NEARBY` of them.
const WHOLE: u32 = 24;
const NEARBY: usize = 12;
/// Of a long way up, such a view keeps this many members at each end.
const ENDS: usize = 3;

/// Groups of the members `0..n`, with union by size. Path compression is a move of its own, so
/// that it can be shown.
#[derive(Clone, Default)]
pub struct UnionFind {
    /// Each member's parent, or minus the size of its tree for a root.
    links: Vec<i32>,
    /// The members on the latest compressed path, lowest first and without the root.
    compressed: Vec<u32>,
}

/// What the last step did in a forest, for its view to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPlay {
    /// Nothing.
    Nothing,
    /// It climbed from this member to its root.
    Climb(u32),
    /// It compressed a path.
    Compression,
    /// It compared or united these two.
    Pair([u32; 2]),
}

impl UnionFind {
    /// Every member in a group of its own.
    pub fn new(members: u32) -> Self {
        Self { links: vec![-1; members as usize], compressed: Vec::new() }
    }

    /// How many members there are.
    #[inline]
    pub fn members(&self) -> u32 {
        self.links.len() as u32
    }

    /// The bytes that a clone copies.
    pub fn weight(&self) -> usize {
        size_of_val(self.links.as_slice())
    }

    /// The member's parent; none for a root. A member past the last is a root.
    #[inline]
    pub fn parent(&self, member: u32) -> Option<u32> {
        match self.links.get(member as usize) {
            Some(&parent @ 0..) => Some(parent as u32),
            _ => None,
        }
    }

    /// How many members its group has, if it is a root.
    #[inline]
    pub fn size(&self, member: u32) -> Option<u32> {
        let link = self.links[member as usize];
        (link < 0).then_some(link.unsigned_abs())
    }

    /// The member, then its ancestors up to the root.
    pub fn climb(&self, member: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(member), |&member| self.parent(member))
    }

    /// The root, and how many hops away it is.
    #[inline]
    pub fn find(&self, mut member: u32) -> (u32, u32) {
        let mut hops = 0;
        while let Some(parent) = self.parent(member) {
            (member, hops) = (parent, hops + 1);
        }
        (member, hops)
    }

    /// Points everything from `member` up straight at its `root`; returns how many pointers moved.
    #[inline]
    pub fn compress(&mut self, mut member: u32, root: u32) -> u32 {
        let mut moved = 0;
        self.compressed.clear();
        while member != root {
            self.compressed.push(member);
            member = std::mem::replace(&mut self.links[member as usize], root as i32) as u32;
            moved += u32::from(member != root);
        }
        moved
    }

    /// Puts the smaller of two members' trees under the larger; a tie keeps the earlier root.
    /// Returns the root kept and the root merged, or `None` if they are one group already.
    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> Option<(u32, u32)> {
        let (a, b) = (self.find(a).0 as usize, self.find(b).0 as usize);
        let (kept, merged) = if (self.links[a], a) <= (self.links[b], b) { (a, b) } else { (b, a) };
        (a != b).then(|| self.attach(kept as u32, merged as u32))
    }

    /// Puts the root `merged` under the other root `kept`, whatever their sizes, and returns both.
    #[inline]
    pub fn attach(&mut self, kept: u32, merged: u32) -> (u32, u32) {
        self.links[kept as usize] += self.links[merged as usize];
        self.links[merged as usize] = kept as i32;
        (kept, merged)
    }

    /// These members and all their ancestors, each once.
    pub fn with_ancestors(&self, members: &[u32]) -> Vec<u32> {
        let mut all = Vec::new();
        for member in members.iter().flat_map(|&member| self.climb(member)) {
            if !all.contains(&member) {
                all.push(member);
            }
        }
        all
    }

    /// These members with their ancestors, and a few other members of the same trees. A long way
    /// up keeps only its ends, and the member at which it meets the way before.
    fn near(&self, members: &[u32]) -> Vec<u32> {
        let (mut shown, mut before) = (Vec::new(), Vec::new());
        for &member in members {
            let way: Vec<u32> = self.climb(member).collect();
            let shared = way.iter().rev().zip(before.iter().rev()).take_while(|(a, b)| a == b);
            let (length, meeting) = (way.len(), way.len() - shared.count());
            for (at, &above) in way.iter().enumerate() {
                let is_kept = length <= NEARBY || at < ENDS || at + ENDS >= length || at == meeting;
                if is_kept && !shown.contains(&above) {
                    shown.push(above);
                }
            }
            before = way;
        }
        let paths = shown.clone();
        let is_beside = |&other: &u32| {
            !paths.contains(&other) && self.parent(other).is_some_and(|it| paths.contains(&it))
        };
        let room = if paths.is_empty() { 0 } else { NEARBY.saturating_sub(paths.len()) };
        shown.extend((0..self.members()).filter(is_beside).take(room));
        shown
    }

    /// The forest or, if it is large, its part `around` some members. `item` says what a member is.
    pub fn view(
        &self,
        id: &'static str,
        around: &[u32],
        in_play: InPlay,
        item: &dyn Fn(u32) -> Item,
    ) -> View {
        let (climb, moved, pair): (Vec<u32>, &[u32], &[u32]) = match &in_play {
            InPlay::Nothing => Default::default(),
            InPlay::Climb(member) => (self.climb(*member).collect(), &[], &[]),
            InPlay::Compression => (Vec::new(), &self.compressed, &[]),
            InPlay::Pair(pair) => (Vec::new(), &[], pair),
        };
        let shown = match self.members() {
            members @ ..=WHOLE => (0..members).collect(),
            members if around.is_empty() => (0..members.min(NEARBY as u32)).collect(),
            _ => self.near(&[around, moved].concat()),
        };
        let index = |member| shown.iter().position(|&it| it == member).map(|at| at as u32);
        let node = |(own, &member): (u32, &u32)| {
            let mut above = (0..).zip(self.climb(member).skip(1));
            let nearest = above.find_map(|(hidden, it)| Some((index(it)?, hidden)));
            let (parent, hidden) = nearest.unwrap_or((own, 0));
            let had = moved.windows(2).find(|pair| pair[0] == member);
            let is_current = [&climb[..], moved, pair].iter().any(|all| all.contains(&member));
            let item = Item { value: self.size(member).map(u64::from), is_current, ..item(member) };
            ForestNode { item, parent, hidden, former: had.and_then(|pair| index(pair[1])) }
        };
        let nodes = (0..).zip(&shown).map(node).collect();
        let climb = climb.iter().filter_map(|&member| index(member)).collect();
        View::new(id, Contents::Forest { nodes, climb }).out_of(self.links.len())
    }
}

/// A find, a step at a time.
#[derive(Clone, Copy)]
pub struct Find {
    member: u32,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    Climb { compresses: bool },
    Compress { root: u32 },
    Nothing,
}

/// What a [`Find`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum FindStep {
    /// It climbed `hops` parents from `member` to its root.
    Climbed { member: u32, root: u32, hops: u32 },
    /// `moved` members on that climb now point straight at the root.
    Compressed { member: u32, root: u32, moved: u32 },
}

impl Find {
    /// Sets up the search for the root of `member`, with path compression.
    #[inline]
    pub fn new(member: u32) -> Self {
        Self { member, next: Next::Climb { compresses: true } }
    }

    /// The same, but it leaves the path as it is.
    #[inline]
    pub fn plain(member: u32) -> Self {
        Self { member, next: Next::Climb { compresses: false } }
    }

    /// Climbs, then compresses if that would move a pointer, and is then done.
    #[inline]
    pub fn step(&mut self, forest: &mut UnionFind) -> Option<FindStep> {
        let member = self.member;
        match std::mem::replace(&mut self.next, Next::Nothing) {
            Next::Climb { compresses } => {
                let (root, hops) = forest.find(member);
                if compresses && hops > 1 {
                    self.next = Next::Compress { root };
                }
                Some(FindStep::Climbed { member, root, hops })
            }
            Next::Compress { root } => {
                Some(FindStep::Compressed { member, root, moved: forest.compress(member, root) })
            }
            Next::Nothing => None,
        }
    }
}
