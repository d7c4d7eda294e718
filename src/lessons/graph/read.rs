//! Reads and writes a graph.

use super::network::is_name;
use super::{Link, MAX_EDGES, MAX_WEIGHT, Network};
use crate::input::{
    self, Case, Draft, Kind, Literal, Options, Readable, Reading, Role, Run, Shape, Spacing,
    Syntax, Value, Warning, check_cells, declarations, grouped, integer, numeric_answer, quoted,
};
use crate::{Fault, Result};

const SHAPE: Shape = Shape {
    names: &[(Role::Data, "edges costs 간선"), (Role::Count, "n v"), (Role::Width, "m e")],
    before: &[Role::Count],
    after: &[],
    token: |_| 0,
    is_list: |list| {
        let first = list.children().first().map(Value::unwrapped).filter(|row| row.is_list());
        first.is_some_and(|row| row.children().all(Value::is_atom))
    },
    is_row: |row| row.count() == 3 && row.last().is_some_and(Value::is_numeric),
    example: "A B 4",
    answer: numeric_answer,
};
/// What a header calls its columns.
const ENDS: &str = "from to source target src dst dest destination origin start end u v node \
    vertex city 출발 도착 출발지 도착지 시작 끝 정점 노드 도시";
const WEIGHTS: &str =
    "weight cost distance dist length time price value km 가중치 비용 거리 길이 시간";
const TITLES: &str = "case example input output is 예 예제 입력 출력 케이스";

impl Readable for Network {
    fn read(text: &str, _: Options) -> Result<Vec<Case<Self>>> {
        input::read_records(text, &SHAPE, build)
    }

    fn print(&self, syntax: Syntax) -> String {
        let is_bare = syntax == Syntax::Plain;
        let is_int = |name: &String| name.parse::<i32>().is_ok_and(|int| int.to_string() == *name);
        let are_ints = self.names().iter().all(is_int);
        let write = |name: &String| {
            let is_word = is_bare && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            if are_ints || is_word { name.clone() } else { quoted(name) }
        };
        let names: Vec<String> = self.names().iter().map(write).collect();
        let gap = if is_bare { " " } else { ", " };
        let row = |link: &Link| {
            let [from, to] = link.ends.map(|end| &names[end as usize]);
            format!("{from}{gap}{to}{gap}{}", link.weight)
        };
        let rows: Vec<String> = self.links().iter().map(row).collect();
        if is_bare {
            // An empty text is an error, so no edges are an empty list.
            return if rows.is_empty() { "[]".to_owned() } else { rows.join("\n") };
        }
        let edges = if are_ints { Literal::Rows(&rows) } else { Literal::Records(&rows) };
        declarations(&[("edges", edges)], syntax)
    }

    fn resembles(text: &str) -> bool {
        let is_edge = |row: &&Run| {
            (SHAPE.is_row)(**row)
                && row.take(2).all(|end| end.text().starts_with(char::is_alphabetic))
        };
        let cases = input::read_records(text, &SHAPE, |draft| {
            let (rows, before) = (draft.rows(), &draft.tree.text[..draft.span().start]);
            Ok(2 * rows.iter().filter(is_edge).count() > rows.len()
                || header(&rows).is_some()
                || before.contains("edges")
                || before.contains("costs"))
        });
        cases.is_ok_and(|cases| cases.iter().any(|case| case.problem))
    }
}

/// Whether the first word of `cell` is one of `words`.
fn is_among(cell: &str, words: &str) -> bool {
    let word = cell.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    word.is_some_and(|word| words.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
}

fn names_ends(row: Run) -> bool {
    row.filter(|cell| is_among(cell.text(), ENDS)).count() == 2
}

/// The header's row and the column of its weights. Only titles and counts may stand above it.
fn header(rows: &[Run]) -> Option<(usize, usize)> {
    rows.iter().take(5).take_while(|&&row| !(SHAPE.is_row)(row)).enumerate().find_map(
        |(at, &row)| {
            let has_ends = names_ends(row);
            let is_weight = |cell: Value| {
                is_among(cell.text(), WEIGHTS) || has_ends && is_among(cell.text(), "w")
            };
            let column = { row }.position(is_weight).filter(|&column| has_ends || column == 2)?;
            (row.count() == 3 && !{ row }.any(Value::is_numeric)).then_some((at, column))
        },
    )
}

/// A node's name. A spreadsheet may write the node 1 as `1.0`.
fn name(cell: Value<'_>) -> &str {
    let whole = cell.text().strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok());
    whole.filter(|_| cell.kind() == Kind::Word).unwrap_or(cell.text())
}

/// The cells of edge number `edge`, with the weight last.
fn cells(row: Run<'_>, edge: usize, column: usize, is_listed: bool) -> Reading<[Value<'_>; 3]> {
    let (tree, mut cells) = (row.tree, row.take(4).collect::<Vec<_>>());
    let is_arrow = |cell: &Value| {
        cell.kind() != Kind::Quoted
            && ["->", "<-", "→", "←"].iter().any(|a| cell.text().contains(a))
    };
    let is_hole = |cell: &Value| {
        let is_null = is_listed && ["null", "None", "undefined"].contains(&cell.text());
        cell.kind() == Kind::Word
            && (is_null || cell.text().bytes().all(|c| c.is_ascii_punctuation()))
    };
    let is_plain = cells.iter().all(|cell| cell.is_atom())
        && !cells.iter().take(2).any(is_hole)
        && !(is_listed && check_cells(row, edge, u8::MAX).is_err());
    let fault = match cells[..] {
        _ if cells.iter().any(is_arrow) => Fault::DirectedEdge { edge },
        [_, _, _] if is_plain => {
            cells[column..].rotate_left(1);
            return Ok([cells[0], cells[1], cells[2]]);
        }
        // In `A 4` a name may be what is missing.
        [a, b] if is_plain && (a.is_numeric() || !b.is_numeric()) => Fault::NoWeight { edge },
        _ => Fault::BadEdge { edge, found: tree.quote(row.written()) },
    };
    Err((fault, row.written()))
}

fn network(rows: &[Run], column: usize, is_listed: bool) -> Reading<Network> {
    if let Some(row) = rows.get(MAX_EDGES) {
        return Err((Fault::TooManyEdges { count: rows.len(), limit: MAX_EDGES }, row.written()));
    }
    let mut edges = Vec::with_capacity(rows.len());
    for (&row, edge) in rows.iter().zip(1..) {
        let [from, to, cell] = cells(row, edge, column, is_listed)?;
        // Among semicolons, a comma is as likely a decimal point.
        let has_semicolons = row.skip(1).any(|cell| cell.spacing().has(Spacing::SEMICOLON));
        let weight =
            if has_semicolons { integer(cell.text()) } else { grouped(cell.text().as_bytes()) };
        let Some(weight) = weight.filter(|weight| (0..=MAX_WEIGHT.into()).contains(weight)) else {
            return Err((
                Fault::BadWeight { edge, found: row.tree.quote(cell.span()) },
                cell.span(),
            ));
        };
        edges.push((name(from), name(to), weight as u32));
    }
    Network::new(&edges).map_err(|error| {
        let span = match error.fault {
            Fault::BadName { edge, .. } => {
                let bad = { rows[edge - 1] }.find(|&cell| !is_name(name(cell)));
                bad.map(Value::span)
            }
            Fault::TooManyNodes { edge, .. } => Some(rows[edge - 1].written()),
            _ => None,
        };
        (error.fault, span.unwrap_or_default())
    })
}

/// Whether a line beside a list is one more edge, and not a title such as `Test case 1`.
fn is_stray_edge(line: &str) -> bool {
    let cuts: &[char] = if line.contains([',', '\t']) { &[',', '\t'] } else { &[' '] };
    let cells: Vec<&str> = line.split(cuts).collect();
    matches!(cells[..], [_, to, weight] if integer(weight).is_some() && !is_among(to, TITLES))
        && !line.contains(['=', ':'])
}

fn build(draft: &mut Draft) -> Reading<Network> {
    let (tree, mut rows, is_listed) = (draft.tree, draft.rows(), draft.list.is_some());
    draft.check_asides(&is_stray_edge)?;
    let is_counts =
        |row: &Run| row.count() < 3 && { *row }.all(|cell| integer(cell.text()).is_some());
    let mut column = 2;
    if let Some((at, weights)) = header(&rows).filter(|_| !is_listed) {
        column = weights;
        // A header that is known by its weights alone may be a mistyped edge, so it is named too.
        let is_sure = names_ends(rows[at]);
        let titles: Vec<_> = rows.extract_if(..=at, |row| !is_counts(row)).collect();
        for title in &titles[..titles.len() - usize::from(is_sure)] {
            draft.skip(title.written());
        }
    }
    let lead = match rows[..] {
        _ if is_listed => 0,
        [a, b, ..] if [a, b].iter().all(|row| is_counts(row) && row.count() == 1) => 2,
        [a, ..] => usize::from(is_counts(&a)),
        [] => 0,
    };
    let network = network(&rows[lead..], column, is_listed)?;
    let (nodes, edges) = (network.names().len(), network.links().len());
    let counts: Vec<Value> = rows[..lead].iter().copied().flatten().collect();
    let stated: Vec<i64> = counts.iter().filter_map(|count| integer(count.text())).collect();
    // Where nodes are numbers, `1 2` is an edge that lacks its weight unless it fits as counts.
    let has_numbers = edges == 0 || network.names().iter().any(|name| integer(name).is_some());
    match stated[..] {
        [] => {}
        [v, e] if lead == 2 || !has_numbers || v >= nodes as i64 && e == edges as i64 => {
            draft.fill(Role::Count, Some(counts[0].span()));
            draft.fill(Role::Width, Some(counts[1].span()));
        }
        [one] if edges > 0 && [nodes, edges].contains(&(one as usize)) => {
            draft.skip(rows[0].span());
        }
        _ => {
            let span = rows[0].written();
            return Err((Fault::BadCounts { found: tree.quote(span), nodes, edges }, span));
        }
    }
    draft.check_joined(&rows[lead..]);
    match draft.get(Role::Count).and_then(|span| integer(tree.slice(span))) {
        // One node alone is connected.
        Some(1) if nodes == 0 => {}
        Some(stated) if stated > nodes as i64 => {
            draft.warnings.push(Warning::LoneNodes { stated: stated.to_string(), actual: nodes });
        }
        _ => draft.check_stated(Role::Count, if is_listed { "n" } else { "V" }, nodes),
    }
    draft.check_stated(Role::Width, if is_listed { "m" } else { "E" }, edges);
    Ok(network)
}
