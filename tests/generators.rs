//! Links store `generator.size.seed`, so what a generator makes must never change.

mod pins;

use chalkstep::{Lesson, graph::Graph, photo::Photo, terrain::Terrain, tiles::Tiles};
use pins::Hash;

/// A line for each generator, size and seed. `spell` keeps the printers' layout out of the hash.
fn lines<L: Lesson>(sizes: &[usize], spell: fn(&L::Problem) -> String) -> Vec<String> {
    let mut lines = Vec::new();
    for id in L::GENERATORS.iter().map(|generator| generator.id) {
        for &size in sizes {
            for seed in [0, 7, u32::MAX] {
                let made = spell(&L::generate(id, size, seed).unwrap());
                lines.push(format!("{} {id}.{size}.{seed} {}", L::ID, Hash::default().with(&made)));
            }
        }
    }
    lines
}

#[test]
fn generators_make_what_they_always_have() {
    let made = [
        lines::<Tiles>(&[3, 8, 100, 1000], |board| board.rows().join(" ")),
        lines::<Terrain>(&[2, 17, 300, 1000], |land| {
            let cells: Vec<_> = land.grid().cells().iter().map(i32::to_string).collect();
            format!("{} {} {}", land.height(), land.grid().cols(), cells.join(" "))
        }),
        lines::<Photo>(&[3, 8, 16], |group| {
            format!("{} {}", group.people(), group.data().join(" "))
        }),
        lines::<Graph>(&[2, 8, 27, 10_000], |graph| {
            let name = |end: u32| &graph.names()[end as usize];
            let edges = graph.links().iter().map(|it| (it.ends.map(name), it.weight));
            serde_json::to_string(&edges.collect::<Vec<_>>()).unwrap()
        }),
    ]
    .concat();
    pins::assert_pinned(&made, include_str!("golden/generators.txt"));
}
