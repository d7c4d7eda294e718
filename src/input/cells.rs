//! A case's rows, and the checks on how their cells are parted.

use super::clean::Span;
use super::tree::{Gap, Run, Value};
use super::{Draft, Reading};
use crate::Fault;

impl<'a> Draft<'a> {
    /// The data's rows: its lines, or its list's elements.
    pub fn rows(&self) -> Vec<Run<'a>> {
        let row = |element: Value<'a>| {
            if element.is_group() { element.unwrapped().children() } else { element.alone() }
        };
        self.list.map_or_else(|| self.lines.clone(), |list| list.children().map(row).collect())
    }
}

/// Checks that one kind of separator parts the cells of `row`, and that no cell is left empty.
/// `number` counts from 1; `indent` is the number of empty cells that start every row.
pub(crate) fn check_cells(row: Run, number: usize, indent: u8) -> Reading<()> {
    const KINDS: [u8; 4] = [Gap::COMMA, Gap::SEMICOLON, Gap::BAR, Gap::TAB];
    let kind = |gap: Gap| KINDS.into_iter().find(|&kind| gap.has(kind));
    let (mut separator, mut previous) = (None, Span::default());
    for (index, cell) in row.enumerate() {
        let gap = cell.gap();
        let cuts =
            if gap.cuts == 0 && !gap.has(Gap::LINE | Gap::COMMA) { gap.tabs } else { gap.cuts };
        let is_hole = if index == 0 { leading_cells(row) > indent } else { cuts > 1 };
        if is_hole || cell.span().start == cell.span().end {
            return Err((Fault::EmptyCell { row: number, column: index + 1 }, cell.span()));
        }
        if index > 0
            && (gap.has(Gap::COMMA) || !gap.has(Gap::LINE))
            && *separator.get_or_insert(kind(gap)) != kind(gap)
        {
            let start = row.first().map_or(previous.start, |first| first.span().start);
            let span = Span { start, end: cell.span().end };
            return Err((
                Fault::MixedSeparators { row: number, found: row.tree.quote(span) },
                span,
            ));
        }
        previous = cell.span();
    }
    Ok(())
}

/// How many empty cells start a row. Tabs count only in a row that tabs divide.
pub(crate) fn leading_cells(mut row: Run) -> u8 {
    let Some(first) = row.next() else { return 0 };
    let is_tabbed =
        row.next().map_or(first.is_one_character(), |next| next.gap().marks == Gap::TAB);
    let is_element =
        !first.gap().has(Gap::LINE) || first.gap().has(Gap::COMMA) && first.gap().cuts == 0;
    if is_element {
        0
    } else if is_tabbed && first.gap().cuts == 0 {
        first.gap().tabs
    } else {
        first.gap().cuts
    }
}
