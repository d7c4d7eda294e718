//! Seeded connected graphs. The size is the number of nodes.

use super::Network;
use crate::Result;
use crate::random::Random;

/// Towns on a grid, with roads to their neighbours and one diagonal in about half of the squares.
pub(super) fn map(size: usize, random: &mut Random) -> Result<Network> {
    let (width, mut pairs) = ((size * 3 / 2).isqrt().max(2), Vec::new());
    for node in 1..size {
        let (has_left, has_above) = (node % width > 0, node >= width);
        pairs.extend(has_left.then(|| [node - 1, node]));
        pairs.extend(has_above.then(|| [node - width, node]));
        if has_left && has_above && random.below(2) == 0 {
            pairs.push([[node - width - 1, node], [node - width, node - 1]][random.below(2)]);
        }
    }
    weighed(size, &pairs, |_| 1 + random.below(size.max(9)))
}

/// A random tree, and more edges anywhere: up to ten to a node, loops and parallel ones among them.
pub(super) fn random(size: usize, random: &mut Random) -> Result<Network> {
    let mut pairs: Vec<_> = (1..size).map(|node| [random.below(node), node]).collect();
    let count = size * (7 + size / 8).min(40) / 4;
    pairs.resize_with(count, || [random.below(size), random.below(size)]);
    weighed(size, &pairs, |_| 1 + random.below(count.max(9)))
}

/// A fan whose spokes come up one by one, so that the plain union-find builds a single chain.
pub(super) fn chain(size: usize, random: &mut Random) -> Result<Network> {
    let fan = (1..size).flat_map(|node| [[0, node], [node - 1, node]]);
    // The first node's spoke is also its edge on the rim.
    let pairs: Vec<_> = fan.skip(1).collect();
    weighed(size, &pairs, |nth| 1 + 2 * nth + random.below(2))
}

/// The nodes of a small graph have letters, and those of a large one numbers from 1.
fn weighed(
    size: usize,
    pairs: &[[usize; 2]],
    mut weight: impl FnMut(usize) -> usize,
) -> Result<Network> {
    let name = |node: usize| match size {
        ..=26 => char::from(b'A' + node as u8).to_string(),
        _ => (node + 1).to_string(),
    };
    let edge = |(nth, &[a, b]): (usize, &[usize; 2])| (name(a), name(b), weight(nth) as u32);
    Network::new(&pairs.iter().enumerate().map(edge).collect::<Vec<_>>())
}
