//! The suites, the shrinker and likeness to known mistakes.

use chalkstep::check::{Checked, Likeness, Referee, Shrinker, Table, Tier};
use chalkstep::photo::Photo;
use chalkstep::terrain::Terrain;
use chalkstep::tiles::Tiles;
use chalkstep::{Answer, Fault};

fn shrink<L: Checked>(start: Table, fails: impl Fn(&Table) -> bool) -> Table {
    let mut shrinker = Shrinker::new(Referee::of::<L>(), start);
    while let Some(candidate) = shrinker.candidate().cloned() {
        assert!(L::fits_judge(&L::problem(&candidate).unwrap()), "{candidate:?}");
        assert_eq!(shrinker.candidate(), Some(&candidate), "asking twice changes nothing");
        shrinker.report(fails(&candidate));
    }
    shrinker.into_smallest()
}

fn tables<L: Checked>() -> impl Iterator<Item = Table> {
    L::SUITE.cases().map(|case| case.table)
}

/// What a test program spends on `numbers`: one token for each, or for a whole run that goes on as
/// two interleaved arithmetic progressions.
fn tokens(numbers: &[i32]) -> usize {
    let follows = |at: usize| at >= 4 && numbers[at] == 2 * numbers[at - 2] - numbers[at - 4];
    (0..numbers.len()).filter(|&at| !(follows(at) && follows(at - 1))).count()
}

/// `largest` is the judge's largest input, in rows and columns.
fn suite_is_sound<L: Checked>(largest: (usize, usize), dull: &Answer) {
    let cases: Vec<_> = L::SUITE.cases().collect();
    assert_eq!(cases.len(), L::SUITE.count());
    assert!(cases.is_sorted_by_key(|case| case.tier));
    let mut dull_answers = 0;
    for case in &cases {
        let problem = L::problem(&case.table).unwrap();
        assert!(L::fits_judge(&problem), "{problem:?}");
        let recipe = case.recipe();
        let is_packed = case.pattern.is_none() && tokens(&recipe) <= 2500;
        assert!(recipe.len() < 600 || is_packed, "a test program has to hold it");
        dull_answers += usize::from(L::solve(&problem) == *dull);
    }
    assert!((5..cases.len() / 3).contains(&dull_answers), "{dull_answers} answers are {dull}");

    let seeded: Vec<_> = cases.iter().filter(|case| case.tier == Tier::Seeded).collect();
    let cells = |part: &[&chalkstep::check::Case]| -> usize {
        part.iter().map(|case| case.table.cells.len()).sum()
    };
    assert!(seeded.len() >= 200 && seeded.chunks(40).is_sorted_by_key(cells));
    let last = &cases[cases.len() - 1].table;
    assert_eq!((last.rows(), last.cols), largest);
}

#[test]
fn suites_grow_to_the_judges_limits_with_varied_answers() {
    suite_is_sound::<Tiles>((100, 100), &Answer::Text("IMPOSSIBLE".into()));
    suite_is_sound::<Terrain>((300, 300), &Answer::Number(0));
    suite_is_sound::<Photo>((100, 5), &Answer::Number(0));
}

/// The most parents that one `find` climbs in Kruskal's algorithm on cells, with path compression.
/// `keeps_first` says which of two roots stays one.
fn longest_climb(land: &Table, keeps_first: fn(usize, usize) -> bool) -> usize {
    let Table { cols: side, ref cells, .. } = *land;
    let across = (0..cells.len()).filter(|at| (at + 1) % side > 0).map(|at| (at, at + 1));
    let mut steps: Vec<_> = across.chain((side..cells.len()).map(|at| (at - side, at))).collect();
    steps.sort_by_key(|&(a, b)| (cells[a].abs_diff(cells[b]), a, b));
    let mut parent: Vec<_> = (0..cells.len()).collect();
    let mut longest = 0;
    for ends in steps {
        let [a, b] = <[usize; 2]>::from(ends).map(|mut node| {
            let mut climbed = Vec::new();
            while parent[node] != node {
                climbed.push(node);
                node = parent[node];
            }
            longest = longest.max(climbed.len());
            for below in climbed {
                parent[below] = node;
            }
            node
        });
        if keeps_first(a, b) { parent[b] = a } else { parent[a] = b }
    }
    longest
}

#[test]
fn an_early_large_terrain_makes_a_long_chain_whichever_root_a_union_keeps() {
    let land = Terrain::SUITE.cases().filter(|case| case.tier == Tier::Largest).nth(1).unwrap();
    for keeps_first in [|a, b| a < b, |a, b| a > b, |_, _| true, |_, _| false] {
        let climb = longest_climb(&land.table, keeps_first);
        assert!(climb > 1500, "Python allows 1,000 calls, and this takes {climb}");
    }
}

fn mistakes_shrink<L: Checked>(is_small: fn(&Table) -> bool) {
    assert!(L::MISTAKES.len() >= 2);
    for mistake in L::MISTAKES {
        let fails = |table: &Table| {
            let problem = L::problem(table).unwrap();
            L::solve(&problem) != L::answer_of(problem.into(), mistake.id).unwrap()
        };
        let found = Referee::of::<L>().counterexample(mistake.id).unwrap();
        assert!(fails(&found) && L::fits_judge(&L::problem(&found).unwrap()), "{}", mistake.id);
        assert!(is_small(&found), "{}: {found:?}", mistake.id);
        assert_eq!(shrink::<L>(found.clone(), fails), found, "it is locally minimal");

        // The seeded cases catch it too, with no help from the written ones.
        let starts: Vec<_> = tables::<L>().skip(40).take(120).filter(fails).take(3).collect();
        assert_eq!(starts.len(), 3, "{}", mistake.id);
        for start in starts {
            let end = shrink::<L>(start, fails);
            assert!(fails(&end));
            assert!(is_small(&end), "{}: {end:?}", mistake.id);
        }
    }
}

#[test]
fn the_mistakes_shrink_to_16_cells_or_2_conditions() {
    mistakes_shrink::<Tiles>(|table| table.cells.len() <= 16);
    mistakes_shrink::<Terrain>(|table| table.cells.len() <= 16);
    mistakes_shrink::<Photo>(|table| table.rows() <= 2);
}

#[test]
fn the_largest_inputs_shrink_to_the_smallest_the_judge_allows() {
    fn smallest<L: Checked>() -> String {
        shrink::<L>(tables::<L>().last().unwrap(), |_| true).arguments(L::SUITE.parameters)
    }
    let flat = "[[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]], 1";
    assert_eq!(smallest::<Terrain>(), flat);
    assert_eq!(smallest::<Photo>(), r#"1, ["A~C<0"]"#);
    let board = smallest::<Tiles>();
    assert!([r#"1, 2, ["AA"]"#, r#"2, 1, ["A", "A"]"#].contains(&&*board), "{board}");
}

#[test]
fn a_failure_that_needs_size_stops_at_that_size() {
    let end = shrink::<Terrain>(tables::<Terrain>().last().unwrap(), |it| it.rows() >= 37);
    assert_eq!(end.cells, [1; 37 * 37]);
}

#[test]
fn only_a_mistake_has_a_counterexample() {
    let refusal = Referee::of::<Tiles>().counterexample("rescan").unwrap_err();
    assert!(matches!(refusal.fault, Fault::UnknownName { .. }));
}

#[test]
fn likeness_needs_a_shared_wrong_answer_and_no_difference() {
    let mut likeness = Likeness::new(Referee::of::<Tiles>());
    let mut observe = |rows: &[&str], answer: &str| {
        likeness.observe(&Table::of_lines(&rows.join(" ")), &Answer::Text(answer.into()));
        (likeness.is_open(), likeness.mistakes().to_vec())
    };
    assert_eq!(observe(&["AA"], "A"), (true, vec![]));
    assert_eq!(observe(&["A*A", "..."], "A"), (true, vec!["two-turns"]));
    assert_eq!(observe(&["BB"], "B"), (true, vec!["two-turns"]));
    assert_eq!(observe(&["A*A"], "A"), (false, vec![]));
}
