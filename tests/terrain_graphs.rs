//! A land as a graph of its cells, and as a graph of its regions, against brute force.

mod common;

use std::collections::BTreeMap;

use chalkstep::Fault;
use chalkstep::graph::{MAX_NODES, Network};
use chalkstep::terrain::{Cells, Kruskal, Land, Survey, TerrainStep, TerrainStrategy};
use common::{lands, seeded};
use proptest::prelude::*;

/// Each cell's label as the first cell that has it, so that two partitions can be compared.
fn partition<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    labels.iter().map(|label| labels.iter().position(|other| other == label).unwrap()).collect()
}

fn regions_of(run: &dyn Survey) -> Vec<u32> {
    (0..run.land().grid().cells().len()).map(|cell| run.region(cell).unwrap()).collect()
}

fn flooded(land: &Land) -> Kruskal {
    let mut run = Kruskal::new(land.clone());
    run.by_ref().for_each(drop);
    run
}

fn edges_in(text: &str) -> Vec<(&str, &str, u32)> {
    let words: Vec<&str> = text.split_whitespace().collect();
    assert_eq!(words.len(), 3 * text.lines().count());
    words.chunks(3).map(|edge| (edge[0], edge[1], edge[2].parse().unwrap())).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cells_takes_edges_cheapest_first_and_only_across_groups(land in lands()) {
        use TerrainStep::{EdgeListed, FreeSkipped, FreeTaken, LadderAccepted, LadderRejected};
        let mut all = common::steps(&land);
        all.sort_by_key(|&(id, _, _, cost)| (cost, id));
        let (mut due, mut listed) = (all.iter(), Vec::new());
        let mut label: Vec<usize> = (0..land.grid().cells().len()).collect();
        for step in Cells::new(land.clone()) {
            let (edge, ends, is_free, is_taken) = match step {
                FreeTaken { edge, a, b, .. } => (edge, [a, b], true, true),
                FreeSkipped { edge, a, b, .. } => (edge, [a, b], true, false),
                LadderAccepted { edge, a, b, .. } => (edge, [a, b], false, true),
                LadderRejected { edge, a, b, .. } => (edge, [a, b], false, false),
                EdgeListed { edge } => {
                    listed.push((edge.cost, edge.id));
                    continue;
                }
                _ => continue,
            };
            prop_assert!(label.iter().any(|&it| it != label[0]), "one group is left");
            let &(id, a, b, cost) = due.next().unwrap();
            prop_assert_eq!((edge.id, edge.cost, ends), (id, cost, [a as u32, b as u32]));
            let (from, to) = (label[a], label[b]);
            prop_assert_eq!((is_free, is_taken), (cost == 0, from != to));
            label.iter_mut().filter(|old| **old == from).for_each(|old| *old = to);
        }
        prop_assert!(label.iter().all(|&it| it == label[0]));
        listed.sort_unstable();
        prop_assert_eq!(listed, all.iter().map(|step| (step.3, step.0)).collect::<Vec<_>>());
    }

    #[test]
    fn the_groups_after_the_zeros_are_the_regions(land in lands()) {
        let expected = partition(&common::components(&land, &[]));
        let count = expected.iter().enumerate().filter(|(cell, first)| cell == *first).count() as u32;
        let (mut run, kruskal, mut marked) = (Cells::new(land.clone()), flooded(&land), Vec::new());
        while let Some(step) = run.next() {
            if let TerrainStep::RegionsFormed { regions } = step {
                let groups: Vec<u32> = (0..expected.len() as u32).map(|cell| run.group(cell)).collect();
                prop_assert_eq!(&partition(&groups), &expected);
                prop_assert_eq!(run.snapshot().total, 0);
                marked.push(regions);
            }
        }
        prop_assert_eq!(marked, Vec::from_iter((count > 1).then_some(count)));
        prop_assert_eq!(partition(&regions_of(&run)), partition(&regions_of(&kruskal)));
        prop_assert_eq!(run.region_count(), count);
        prop_assert_eq!(&*run.ladders(), &*kruskal.ladders());
    }

    #[test]
    fn the_region_graph_has_each_cheapest_ladder_and_spans_for_the_answer(land in lands()) {
        let regions = regions_of(&flooded(&land));
        let pair = |a: String, b: String| if a < b { (a, b) } else { (b, a) };
        let mut cheapest = BTreeMap::new();
        for (_, a, b, cost) in common::steps(&land).into_iter().filter(|it| regions[it.1] != regions[it.2]) {
            let [a, b] = [a, b].map(|cell| format!("R{}", regions[cell] + 1));
            let least = cheapest.entry(pair(a, b)).or_insert(cost);
            *least = cost.min(*least);
        }
        let too_dear = |cost: usize| cost > 1_000_000 && cheapest.values().any(|&it| it as usize == cost);
        let text = match land.graph_text().map_err(|error| error.fault) {
            Err(Fault::BeyondGraph { ladder: true, found, .. }) if too_dear(found) => return Ok(()),
            other => other.unwrap(),
        };
        let edges = edges_in(&text);
        let written = edges.iter().map(|&(a, b, cost)| (pair(a.into(), b.into()), cost));
        prop_assert_eq!((edges.len(), &written.collect()), (cheapest.len(), &cheapest));

        let network = Network::new(&edges).unwrap();
        let (mut inside, mut total) = (vec![0], 0);
        while let Some(link) = (network.links().iter())
            .filter(|link| inside.contains(&link.ends[0]) != inside.contains(&link.ends[1]))
            .min_by_key(|link| link.weight)
        {
            inside.extend(link.ends);
            total += u64::from(link.weight);
        }
        prop_assert_eq!(total, common::terrain_oracle(&land));
    }
}

#[test]
fn one_cell_has_no_edge() {
    use TerrainStep::{AllSorted, Connected, Listing};
    let land = Land::new(&[[7]], 0).unwrap();
    assert_eq!(land.graph_text().unwrap(), "");
    let end = Connected { total: 0, ladders: 0, groups: 1 };
    let steps = [Listing { cells: 1 }, AllSorted { edges: 0, free: 0 }, end];
    assert_eq!(Cells::new(land).collect::<Vec<_>>(), steps);
}

#[test]
fn a_land_opens_as_a_graph_up_to_the_limits() {
    let chequered = |rows: i32, cols: i32| {
        let row = |row| (0..cols).map(|col| (row + col) % 2).collect::<Vec<_>>();
        Land::new(&(0..rows).map(row).collect::<Vec<_>>(), 0).unwrap().graph_text()
    };
    let largest = Network::new(&edges_in(&chequered(100, 100).unwrap())).unwrap();
    assert_eq!(largest.names().len(), MAX_NODES);
    let refusal = |result: chalkstep::Result<String>| result.unwrap_err().to_string();
    assert!(
        refusal(chequered(73, 137)).ends_with("regions is 10001, and a graph's limit is 10000.")
    );

    let cliff = |low| Land::new(&[[low, 1_000_000]], 0).unwrap().graph_text();
    assert_eq!(cliff(0).unwrap(), "R1 R2 1000000\n");
    assert!(refusal(cliff(-1)).ends_with("costs 1000001, and a graph's limit is 1000000."));
}
