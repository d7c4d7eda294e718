//! Reads and writes a terrain.

use std::fmt::Write;

use super::{Land, MAX_LAND};
use crate::grid::{Grid, MAX_SIDE, check_size, common_width};
use crate::input::{
    self, Case, Draft, Kind, Literal, Options, Readable, Reading, Role, Run, Shape, Spacing, Span,
    Syntax, Value, Warning, check_cells, count, declarations, grouped, has_any, integer,
    leading_cells, numeric_answer,
};
use crate::{Fault, Result};

const SHAPE: Shape = Shape {
    names: &[
        (Role::Data, "land 지형 격자"),
        (Role::Setting, "height h 높이"),
        (Role::Count, "n size"),
    ],
    before: &[],
    after: &[Role::Setting],
    token: |_| 0,
    is_list,
    is_row,
    example: "[[1, 4], [5, 9]], 3",
    answer: numeric_answer,
};

impl Readable for Land {
    fn read(text: &str, options: Options) -> Result<Vec<Case<Self>>> {
        input::read(text, &SHAPE, |draft| build(draft, options))
    }

    fn print(&self, syntax: Syntax) -> String {
        let grid = self.grid();
        let first: Vec<i64> = grid.cells()[..grid.cols()].iter().map(|&cell| cell.into()).collect();
        // Brackets keep a first row that could be taken for a size line or a header.
        let is_bare = syntax == Syntax::Plain
            && !states_size(&first, grid.rows() - 1, grid.cols())
            && !numbers_columns(&first, grid.rows() - 1)
            && !numbers_rows(grid);
        let row = |cells: &[i32]| {
            let mut out = String::new();
            for cell in cells {
                let separator = if is_bare { " " } else { ", " };
                let _ = write!(out, "{}{cell}", if out.is_empty() { "" } else { separator });
            }
            out
        };
        let rows: Vec<String> = grid.lines().map(row).collect();
        if is_bare {
            return format!("height = {}\n{}", self.height(), rows.join("\n"));
        }
        let height = Literal::Number(self.height() as usize);
        declarations(&[("land", Literal::Rows(&rows)), ("height", height)], syntax)
    }

    fn resembles(text: &str) -> bool {
        input::resembles(text, &SHAPE, |rows| rows.iter().filter(|row| row.count() > 1).count() > 1)
    }
}

fn is_list(list: Value) -> bool {
    let row = list.children().first().map(Value::unwrapped).filter(|row| row.is_list());
    row.is_some_and(|row| {
        row.children().all(Value::is_atom) && row.children().any(Value::is_numeric)
    })
}

fn is_row(row: Run) -> bool {
    let (numbers, all) = (row.filter(|cell| cell.is_numeric()).count(), row.count());
    let is_date = row.only().is_some_and(|cell| {
        cell.text().bytes().skip(1).any(|byte| byte == b'-' || !byte.is_ascii())
    });
    let is_hidden =
        |cell: Value| cell.text().bytes().all(|byte| byte == b'#') || cell.text() == "...";
    2 * numbers > all && !is_date
        || all > 0 && { row }.all(|cell| cell.kind() == Kind::Word && is_hidden(cell))
}

/// Whether a line reads as `N`, `rows columns` or `rows columns height` for the grid below it.
fn states_size(line: &[i64], rows: usize, cols: usize) -> bool {
    let size = [rows as i64, cols as i64];
    // Nobody means `1 2` above `3 4` as the size of one row.
    let least = 1 + usize::from(line.len() == cols);
    rows >= least
        && line.len() <= 3
        && line.iter().zip(size).all(|(&stated, actual)| stated == actual)
}

/// Whether a line counts the columns of a square grid below it, from 0 or 1.
fn numbers_columns(line: &[i64], rows: usize) -> bool {
    rows > 2 && line.len() == rows && counts_up(line)
}

/// Whether the first column counts the rows of a square grid beside it.
fn numbers_rows(grid: &Grid<i32>) -> bool {
    let column: Vec<i64> = grid.lines().map(|row| row[0].into()).collect();
    numbers_columns(&column, grid.cols() - 1)
}

fn counts_up(line: &[i64]) -> bool {
    matches!(line.first(), Some(0 | 1)) && (line[0]..).zip(line).all(|(nth, &number)| nth == number)
}

/// Takes off the numbers of a table that has them both above and beside it, as pandas writes one.
fn strip_numbers(draft: &mut Draft, rows: &mut Vec<Run>) {
    let [header, _, _, ..] = rows[..] else { return };
    let number = |cell: Value| integer(cell.text()).unwrap_or(-1);
    let above: Vec<i64> = header.take(MAX_SIDE + 1).map(number).collect();
    let beside: Vec<i64> = rows[1..].iter().map(|row| row.first().map_or(-1, number)).collect();
    let is_wider = |row: &Run| row.count() == above.len() + 1;
    if above.len() > 1 && counts_up(&above) && counts_up(&beside) && rows[1..].iter().all(is_wider)
    {
        draft.warnings.push(Warning::Skipped { found: draft.tree.quote(rows.remove(0).span()) });
        for row in rows {
            row.next();
        }
    }
}

/// Takes a size line off the top of bare rows and a lone height off the bottom.
/// Returns the height that they seem to give.
fn trim(draft: &mut Draft, rows: &mut Vec<Run>) -> Reading<Option<Span>> {
    strip_numbers(draft, rows);
    let [first, second, ..] = rows[..] else { return Ok(None) };
    let cols = second.count();
    let mut height = None;
    if cols > 1 && rows.len() > 2 && draft.get(Role::Setting).is_none() {
        height = rows.pop_if(|row| row.only().is_some()).map(Run::span);
    }
    let Some(line) = first.map(|cell| integer(cell.text())).collect::<Option<Vec<_>>>() else {
        return Ok(height);
    };
    let (below, found) = (rows.len() - 1, draft.tree.quote(first.span()));
    let is_size = states_size(&line, below, cols);
    if line.len() == cols {
        if is_size && draft.get(Role::Count).is_none() {
            return Err((Fault::MaybeSizeLine { found }, first.span()));
        }
        if numbers_columns(&line, below) {
            draft.warnings.push(Warning::MaybeHeader { found });
        }
        return Ok(height);
    }
    // A size line may be wrong, but a line that is nearly a row is a short row.
    let is_near = line.len() <= 2
        && line.len() + 1 < cols
        && (line.len() == 1 || line[0] == below as i64 || line[1] == cols as i64);
    if !is_size && !is_near {
        return Ok(height);
    }
    check_cells(rows.remove(0), 1, u8::MAX)?;
    let has_height = draft.get(Role::Setting).is_some();
    draft.warnings.extend(Warning::stated("N", line[0], below));
    match line[1..] {
        [stated] if has_height || is_size => {
            draft.warnings.extend(Warning::stated("N", stated, cols));
        }
        [_, _] if has_height => draft.warnings.push(Warning::Skipped { found }),
        [] => {}
        _ => match height {
            Some(span) => return Err(draft.tree.unread(span)),
            None => height = first.last().map(Value::span),
        },
    }
    Ok(height)
}

/// Refuses `1,000` in a row of commas: one number or two?
fn check_thousands(row: Run) -> Reading<()> {
    let joins = |cell: &Value| cell.spacing().marks == Spacing::COMMA;
    let is_spaced =
        |cell: Value| cell.spacing().has(Spacing::SPACE) && !cell.spacing().has(Spacing::LINE);
    let is_group = |cell: Value| {
        cell.text().len() == 3 && cell.text().bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_loose = row.skip(1).any(is_spaced) && row.skip(1).filter(joins).all(is_group);
    for (before, cell) in row.zip(row.skip(1)) {
        if joins(&cell)
            && is_group(cell)
            && (is_loose || cell.text().starts_with('0'))
            && before.span().end + 1 == cell.span().start
        {
            let span = Span { start: before.span().start, end: cell.span().end };
            return Err((Fault::AmbiguousNumber { found: row.tree.quote(span) }, span));
        }
    }
    Ok(())
}

fn grid(draft: &Draft, rows: &[Run]) -> Reading<Grid<i32>> {
    let whole = |error: crate::Error| (error.fault, draft.span());
    let widths: Vec<usize> = rows.iter().map(|row| row.count()).collect();
    check_size(rows.len(), widths.iter().copied().max().unwrap_or(0)).map_err(whole)?;
    let indent = rows.iter().copied().map(leading_cells).min().unwrap_or(0);
    let mut cells = Vec::with_capacity(widths.iter().sum());
    for (&run, row) in rows.iter().zip(1..) {
        check_thousands(run)?;
        check_cells(run, row, if draft.list.is_some() { u8::MAX } else { indent })?;
        let has_semicolons = run.take(2).any(|cell| cell.spacing().has(Spacing::SEMICOLON));
        for (cell, column) in run.zip(1..) {
            // Among semicolons, a comma is as likely a decimal point.
            let number = integer(cell.text())
                .or_else(|| grouped(cell.text().as_bytes()).filter(|_| !has_semicolons));
            match number.filter(|number| number.abs() <= MAX_LAND.into()) {
                Some(number) => cells.push(number as i32),
                None => {
                    return Err((
                        Fault::BadLand { found: draft.tree.quote(cell.span()), row, column },
                        cell.span(),
                    ));
                }
            }
        }
    }
    let cols = common_width(&widths).map_err(|error| match error.fault {
        Fault::UnevenRow { row, .. } => (error.fault, rows[row - 1].span()),
        _ => whole(error),
    })?;
    Grid::new(cols, cells).map_err(whole)
}

/// Whether `text` gives a number to a misspelt `height`, or, if that `is_missing`, to any name.
fn may_be_height(text: &str, is_missing: bool) -> bool {
    let letters = |word: &str| word.bytes().fold(0_u32, |set, byte| set | 1 << (byte & 31));
    let is_sign = |byte: u8| b" \t,;:=\"".contains(&byte);
    let name = &text[..text.bytes().position(is_sign).unwrap_or(0)];
    let value = &text[name.len()..];
    let value = &value[count(value.as_bytes(), is_sign)..];
    let is_typo = (5..9).contains(&name.len())
        && name.starts_with(['h', 'H'])
        && (letters(name) ^ letters("height")).count_ones() < 3;
    let is_label = ["id", "no", "case", "index", "seed", "m", "rows", "cols"]
        .iter()
        .any(|label| name.eq_ignore_ascii_case(label));
    integer(value).is_some() && (is_typo || is_missing && !is_label && has_any(text, b"=\""))
}

fn read_height(draft: &Draft, span: Span) -> Reading<u32> {
    // After a comma or a space, `3,150` may be a height and an answer.
    let before = draft.tree.text[..span.start].bytes().rfind(|&byte| byte != b' ');
    let text = draft.tree.slice(span);
    let is_cell = before.is_some_and(|byte| b"\t|\"=:".contains(&byte));
    let height = grouped(text.as_bytes()).filter(|_| is_cell || !has_any(text, b","));
    // Any height past the widest span of cells means the same.
    let height = height.and_then(|height| u32::try_from(height.min(u32::MAX.into())).ok());
    height.ok_or_else(|| (Fault::BadHeight { found: draft.tree.quote(span) }, span))
}

fn build(draft: &mut Draft, options: Options) -> Reading<Land> {
    let (mut rows, named) = (draft.rows(), draft.get(Role::Setting));
    draft.check_asides(&|text| may_be_height(text, named.is_none()))?;
    let assumed = if draft.list.is_none() { trim(draft, &mut rows)? } else { None };
    let grid = grid(draft, &rows)?;
    if draft.list.is_none() && numbers_rows(&grid) {
        draft.warnings.push(Warning::MaybeRowNumbers);
    }
    let height = match named.or(assumed) {
        Some(span) => read_height(draft, span)?,
        None => options.height.ok_or((Fault::NoHeight, draft.span()))?,
    };
    draft.warnings.extend(assumed.map(|_| Warning::AssumedHeight { height }));
    draft.check_stated(Role::Count, "N", grid.rows());
    Land::from_grid(grid, height).map_err(|error| (error.fault, draft.span()))
}
