//! Proves that a finished grid of region numbers parts a region, or merges two.

use chalkstep::grid::Point;
use chalkstep::terrain::{Land, Terrain};
use chalkstep::{Answer, Lesson};
use rustc_hash::FxHashMap;

use super::{Flaw, Setting, Suspect};
use crate::shapes::grid::{Form, are_patches, beside, components};
use crate::shapes::{Evidence, Shape};
use crate::store::{Stop, Value};

pub fn read(arguments: &str) -> Option<Land> {
    let (rows, height): (Vec<Vec<i32>>, u32) = serde_json::from_str(arguments).ok()?;
    Land::new(&rows, height).ok()
}

/// A cell's number, and the step that wrote it.
type Labels = Vec<(u32, Value)>;

/// The grid when its last blank cell is filled. Later writes may join regions on purpose.
fn finished(evidence: Evidence, form: Form) -> Option<Labels> {
    let (recording, last) = (evidence.recording, evidence.samples.last()?);
    let (count, mut writes) = (form.rows * form.cols, Vec::new());
    let outer = recording.items(last.value(), last.step);
    let (rows, width) = if form.is_flat {
        (&[last.value()][..], count)
    } else {
        (outer.get(form.offset..)?, form.cols)
    };
    for (row, start) in rows.iter().zip((0..count).step_by(width)) {
        let own = recording.objects.writes(row.object()?, width + form.offset);
        writes.extend(
            own.filter_map(|(step, col, it)| {
                Some((step, start + col.checked_sub(form.offset)?, it))
            }),
        );
    }
    writes.sort_by_key(|write| write.0);
    let mut cells = vec![(0, Value::Other(0)); count];
    let (mut blanks, mut has_begun) = (0, false);
    for (step, cell, value) in writes {
        blanks =
            blanks + usize::from(value == form.blank) - usize::from(cells[cell].1 == form.blank);
        cells[cell] = (step, value);
        has_begun |= blanks == count;
        if has_begun && blanks == 0 {
            return Some(cells);
        }
    }
    // Regions may be counted from the blank value, and then only the end of the run finishes it.
    let has_returned =
        recording.stop == Stop::Finished && recording.calls.frames.get(1)?.closed.is_some();
    (has_begun && has_returned && blanks < count && evidence.means_regions()).then_some(cells)
}

/// Whether the numbers are given as a flood gives them: one region after another, counting on.
fn is_flooded(evidence: Evidence, form: Form, cells: &Labels, order: &[usize]) -> bool {
    let values: Vec<_> = cells.iter().map(|cell| cell.1).collect();
    let mut given: Vec<_> = order.iter().map(|&cell| values[cell].int()).collect();
    given.dedup();
    let counts_by =
        |by| given.windows(2).all(|it| it[0].and_then(|it| it.checked_add(by)) == it[1]);
    let are_numbers = !given.contains(&None);
    // A number for each cell may be the start of a union-find, which only the whole run rules out.
    let stays = || {
        let last = evidence.samples[evidence.samples.len() - 1];
        evidence.recording.stop == Stop::Finished
            && form.cells(evidence.recording, last.value(), last.step) == values
    };
    let is_named = evidence.means_regions() && (given.len() < cells.len() || stays());
    are_numbers
        && (counts_by(1) || counts_by(-1))
        && (is_named
            || given.len() > 1 && are_patches(&values, form) && !evidence.setting.is_input(&values))
}

fn flaw_in(land: &Land, regions: &[usize], evidence: Evidence, form: Form) -> Option<(u32, Flaw)> {
    let cells = finished(evidence, form)?;
    let mut order: Vec<_> = (0..cells.len()).collect();
    order.sort_by_key(|&cell| cells[cell].0);
    is_flooded(evidence, form, &cells, &order).then_some(())?;

    let (mut first_in_region, mut first_with_number) = (FxHashMap::default(), FxHashMap::default());
    for cell in order {
        let (step, number) = cells[cell];
        let firsts = [
            *first_with_number.entry(number).or_insert(cell),
            *first_in_region.entry(regions[cell]).or_insert(cell),
        ];
        // A neighbour shows it best.
        let earlier = beside(cell, cells.len(), form.cols).filter(|&other| cells[other].0 <= step);
        let disagrees =
            |&other: &usize| (cells[other].1 == number) != (regions[other] == regions[cell]);
        // Two cells that were never written have no line to blame.
        let Some(other) = earlier.chain(firsts).find(disagrees).filter(|_| number != form.blank)
        else {
            continue;
        };
        let variable = evidence.recording.name_of(&evidence.samples[0].binding);
        let (is_merged, cells) =
            (cells[other].1 == number, [other, cell].map(|it| land.grid().point(it)));
        return Some((
            step,
            if is_merged {
                Flaw::Merged { variable, cells }
            } else {
                Flaw::Parted { variable, cells }
            },
        ));
    }
    None
}

impl Setting for Land {
    fn answer(&self) -> Answer {
        Terrain::solve(self)
    }

    fn flaw(&self, suspect: &Suspect) -> Option<(u32, Flaw)> {
        let levels = self.grid().cells();
        let is_free = |a: usize, b: usize| levels[a].abs_diff(levels[b]) <= self.height();
        let regions = components(levels.len(), self.grid().cols(), is_free);
        let grids =
            suspect.variables(self).filter(|(_, guess)| guess.choices.contains(&Shape::Regions));
        let flaws =
            grids.filter_map(|(evidence, guess)| flaw_in(self, &regions, evidence, guess.grid?));
        flaws.min_by_key(|flaw| flaw.0)
    }

    fn size(&self) -> Option<(usize, usize)> {
        Some((self.grid().rows(), self.grid().cols()))
    }

    fn is_input(&self, cells: &[Value]) -> bool {
        cells.iter().map(|cell| cell.int()).eq(self.grid().cells().iter().map(|&level| Some(level)))
    }

    fn has_regions(&self) -> bool {
        true
    }

    /// A cost kept with a cell is nothing, or the climb to a neighbour. Region numbers seldom fit that.
    fn explains(&self, at: Point, _: Option<u8>, others: &[i32]) -> bool {
        let rise = |side: Point| Some(self.grid().get(at)?.abs_diff(self.grid().get(at + side)?));
        let is_cost =
            |cost: &i32| Point::SIDES.into_iter().any(|it| rise(it) == Some(cost.unsigned_abs()));
        others.first().is_none_or(|&first| first == 0) || others.iter().any(is_cost)
    }
}
