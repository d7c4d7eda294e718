//! Conditions that expose wrong solutions. Each row of a table is one condition, such as `N~F=0`.

use super::{Group, JUDGE_CAST, JUDGE_CONDITIONS, JUDGE_GAP, Photo};
use crate::Result;
use crate::check::{Checked, Edit, Judge, Parameter, Part, Suite, Table, cuts};
use crate::random::Random;

const WIDTH: usize = "N~F=0".len();
const ZERO: i32 = b'0' as i32;

const WRITTEN: &[&str] = &[
    "N~F=0 R~T>2",
    "M~C<2 C~M>1",
    // Each operator at both ends of its range, and in between.
    "A~C=0",
    "J~M=2",
    "C~R=6",
    "A~T<0",
    "T~A<1",
    "F~N<6",
    "R~J>0",
    "M~F>5",
    "N~C>6",
    // One pair twice: repeated, turned round, narrowed in either order, contradicted.
    "A~C=1 A~C=1",
    "A~C>1 C~A>1",
    "A~C<2 A~C<5",
    "A~C>1 A~C<4",
    "A~C=1 C~A=2",
    // Too many neighbours for one person, and a ring.
    "A~C=0 A~F=0 A~J=0",
    "A~C=0 C~F=0 F~A=0",
    // One pair and operator twice, with the narrower condition last.
    "A~C>1 A~C>4",
    // More conditions than people, and each one counts.
    "A~C>0 C~F>0 F~J>0 J~M>0 M~N>0 N~R>0 R~T>0 T~A>0 A~M<4",
    // Sets of free seats that read alike when a memo's key has no separators.
    "M~N<4 N~M<2 R~N>0 T~A>1 A~C<3",
];

impl Checked for Photo {
    const SUITE: &'static Suite = &Suite {
        parameters: &[
            Parameter { name: "n", part: Part::Rows },
            Parameter { name: "data", part: Part::Lines },
        ],
        judge: Judge { repeats_calls: true, takes_scripts: false, small_seconds: 10 },
        examples: 2,
        written_count: WRITTEN.len(),
        written: |index| Table::of_lines(WRITTEN[index]),
        seeded: |nth, random| conditions(1 + nth * nth / 5000, nth % 4 != 3, random),
        largest_count: 3,
        largest: |nth, random| {
            let mut table = conditions(JUDGE_CONDITIONS, nth != 0, random);
            if nth == 2 {
                // Nearly every line-up passes all of them, which is the most work.
                table = Table::of_lines("A~T<6");
                table.cells = table.cells.repeat(JUDGE_CONDITIONS);
                // The first is about C and the last about F: only reading them all sees both.
                table.cells[0] = b'C'.into();
                table.cells[(JUDGE_CONDITIONS - 1) * WIDTH] = b'F'.into();
            }
            (table, None)
        },
        edits,
    };

    fn problem(table: &Table) -> Result<Group> {
        Group::new(JUDGE_CAST, &table.lines())
    }
}

/// Random conditions soon allow nothing, and 0 is easy to get right: so `possible` ones all hold
/// in one hidden line-up.
fn conditions(count: usize, possible: bool, random: &mut Random) -> Table {
    let mut line: Vec<i32> = JUDGE_CAST.bytes().map(i32::from).collect();
    random.shuffle(&mut line);
    let mut cells = Vec::new();
    while cells.len() < count * WIDTH {
        let (a, b) = (random.below(line.len()), random.below(line.len()));
        let (operator, gap) = (b"<=>"[random.below(3)], random.below(JUDGE_GAP + 1));
        let actual = b"<=>"[(a.abs_diff(b).cmp(&(gap + 1)) as i32 + 1) as usize];
        if a != b && (operator == actual || !possible) {
            let text = [line[a], b'~'.into(), line[b], operator.into(), ZERO + gap as i32];
            cells.extend_from_slice(&text);
        }
    }
    Table { cols: WIDTH, cells, number: 0 }
}

/// Fewer conditions, then earlier people and smaller gaps.
fn edits(table: &Table) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rows in cuts(table.rows()) {
        edits.push(Edit::Cut(rows, 0..0));
    }
    let cast = || JUDGE_CAST.bytes().map(i32::from);
    if let Some(unused) = cast().find(|person| !table.cells.contains(person)) {
        for person in cast().filter(|person| *person > unused && table.cells.contains(person)) {
            edits.push(Edit::Replace(person, unused));
        }
    }
    for at in (WIDTH - 1..table.cells.len()).step_by(WIDTH) {
        for gap in ZERO..table.cells[at] {
            edits.push(Edit::Set(at, gap));
        }
    }
    edits
}
