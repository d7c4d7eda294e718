//! Reads and writes a board.

use super::Board;
use crate::grid::{MAX_SIDE, check_size};
use crate::input::{
    self, Case, Draft, Kind, Literal, Options, Readable, Reading, Role, Run, Shape, Span, Syntax,
    Value, check_cells, count, declarations, has_any, leading_cells,
};
use crate::{Answer, Fault, Result};

const SHAPE: Shape = Shape {
    names: &[
        (Role::Data, "board 보드 게임판"),
        (Role::Count, "m rows"),
        (Role::Width, "n cols columns"),
    ],
    before: &[Role::Count, Role::Width],
    after: &[],
    token: hash_row,
    is_list,
    is_row,
    example: r#"["A.", ".A"]"#,
    answer,
};

impl Readable for Board {
    fn read(text: &str, _: Options) -> Result<Vec<Case<Self>>> {
        input::read(text, &SHAPE, build)
    }

    fn print(&self, syntax: Syntax) -> String {
        let rows = self.rows();
        if syntax == Syntax::Plain {
            return rows.join("\n");
        }
        let (m, n) = (Literal::Number(rows.len()), Literal::Number(self.grid().cols()));
        declarations(&[("m", m), ("n", n), ("board", Literal::Texts(&rows))], syntax)
    }

    fn resembles(text: &str) -> bool {
        input::resembles(text, &SHAPE, |rows| {
            let mut cells = rows.iter().copied().flatten();
            let is_plain =
                |cell: Value| cell.text().bytes().all(|byte| is_cell(byte) || byte == b'/');
            let is_marked = |cell: Value| !has_lower_case(cell) || has_marks(cell);
            cells.clone().all(is_plain) && cells.any(is_marked)
        })
    }
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'.' || byte == b'*'
}

fn has_lower_case(value: Value) -> bool {
    value.text().bytes().any(|byte| byte.is_ascii_lowercase())
}

fn has_marks(value: Value) -> bool {
    has_any(value.text(), b".*")
}

/// Claims the `#` of a row that draws walls with it, which would otherwise vanish as a comment.
fn hash_row(rest: &[u8]) -> usize {
    if !rest.starts_with(b"#") {
        return 0;
    }
    let line = &rest[..rest.len().min(4 * MAX_SIDE)];
    let word = count(line, |byte| byte.is_ascii_uppercase() || b".*#".contains(&byte));
    let is_spaced = matches!(line, [_, b' ' | b'\t' | b',', _] | [_, b' ' | b'\t' | b',', _, b' ' | b'\t' | b',' | b'\n', ..]
        if line[2].is_ascii_uppercase() || b".*#".contains(&line[2]));
    let is_whole = !line
        .get(word)
        .is_some_and(|&byte| byte == b' ' || byte.is_ascii_alphanumeric() || !byte.is_ascii());
    if is_whole || is_spaced { word } else { 0 }
}

/// Whether a word is mostly cells and is not written as a title or a name is.
fn is_cells(value: Value) -> bool {
    // A row's width is enough to tell, however long the word.
    let text = &value.text().as_bytes()[..value.text().len().min(MAX_SIDE)];
    let cells = text.iter().filter(|&&byte| is_cell(byte) || b"#/ ".contains(&byte)).count();
    let cased = |test: fn(&u8) -> bool| text.iter().copied().filter(test).count();
    let is_mixed = (1..=cased(u8::is_ascii_lowercase)).contains(&cased(u8::is_ascii_uppercase));
    value.is_atom() && cells > 0 && 2 * cells >= text.len() && (!is_mixed || has_marks(value))
}

fn is_list(list: Value) -> bool {
    let Some(first) = list.children().first() else { return false };
    if first.is_group() {
        let mut cells = first.unwrapped().children();
        return first.is_list()
            && cells.first().is_some_and(is_cells)
            && cells.all(Value::is_one_character)
            && list.children().all(Value::is_group);
    }
    // Lower case with no quotes is a row only in square brackets; elsewhere it is code.
    let may_be_lower = list.kind() == Kind::Square && list.head().is_empty();
    let is_written_row = |row: Value| {
        is_cells(row) && (row.kind() == Kind::Quoted || may_be_lower || !has_lower_case(row))
    };
    list.children().all(Value::is_atom)
        && list.children().any(is_written_row)
        && (list.kind() == Kind::Square || is_written_row(first))
}

fn is_row(mut row: Run) -> bool {
    let Some(first) = row.first() else { return false };
    if { row }.all(Value::is_one_character) {
        return row.any(is_cells);
    }
    let is_alike = |word: Value| {
        is_cells(word)
            && (word.text().len() == first.text().len() || !has_lower_case(word) || has_marks(word))
    };
    first.text() != "IMPOSSIBLE" && row.all(is_alike)
}

fn answer(text: &str) -> Option<Answer> {
    let is_order = text.len() <= 26 && text.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_order || text.eq_ignore_ascii_case("impossible"))
        .then(|| Answer::Text(text.to_ascii_uppercase()))
}

/// Where each row is: a run of single cells, or a word, which slashes may divide.
fn row_spans(draft: &Draft) -> Reading<Vec<Span>> {
    let runs = draft.rows();
    let indent = runs.iter().copied().map(leading_cells).min().unwrap_or(0);
    let mut spans = Vec::new();
    for run in runs {
        if { run }.all(Value::is_one_character)
            && run.only().is_none_or(|cell| cell.text().len() == 1)
        {
            check_cells(run, spans.len() + 1, indent)?;
            spans.push(run.span());
            continue;
        }
        for word in run {
            let mut start = word.span().start;
            for piece in word.text().split('/') {
                if !piece.is_empty() || word.text().is_empty() {
                    spans.push(Span { start, end: start + piece.len() });
                }
                start += piece.len() + 1;
            }
        }
    }
    if spans.len() > MAX_SIDE {
        let widest = spans.iter().map(|&span| cells(draft.tree.slice(span)).count()).max();
        check_size(spans.len(), widest.unwrap_or(0))
            .map_err(|error| (error.fault, spans[MAX_SIDE]))?;
    }
    Ok(spans)
}

/// A row's cells with their offsets. Separators count as such only where they part every cell.
fn cells(row: &str) -> impl Iterator<Item = (usize, char)> {
    let is_separator = |c: char| matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'');
    let is_parted = row.split(is_separator).all(|cell| cell.chars().nth(1).is_none());
    row.char_indices().filter(move |&(_, c)| !(is_parted && is_separator(c)))
}

/// One mistyped letter spoils two counts, and nothing tells which tile it is: so all are named.
fn with_suspects(fault: Fault, rows: &[String]) -> Fault {
    let (Fault::LoneTile { letter, row, column } | Fault::ThirdTile { letter, row, column }) =
        fault
    else {
        return fault;
    };
    let mut counts = [0; 256];
    rows.iter().flat_map(|row| row.bytes()).for_each(|cell| counts[usize::from(cell)] += 1);
    let mut others = Vec::new();
    for (text, down) in rows.iter().zip(1..) {
        for (cell, across) in text.bytes().zip(1..) {
            let is_odd = cell.is_ascii_uppercase() && counts[usize::from(cell)] != 2;
            if is_odd && (down, across) != (row, column) {
                // So many are no slip of one key.
                if others.len() == 5 {
                    return fault;
                }
                others.push(format!("{} ({down},{across})", char::from(cell)));
            }
        }
    }
    match (others.join(", "), fault) {
        (others, fault) if others.is_empty() => fault,
        (others, Fault::LoneTile { .. }) => Fault::LoneTiles { letter, row, column, others },
        (others, _) => Fault::ThirdTiles { letter, row, column, others },
    }
}

fn build(draft: &mut Draft) -> Reading<Board> {
    let (tree, spans) = (draft.tree, row_spans(draft)?);
    let upper =
        |&span: &Span| cells(tree.slice(span)).map(|(_, c)| c.to_ascii_uppercase()).collect();
    let rows: Vec<String> = spans.iter().map(upper).collect();
    let board = Board::new(&rows).map_err(|error| {
        let span = match error.fault {
            Fault::BadCell { row, column, .. }
            | Fault::LoneTile { row, column, .. }
            | Fault::ThirdTile { row, column, .. } => {
                let (at, c) = cells(tree.slice(spans[row - 1])).nth(column - 1).unwrap_or((0, ' '));
                let start = spans[row - 1].start + at;
                Span { start, end: start + c.len_utf8() }
            }
            Fault::UnevenRow { row, .. } => spans[row - 1],
            _ => draft.span(),
        };
        (with_suspects(error.fault, &rows), span)
    })?;
    draft.check_stated(Role::Count, "m", board.grid().rows());
    draft.check_stated(Role::Width, "n", board.grid().cols());
    Ok(board)
}
