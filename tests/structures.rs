//! The shared structures against plain models.

mod common;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use chalkstep::structures::{Find, FindStep, MinHeap, UnionFind};
use proptest::prelude::*;

const MEMBERS: u32 = 24;

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn a_heap_pops_what_the_standard_one_does(moves in prop::collection::vec(any::<Option<u8>>(), 0..200)) {
        let (mut heap, mut model) = (MinHeap::default(), BinaryHeap::new());
        for pushed in moves {
            // Three entries to a push, so that the heap grows deep and holds ties.
            for entry in pushed.into_iter().flat_map(|entry| [entry, entry / 2, entry]) {
                heap.push(entry);
                model.push(Reverse(entry));
            }
            prop_assert_eq!(heap.pop(), model.pop().map(|entry| entry.0));
            let sorted = model.clone().into_sorted_vec();
            prop_assert!(heap.smallest().eq(sorted.iter().rev().take(6).map(|entry| entry.0)));
        }
    }

    #[test]
    fn union_find_groups_as_relabelling_does(pairs in prop::collection::vec((0..MEMBERS, 0..MEMBERS, any::<bool>()), 0..60)) {
        let (mut forest, mut labels) = (UnionFind::new(MEMBERS), (0..MEMBERS).collect::<Vec<_>>());
        for (a, b, compresses) in pairs {
            if compresses {
                let (path, mut find): (Vec<_>, _) = (forest.climb(a).collect(), Find::new(a));
                let steps: Vec<_> = std::iter::from_fn(|| find.step(&mut forest)).collect();
                let (member, root, hops) = (a, path[path.len() - 1], path.len() as u32 - 1);
                let mut expected = vec![FindStep::Climbed { member, root, hops }];
                expected.extend((hops > 1).then(|| FindStep::Compressed { member, root, moved: hops - 1 }));
                prop_assert_eq!(steps, expected);
                prop_assert!(path.iter().all(|&member| forest.find(member).1 <= 1));
            }
            let (old, new) = (labels[a as usize], labels[b as usize]);
            prop_assert_eq!(forest.union(a, b).is_some(), old != new);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            for (member, label) in (0..).zip(&labels) {
                let (root, hops) = forest.find(member);
                let size = labels.iter().filter(|&other| other == label).count() as u32;
                prop_assert_eq!((labels[root as usize], forest.size(root)), (*label, Some(size)));
                prop_assert!(1 << hops <= size, "union by size keeps trees low");
            }
        }
    }
}
