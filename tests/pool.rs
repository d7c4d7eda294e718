//! The pool's graders against brute force, and what its draws promise.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use chalkstep::photo::{Group, Photo};
use chalkstep::pool::{Pool, Probe, Question, exercise};
use chalkstep::terrain::{Land, Terrain, TerrainStep};
use chalkstep::tiles::Tiles;
use chalkstep::views::{Contents, Item, View};
use chalkstep::{Lesson, Timeline};
use common::{groups, lands, seeded};
use proptest::prelude::*;

/// Calls `check` at up to a dozen questions on `concept`, in each strategy that has it. A case
/// with none does not count.
fn each<L: Pool>(
    problem: &L::Problem,
    id: &str,
    check: impl Fn(&mut Timeline<L>, Question, Probe),
) -> Result<(), TestCaseError> {
    let (concept, mut asked) = (L::concept(id).unwrap(), 0);
    for strategy in concept.strategies {
        let mut run = Timeline::<L>::new(problem.clone(), strategy).unwrap();
        run.length().unwrap();
        for question in run.draw(&[concept], 12, 7) {
            let probe = run.pose(question).unwrap().probe;
            assert!(!run.mark(question, None));
            check(&mut run, question, probe);
            asked += 1;
        }
    }
    prop_assume!(asked > 0);
    Ok(())
}

fn accepted<L: Pool>(run: &mut Timeline<L>, question: Question, below: u32) -> Vec<u32> {
    (0..below).filter(|&guess| run.mark(question, Some(guess))).collect()
}

/// No set that differs from `set` in one member is right.
fn assert_only_set<L: Pool>(run: &mut Timeline<L>, question: Question, set: u32) {
    assert!(run.mark(question, Some(set)));
    assert!((0..31).all(|bit| !run.mark(question, Some(set ^ 1 << bit))));
}

/// The steps that lead to `position`, and the one after.
fn steps_to(run: &mut Timeline<Terrain>, position: u32) -> (Vec<TerrainStep>, TerrainStep) {
    run.seek(0).unwrap();
    (run.by_ref().take(position as usize).collect(), run.next().unwrap())
}

/// Each member's parent, made from the unions and compressions in a run's steps.
fn parents(steps: &[TerrainStep]) -> BTreeMap<u32, u32> {
    use TerrainStep::{Compressed, FreeTaken, LadderAccepted};
    let mut parents = BTreeMap::new();
    for step in steps {
        match *step {
            LadderAccepted { kept, merged, .. } | FreeTaken { kept, merged, .. } => {
                parents.insert(merged, kept);
            }
            Compressed { region, .. } => _ = find(&mut parents, region),
            _ => {}
        }
    }
    parents
}

/// The textbook's recursive find.
fn find(parents: &mut BTreeMap<u32, u32>, member: u32) -> u32 {
    let Some(&parent) = parents.get(&member) else { return member };
    let root = find(parents, parent);
    parents.insert(member, root);
    root
}

fn members(forest: &View) -> Vec<u32> {
    let Contents::Forest { nodes, climb } = &forest.contents else { panic!() };
    assert!(climb.is_empty() && nodes.iter().filter(|node| node.item.is_current).count() == 1);
    nodes.iter().map(|node| node.item.number.unwrap()).collect()
}

/// Every slot that the entry can reach by swaps along one branch, leaving a heap.
fn rests(slots: &[Item], is_pop: bool) -> Vec<u32> {
    let keys: Vec<u64> = slots.iter().map(|item| item.value.unwrap()).collect();
    let up = |slot: usize| std::iter::successors(Some(slot), |it| Some(it.checked_sub(1)? / 2));
    let leaves_a_heap = |&rest: &usize| {
        let mut way: Vec<usize> = up(if is_pop { rest } else { keys.len() - 1 }).collect();
        if is_pop {
            way.reverse();
        }
        let Some(end) = way.iter().position(|&slot| slot == rest) else { return false };
        way.truncate(end + 1);
        let mut keys = keys.clone();
        way.windows(2).for_each(|pair| keys.swap(pair[0], pair[1]));
        (1..keys.len()).all(|slot| keys[(slot - 1) / 2] <= keys[slot])
    };
    (0..keys.len()).filter(leaves_a_heap).map(|slot| slot as u32).collect()
}

fn check_sift<L: Pool>(run: &mut Timeline<L>, question: Question, probe: Probe) {
    let Probe::Sift { heap, popped, .. } = probe else { panic!() };
    let Contents::Heap { slots, .. } = heap.contents else { panic!() };
    let mut views = run.now().views().into_iter();
    let before = views.find(|view| view.id == "heap").unwrap();
    // What is shown is the heap before the step, with the one entry put where its sift starts.
    if let Contents::Heap { slots: held, .. } = before.contents {
        let mut names: Vec<&str> = held.iter().map(|item| item.name.as_str()).collect();
        match &popped {
            Some(popped) => assert_eq!(names.swap_remove(0), popped.name),
            None => names.push(&slots.last().unwrap().name),
        }
        assert!(names.into_iter().eq(slots.iter().map(|item| &item.name)));
    }
    assert_eq!(accepted(run, question, 20), rests(&slots, popped.is_some()));
}

/// How many free steps each cell is from the first of its region, by relaxing until nothing changes.
fn distances(land: &Land) -> Vec<u32> {
    let label = common::components(land, &[]);
    let is_first = |cell: usize| !label[..cell].contains(&label[cell]);
    let mut far: Vec<u32> = (0..label.len()).map(|it| if is_first(it) { 0 } else { 999 }).collect();
    for _ in 0..label.len() {
        for (_, a, b, _) in common::steps(land).into_iter().filter(|step| step.3 == 0) {
            (far[a], far[b]) = (far[a].min(far[b] + 1), far[b].min(far[a] + 1));
        }
    }
    far
}

/// For each who waits, the seats in which they would meet their conditions with those who stand.
fn open_seats(group: &Group, prefix: &str) -> BTreeSet<(char, usize)> {
    let fits = |&(person, seat): &(char, usize)| {
        let line = format!("{prefix:.<seat$}{person}");
        let is_due = |it: &&String| {
            it.contains(person) && [0, 2].iter().all(|&at| line.contains(&it[at..=at]))
        };
        group.data().iter().filter(is_due).all(|condition| common::holds(&line, condition))
    };
    let waiting = group.people().chars().filter(|&person| !prefix.contains(person));
    let seats = |person| (prefix.len()..group.size()).map(move |seat| (person, seat));
    waiting.flat_map(seats).filter(fits).collect()
}

fn check_round<L: Pool>(problem: &L::Problem) {
    for strategy in L::STRATEGIES.iter().map(|entry| entry.id) {
        let held = L::CONCEPTS.iter().filter(|concept| concept.strategies.contains(&strategy));
        let mut run = Timeline::<L>::new(problem.clone(), strategy).unwrap();
        run.length().unwrap();
        let round = run.draw(&held.collect::<Vec<_>>(), 10, 3);
        assert!(round.windows(2).all(|pair| pair[0].stop.position < pair[1].stop.position));
        for question in round {
            // A link names a question by its concept and position alone.
            let concept = L::concept(question.concept).unwrap();
            let linked = run.question_from(&[concept], question.stop.position).unwrap();
            assert_eq!(linked.stop.position, question.stop.position);
            assert_eq!(run.pose(linked), run.pose(question));
            let solution = run.solution(question);
            assert!(run.mark(question, solution));
            assert_eq!(accepted(&mut run, linked, 130), accepted(&mut run, question, 130));
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_nearest_cell_can_leave_the_queue(land in lands()) {
        let far = distances(&land);
        each::<Terrain>(&land, "queue", |run, question, probe| {
            let Probe::Queue { waiting } = probe else { panic!() };
            let distance = |item: &Item| {
                let [row, col] = [0, 2].map(|at| usize::from(item.name.as_bytes()[at] - b'1'));
                far[row * land.grid().cols() + col]
            };
            assert!(waiting.iter().all(|item| item.value == Some(distance(item).into())));
            let nearest = waiting.iter().map(distance).min();
            let right = (0..).zip(&waiting).filter(|it| Some(distance(it.1)) == nearest);
            assert!(accepted(run, question, 16).into_iter().eq(right.map(|it| it.0)));
            let own = &waiting[run.pose(question).unwrap().right[0] as usize];
            let TerrainStep::Visited { at, .. } = steps_to(run, question.stop.position).1 else { panic!() };
            assert_eq!(own.name, format!("{},{}", at.row + 1, at.col + 1));
        })?;
    }

    #[test]
    fn a_find_reaches_the_root_and_compression_moves_what_recursion_does(land in lands()) {
        each::<Terrain>(&land, "root", |run, question, probe| {
            let Probe::Root { forest, way } = probe else { panic!() };
            let members = members(&forest);
            let mut parents = parents(&steps_to(run, question.stop.position).0);
            let root = find(&mut parents, members[way[0] as usize]);
            let index = members.iter().position(|&member| member == root).unwrap();
            assert_eq!(accepted(run, question, 32), [index as u32]);
        })?;
        each::<Terrain>(&land, "compression", |run, question, probe| {
            let Probe::Compression { forest, way } = probe else { panic!() };
            let members = members(&forest);
            let before = parents(&steps_to(run, question.stop.position).0);
            let mut after = before.clone();
            find(&mut after, members[way[0] as usize]);
            let moved = (0..).zip(&members).filter(|(_, it)| before.get(it) != after.get(it));
            assert_only_set(run, question, moved.map(|(index, _)| 1 << index).sum());
        })?;
    }

    #[test]
    fn a_cut_goes_round_one_group_and_the_edges_that_leave_it_cross(land in lands()) {
        each::<Terrain>(&land, "cut", |run, question, probe| {
            let Probe::Cut { graph } = probe else { panic!() };
            let Contents::Graph { nodes, edges, .. } = graph.contents else { panic!() };
            assert!(edges.iter().all(|edge| !edge.item.is_current));
            let (steps, next) = steps_to(run, question.stop.position);
            let TerrainStep::LadderAccepted { merged, .. } = next else { panic!() };
            let mut parents = parents(&steps);
            let inside: Vec<bool> =
                nodes.iter().map(|it| find(&mut parents, it.item.number.unwrap()) == merged).collect();
            assert!(nodes.iter().map(|node| &node.is_inside).eq(&inside));
            let leaves = |ends: [u32; 2]| ends.iter().filter(|&&end| inside[end as usize]).count() == 1;
            let across = (0..).zip(&edges).filter(|it| leaves(it.1.ends));
            assert_only_set(run, question, across.map(|(index, _)| 1 << index).sum());
        })?;
    }

    #[test]
    fn a_sift_may_end_wherever_it_leaves_a_heap(land in lands()) {
        each::<Terrain>(&land, "heap", check_sift)?;
    }

    #[test]
    fn a_cut_spares_every_line_up_under_it(group in groups()) {
        each::<Photo>(&group, "spared", |run, question, probe| {
            let Probe::Spared { prefix, .. } = probe else { panic!() };
            assert_eq!(run.now().strategy().snapshot().line, prefix);
            assert!(!common::valid_line_ups(&group).iter().any(|line| line.starts_with(&prefix)));
            assert_eq!(accepted(run, question, 130), [common::line_ups(&group, &prefix).len() as u32]);
        })?;
    }

    #[test]
    fn prefixes_share_an_entry_when_they_leave_the_same_seats(group in groups()) {
        each::<Photo>(&group, "memo", |run, question, probe| {
            let Probe::Memo { prefixes: [earlier, line], waiting, seats } = probe else { panic!() };
            assert!(earlier != line && run.now().strategy().snapshot().line == line);
            let open = [&earlier, &line].map(|prefix| open_seats(&group, prefix));
            for (open, seats) in open.iter().zip(seats) {
                let bits = |person| open.iter().filter(move |it| it.0 == person).map(|it| 1 << (it.1 - line.len()));
                assert!(waiting.chars().map(|person| bits(person).sum::<u16>()).eq(seats));
            }
            assert_eq!(accepted(run, question, 3), [u32::from(open[0] == open[1])]);
            run.seek(u32::MAX >> 8).unwrap();
            let entries = [earlier, line].map(|it| run.now().strategy().prefix(&it).unwrap().entry.unwrap());
            assert_eq!(entries[0] == entries[1], open[0] == open[1]);
        })?;
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_round_repeats_nothing_and_a_link_finds_each_question(land in lands(), group in groups(), seed in 0..999u32) {
        check_round::<Terrain>(&land);
        check_round::<Photo>(&group);
        check_round::<Tiles>(&Tiles::generate("solvable", 6, seed).unwrap());
    }
}

/// Of 200 exercises on each concept: how many inputs they have, and how often the best blind guess is right.
fn spread<L: Pool>() -> impl Iterator<Item = (&'static str, usize, usize)> {
    L::CONCEPTS.iter().map(|concept| {
        let (mut recipes, mut wins) = (BTreeSet::new(), BTreeMap::new());
        for seed in 0..200 {
            let (made, mut run) = exercise::<L>(concept.id, seed).unwrap();
            let right: Vec<Option<u32>> = match run.pose(made.question) {
                Some(posed) => posed.right.into_iter().map(Some).collect(),
                None => (0..91)
                    .map(Some)
                    .chain([None])
                    .filter(|&it| run.mark(made.question, it))
                    .collect(),
            };
            assert!(!right.is_empty(), "{made:?}");
            for guess in right {
                *wins.entry(guess).or_insert(0) += 1;
            }
            recipes.insert(made.recipe);
        }
        (concept.id, recipes.len(), wins.into_values().max().unwrap())
    })
}

#[test]
fn exercises_differ_and_no_one_guess_answers_most_of_them() {
    for (id, inputs, wins) in spread::<Tiles>().chain(spread::<Terrain>()).chain(spread::<Photo>())
    {
        assert!(inputs == 200 && wins <= 120, "{id}: {inputs} inputs, one guess wins {wins}");
    }
}

#[test]
fn the_largest_land_is_asked_about_every_structure() {
    let land = Terrain::generate("hills", 300, 1).unwrap();
    for concept in Terrain::CONCEPTS {
        let mut run = Timeline::<Terrain>::new(land.clone(), concept.strategies[0]).unwrap();
        run.length().unwrap();
        assert_eq!(run.draw(&[concept], 1, 1).len(), 1, "{}", concept.id);
    }
}
