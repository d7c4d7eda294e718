//! A variable with a value for each cell of the input. It may be larger, padded or flat.

use chalkstep::grid::Point;
use rustc_hash::FxHashSet;

use super::{Evidence, Offer, Shape};
use crate::store::{Kind, Recording, Value};

/// How much larger than the input a padded grid is.
const PADDING: usize = 2;

#[derive(Clone, Copy)]
pub struct Form {
    pub rows: usize,
    pub cols: usize,
    /// 1 if it counts rows and columns from 1.
    pub offset: usize,
    pub is_flat: bool,
    /// What a cell holds before the code gives it a meaning.
    pub blank: Value,
}

impl Form {
    /// In reading order, with `blank` for those that it lacks.
    pub fn cells(self, recording: &Recording, grid: Value, step: u32) -> Vec<Value> {
        let outer = recording.items(grid, step);
        let mut cells = if self.is_flat { outer.to_vec() } else { Vec::new() };
        for &row in outer.iter().skip(self.offset).take(if self.is_flat { 0 } else { self.rows }) {
            let end = cells.len() + self.cols;
            cells.extend(recording.items(row, step).iter().skip(self.offset).take(self.cols));
            cells.resize(end, self.blank);
        }
        cells.resize(self.rows * self.cols, self.blank);
        cells
    }

    /// The rows as text, with a dot for whatever is no tile or wall.
    pub fn board(self, recording: &Recording, grid: Value, step: u32) -> Vec<String> {
        let outer = recording.items(grid, step);
        let line = |row: usize| {
            let own = outer.get(row + self.offset).copied().unwrap_or(Value::Null);
            let items = recording.items(own, step);
            let (text, cells) = if self.is_flat {
                ("", outer.get(row * self.cols..).unwrap_or_default())
            } else {
                (recording.text(own).unwrap_or_default(), &*items)
            };
            let all =
                text.bytes().chain(cells.iter().map(|&cell| recording.letter(cell).unwrap_or(0)));
            let all = all.chain(std::iter::repeat(0)).skip(self.offset).take(self.cols);
            all.map(|it| if it.is_ascii_uppercase() || it == b'*' { it as char } else { '.' })
                .collect()
        };
        (0..self.rows).map(line).collect()
    }

    /// The step that last wrote a cell.
    pub fn written_at(
        self,
        recording: &Recording,
        grid: Value,
        at: Point,
        step: u32,
    ) -> Option<u32> {
        let (row, col) = (at.row as u32 + self.offset as u32, at.col as u32 + self.offset as u32);
        let index = if self.is_flat { row * self.cols as u32 + col } else { row };
        let item = *recording.items(grid, step).get(index as usize)?;
        let outer = recording.objects.written_at(grid.object()?, index, step);
        Some(
            item.object()
                .map_or(outer, |it| recording.objects.written_at(it, col, step).max(outer)),
        )
    }
}

/// The widths of the rows, if every item is a row of plain values.
fn widths(recording: &Recording, grid: Value, step: u32, rows: usize) -> Option<Vec<usize>> {
    let width = |&row: &Value| {
        let cells = recording.items(row, step);
        let is_row = matches!(recording.kind(row), Some(Kind::List | Kind::Tuple))
            && cells.first().is_none_or(|cell| cell.object().is_none());
        recording.text(row).map(str::len).or(is_row.then_some(cells.len()))
    };
    (recording.kind(grid) == Some(Kind::List)).then_some(())?;
    recording.items(grid, step).iter().take(rows).map(width).collect()
}

/// Whether anything is written in the last row or column of a grid that counts from 1.
fn counts_from_one(Evidence { recording, samples, .. }: Evidence, form: Form) -> bool {
    let wider = Form { rows: form.rows + 1, cols: form.cols + 1, ..form };
    let is_shifted = |cells: Vec<Value>| {
        let differs = |&(_, &cell): &(usize, &Value)| cell != cells[0];
        let used: Vec<_> = cells.iter().enumerate().filter(differs).map(|it| it.0).collect();
        used.iter().all(|at| at / wider.cols > 0 && at % wider.cols > 0)
            && used.iter().any(|at| at / wider.cols == form.rows || at % wider.cols == form.cols)
    };
    let is_wider = |grid, step| {
        widths(recording, grid, step, wider.rows)
            .is_some_and(|it| it.len() == wider.rows && it[0] > form.cols)
    };
    let mut wide = samples.iter().rev().step_by(4).filter(|it| is_wider(it.value(), it.step));
    wide.any(|it| is_shifted(wider.cells(recording, it.value(), it.step)))
}

pub fn guess(evidence: Evidence, offers: &mut Vec<Offer>) -> Option<Form> {
    let Evidence { recording, setting, samples } = evidence;
    let (rows, cols) = setting.size()?;
    let lengths: Vec<_> =
        samples.iter().map(|it| recording.items(it.value(), it.step).len()).collect();
    let longest = *lengths.iter().max()?;
    let whole: Vec<_> =
        samples.iter().zip(&lengths).filter(|it| *it.1 == longest).map(|it| it.0).collect();
    let last = whole.last()?;
    let nested = widths(recording, last.value(), last.step, rows);
    let fits =
        nested.is_some_and(|all| all.len() == rows && all.iter().all(|&width| width >= cols));
    let is_flat = !fits
        && (longest == rows * cols || longest > rows * cols && evidence.is_named("visit seen"))
        && recording.kind(last.value()) == Some(Kind::List)
        && recording.items(last.value(), last.step)[0].object().is_none();
    // A list that grows past the input's size holds something else, such as edges.
    let has_grown = longest > rows + PADDING && lengths.iter().any(|&it| it > 0 && it != longest);
    if !(fits || is_flat) || has_grown {
        return None;
    }
    let mut form = Form { rows, cols, offset: 0, is_flat, blank: Value::Null };
    form.offset = usize::from(!is_flat && counts_from_one(evidence, form));

    let every = whole.len().div_ceil(8);
    let seen = whole.iter().step_by(every).chain([last]);
    let seen: Vec<_> = seen.map(|it| form.cells(recording, it.value(), it.step)).collect();
    let values: FxHashSet<_> = seen.iter().flatten().copied().collect();
    let numbers = || values.iter().filter_map(|value| value.int());
    let first_row = recording.items(last.value(), last.step)[form.offset.min(longest - 1)];
    // A fill with -1 may be over before the first sample.
    let filled = first_row.object().into_iter().flat_map(|row| recording.objects.writes(row, 2));
    let lowest = numbers().chain(filled.filter_map(|write| write.2.int())).min();
    let is_blank = |value: &Value| value.int().is_none_or(|it| it == 0 || it.unsigned_abs() > 9999);
    form.blank = match seen[0].last().copied().filter(is_blank) {
        _ if lowest == Some(-1) => Value::Int(-1),
        Some(Value::Bool(_)) => Value::Bool(false),
        first => first.unwrap_or(Value::Int(0)),
    };

    if recording.text(first_row).is_some() || values.iter().any(|&it| recording.text(it).is_some())
    {
        let is_filled = !is_flat || lengths.iter().all(|&length| length == longest);
        offers.push((Shape::Board, is_filled && evidence.varies()));
        return Some(form);
    }
    let is_named = evidence.means_regions();
    let marks = values.iter().filter(|&&it| it != form.blank && it != Value::Null).count();
    let are_flags =
        values.iter().all(|it| matches!(it, Value::Null | Value::Bool(_) | Value::Int(-1..=1)));
    let is_copy =
        setting.is_input(&seen[0]) || !is_named && seen.iter().any(|it| setting.is_input(it));
    let is_own = !is_copy && (!is_flat || evidence.is_named("visit seen check") || is_named);
    let counts_on = numbers().all(|number| number.unsigned_abs() as usize <= marks + 1);
    let is_regions = is_named && lowest.is_some()
        || marks > 1
            && counts_on
            && setting.has_regions()
            && are_patches(&seen[seen.len() - 1], form);
    offers.push((Shape::Regions, is_own && is_regions));
    offers.push((Shape::Visited, is_own && are_flags && marks <= 1));
    offers.push((Shape::Numbers, is_own && evidence.varies()));
    Some(form)
}

/// Whether the cells of each value hang together side by side, and some value has several.
pub fn are_patches(cells: &[Value], Form { cols, blank, .. }: Form) -> bool {
    let parts = components(cells.len(), cols, |a, b| cells[a] == cells[b]);
    let filled = || (0..cells.len()).filter(|&cell| cells[cell] != blank);
    let patches = filled().filter(|&cell| parts[cell] == cell).count();
    patches < filled().count()
        && patches == filled().map(|cell| cells[cell]).collect::<FxHashSet<_>>().len()
}

/// The cells that share a side with `cell`.
pub fn beside(cell: usize, count: usize, cols: usize) -> impl Iterator<Item = usize> {
    let across =
        [cell.wrapping_sub(1), cell + 1].into_iter().filter(move |it| it / cols == cell / cols);
    across.chain([cell.wrapping_sub(cols), cell + cols]).filter(move |&other| other < count)
}

/// For each cell, the first that it can reach by steps that `joins` allows.
pub fn components(count: usize, cols: usize, joins: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut first = vec![usize::MAX; count];
    for start in 0..count {
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if first[cell] == usize::MAX {
                first[cell] = start;
                waiting.extend(beside(cell, count, cols).filter(|&other| joins(cell, other)));
            }
        }
    }
    first
}
