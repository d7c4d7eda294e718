//! Seeded inputs and brute-force oracles that share no code with the crate's solvers.
#![allow(dead_code, reason = "each test file uses its own part")]

use chalkstep::photo::Group;
use chalkstep::terrain::Land;
use chalkstep::tiles::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1836);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn boards() -> impl Strategy<Value = Board> {
    (1..6usize, 1..6usize, 0..7usize, 0..4usize).prop_flat_map(|(rows, cols, pairs, walls)| {
        let tiles = "ZAMBKC".bytes().take(pairs.min(rows * cols / 2)).flat_map(|tile| [tile; 2]);
        let rest = std::iter::repeat_n(b'*', walls).chain(std::iter::repeat(b'.'));
        let cells: Vec<u8> = tiles.chain(rest).take(rows * cols).collect();
        Just(cells).prop_shuffle().prop_map(move |cells| {
            let rows: Vec<_> = cells.chunks(cols).map(String::from_utf8_lossy).collect();
            Board::new(&rows).unwrap()
        })
    })
}

pub fn lands() -> impl Strategy<Value = Land> {
    (1..9usize, 1..9usize, prop::sample::select(vec![2, 6, 30, 1_000_000]), 0..4u32).prop_flat_map(
        |(rows, cols, top, height)| {
            prop::collection::vec(prop::collection::vec(-top..=top, cols), rows)
                .prop_map(move |rows| Land::new(&rows, height).unwrap())
        },
    )
}

pub fn groups() -> impl Strategy<Value = Group> {
    (2..7usize).prop_flat_map(|size| {
        let operator = prop::sample::select(vec!['=', '<', '>', '<', '>']);
        let condition =
            (0..size, 1..size, operator, 0..size).prop_map(move |(a, step, op, gap)| {
                format!("{}~{}{op}{gap}", &"QWERTY"[a..=a], &"QWERTY"[(a + step) % size..][..1])
            });
        prop::collection::vec(condition, 0..5)
            .prop_map(move |data| Group::new(&"QWERTY"[..size], &data).unwrap())
    })
}

/// The letters that can go once `gone` have gone, smallest first.
pub fn free_letters(board: &Board, gone: &str) -> Vec<char> {
    let rows: Vec<Vec<char>> = board.rows().iter().map(|row| row.chars().collect()).collect();
    let is_free = |&letter: &char| {
        let all = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
        let places: Vec<_> = all.filter(|&(row, col)| rows[row][col] == letter).collect();
        let [(r1, c1), (r2, c2)] = places[..] else { return false };
        let open = |cell: char| cell == '.' || cell == letter || gone.contains(cell);
        [(r1, c2), (r2, c1)].iter().any(|&(row, col)| {
            (c1.min(c2)..=c1.max(c2)).all(|c| open(rows[row][c]))
                && (r1..=r2).all(|r| open(rows[r][col]))
        })
    };
    ('A'..='Z').filter(|&letter| !gone.contains(letter)).filter(is_free).collect()
}

/// Tries every removal order, with no appeal to greed.
pub fn tiles_oracle(board: &Board) -> String {
    fn orders(board: &Board, gone: &str, pairs: usize) -> Vec<String> {
        if gone.len() == pairs {
            return vec![gone.to_owned()];
        }
        let free = free_letters(board, gone).into_iter();
        free.flat_map(|letter| orders(board, &format!("{gone}{letter}"), pairs)).collect()
    }
    let pairs = board.rows().concat().matches(char::is_alphabetic).count() / 2;
    orders(board, "", pairs).into_iter().min().unwrap_or("IMPOSSIBLE".to_owned())
}

/// Each cell's component label when free steps and the borders with these ids are open.
pub fn components(land: &Land, ladders: &[u32]) -> Vec<usize> {
    let mut label: Vec<usize> = (0..land.grid().cells().len()).collect();
    for (id, a, b, cost) in steps(land) {
        let (from, to) = (label[a], label[b]);
        if cost == 0 || ladders.contains(&id) {
            label.iter_mut().filter(|old| **old == from).for_each(|old| *old = to);
        }
    }
    label
}

/// Every border as id, two cells and cost.
pub fn steps(land: &Land) -> Vec<(u32, usize, usize, u32)> {
    let (cells, cols) = (land.grid().cells(), land.grid().cols());
    let right = (0..cells.len()).filter(|a| (a + 1) % cols > 0).map(|a| (2 * a, a, a + 1));
    let down = (0..cells.len() - cols).map(|a| (2 * a + 1, a, a + cols));
    let priced = |(id, a, b): (usize, usize, usize)| {
        let rise = cells[a].abs_diff(cells[b]);
        (id as u32, a, b, if rise > land.height() { rise } else { 0 })
    };
    right.chain(down).map(priced).collect()
}

/// Reverse-delete: drop each border, dearest first, unless that disconnects the land.
pub fn terrain_oracle(land: &Land) -> u64 {
    let mut paid: Vec<_> = steps(land).into_iter().filter(|step| step.3 > 0).collect();
    paid.sort_by_key(|step| std::cmp::Reverse(step.3));
    let mut kept: Vec<u32> = paid.iter().map(|step| step.0).collect();
    let mut total = 0;
    for (id, a, b, cost) in paid {
        kept.retain(|&other| other != id);
        let label = components(land, &kept);
        if label[a] != label[b] {
            kept.push(id);
            total += u64::from(cost);
        }
    }
    total
}

pub fn holds(line: &str, condition: &str) -> bool {
    let seat = |at: usize| line.find(&condition[at..=at]).unwrap();
    let between = seat(0).abs_diff(seat(2)) - 1;
    let wanted = ["<", "=", ">"].iter().position(|&op| op == &condition[3..4]).unwrap();
    between.cmp(&condition[4..].parse().unwrap()) as i32 + 1 == wanted as i32
}

/// Every complete line-up that starts with `prefix`.
pub fn line_ups(group: &Group, prefix: &str) -> Vec<String> {
    if prefix.len() == group.size() {
        return vec![prefix.to_owned()];
    }
    let waiting = group.people().chars().filter(|&person| !prefix.contains(person));
    waiting.flat_map(|person| line_ups(group, &format!("{prefix}{person}"))).collect()
}

pub fn valid_line_ups(group: &Group) -> Vec<String> {
    let mut lines = line_ups(group, "");
    lines.retain(|line| group.data().iter().all(|condition| holds(line, condition)));
    lines
}
