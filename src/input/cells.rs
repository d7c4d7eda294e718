//! A case's rows, and the checks on how their cells are parted.

use super::clean::Span;
use super::tree::{Run, Spacing, Value};
use super::{Draft, Reading};
use crate::Fault;

impl<'a> Draft<'a> {
    /// The data's rows: its lines, or its list's elements.
    pub fn rows(&self) -> Vec<Run<'a>> {
        let row = |element: Value<'a>| {
            if element.unwrapped().is_list() {
                element.unwrapped().children()
            } else {
                element.alone()
            }
        };
        self.list.map_or_else(|| self.lines.clone(), |list| list.children().map(row).collect())
    }
}

/// Checks that one kind of separator parts the cells of `row`, and that no cell is left empty.
/// `number` counts from 1; `indent` is the number of empty cells that start every row.
pub(crate) fn check_cells(row: Run, number: usize, indent: u8) -> Reading<()> {
    const KINDS: [u8; 4] = [Spacing::COMMA, Spacing::SEMICOLON, Spacing::BAR, Spacing::TAB];
    let kind = |spacing: Spacing| KINDS.into_iter().find(|&kind| spacing.has(kind));
    let (mut separator, mut previous) = (None, Span::default());
    for (index, cell) in row.enumerate() {
        let spacing = cell.spacing();
        let cuts = if spacing.cuts == 0 && !spacing.has(Spacing::LINE | Spacing::COMMA) {
            spacing.tabs
        } else {
            spacing.cuts
        };
        let is_hole = if index == 0 { leading_cells(row) > indent } else { cuts > 1 };
        if is_hole || cell.span().start == cell.span().end {
            return Err((Fault::EmptyCell { row: number, column: index + 1 }, cell.span()));
        }
        if index > 0
            && (spacing.has(Spacing::COMMA) || !spacing.has(Spacing::LINE))
            && *separator.get_or_insert(kind(spacing)) != kind(spacing)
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
        row.next().map_or(first.is_one_character(), |next| next.spacing().marks == Spacing::TAB);
    let is_element = !first.spacing().has(Spacing::LINE)
        || first.spacing().has(Spacing::COMMA) && first.spacing().cuts == 0;
    if is_element {
        0
    } else if is_tabbed && first.spacing().cuts == 0 {
        first.spacing().tabs
    } else {
        first.spacing().cuts
    }
}
