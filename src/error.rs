//! Why an input or a request is refused. Rows, columns and lines here count from 1.

use serde::Serialize;

/// A result that fails with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// A stretch of the input text. Lines and columns count from 1; columns, `offset` and `length`
/// are in UTF-16 units, as a text box counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "the type's comment covers its fields")]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub offset: usize,
    pub length: usize,
}

/// A cause and, where the input was text, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub fault: Fault,
    /// Where in the text.
    pub place: Option<Place>,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}", self.fault)?;
        match self.place {
            Some(Place { line, column, .. }) => write!(out, " (line {line}, column {column})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// The causes. A variant's name in kebab case is its public `code`, unless it is renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Fault {
    #[error("The input is empty.")]
    Empty,
    #[error("The grid is empty: it needs at least one cell.")]
    EmptyGrid,
    #[error("The grid is {rows}×{cols}; the limit is {limit}×{limit}.")]
    GridTooLarge { rows: usize, cols: usize, limit: usize },
    #[error("The length of row {row} is {found}, but the usual length here is {expected}.")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("`{name}` is missing or of the wrong type: write it like {example}.")]
    BadParameter { name: String, example: String },

    #[error("The text is longer than the limit of {limit} bytes.")]
    TextTooLong { limit: usize },
    #[error("The text holds more than {limit} values, lines and marks.")]
    TooManyValues { limit: usize },
    #[error("The text holds more than {limit} cases.")]
    TooManyCases { limit: usize },
    #[error("Brackets are nested more than {limit} deep.")]
    TooDeep { limit: usize },
    #[error("This {found} has no partner: the text may be cut off.")]
    Unmatched { found: char },
    #[error("The text holds no input for this lesson: write it like {example}.")]
    NoData { example: String },
    #[error("The text holds {count} cases; give one at a time.")]
    SeveralCases { count: usize },
    #[error(
        "The cell at row {row}, column {column} is empty. Fill it in; a board takes . for no tile."
    )]
    EmptyCell { row: usize, column: usize },
    #[error("'{found}' in row {row} mixes separators: use one kind, and none inside a number.")]
    MixedSeparators { row: usize, found: String },
    #[error("'{found}' may be one number or two: remove the comma, or put a space after it.")]
    AmbiguousNumber { found: String },
    #[error("'{found}' may be the size or the first row: remove it, or put the rows in brackets.")]
    MaybeSizeLine { found: String },
    #[error("'{found}' is computed, and code is not run: print the whole input and paste that.")]
    Computed { found: String },
    #[error("'{found}' looks like input, but has no place in a case: correct it or remove it.")]
    Unread { found: String },
    #[error("This is a solution with no test case in it: call it with an input, or check it.")]
    IsSolution {
        #[cfg_attr(
            feature = "wasm",
            tsify(type = r#""java" | "cpp" | "python" | "javascript" | undefined"#)
        )]
        language: Option<String>,
    },
    #[error("The link is cut off or damaged.")]
    BadLink,

    #[error("'{found}' at row {row}, column {column} is not a letter A-Z, '.' or '*'.")]
    BadCell { found: String, row: usize, column: usize },
    #[error("Tile {letter} at row {row}, column {column} has no twin: each letter occurs twice.")]
    LoneTile { letter: char, row: usize, column: usize },
    #[error("A third tile {letter} is at row {row}, column {column}: each letter occurs twice.")]
    ThirdTile { letter: char, row: usize, column: usize },
    /// In a text, where any of the `others` may be the typo.
    #[error(
        "Tile {letter} at row {row}, column {column} has no twin. The typo is there or at {others}."
    )]
    #[serde(rename = "lone-tile")]
    LoneTiles { letter: char, row: usize, column: usize, others: String },
    /// In a text, where any of the `others` may be the typo.
    #[error(
        "A third tile {letter} is at row {row}, column {column}. The typo is there or at {others}."
    )]
    #[serde(rename = "third-tile")]
    ThirdTiles { letter: char, row: usize, column: usize, others: String },

    #[error("'{found}' at row {row}, column {column} is not a whole number within ±1,000,000.")]
    BadLand { found: String, row: usize, column: usize },
    #[error("The height is missing: add a line such as `height = 3`.")]
    NoHeight,
    #[error("The height must be a whole number from 0, not '{found}'.")]
    BadHeight { found: String },
    /// `found` is the cost of a `ladder`, or else the number of regions.
    #[error(
        "This land does not open as a graph: {} {found}, and a graph's limit is {limit}.",
        if *.ladder { "the cheapest ladder between two of its regions costs" } else { "the number of its regions is" }
    )]
    BeyondGraph { ladder: bool, found: usize, limit: usize },

    #[error("The cast must be 2 to 16 different letters A-Z, not '{found}'.")]
    BadCast { found: String },
    #[error("There are {count} conditions; the limit is {limit}.")]
    TooManyConditions { count: usize, limit: usize },
    #[error("Condition {number}, '{found}', should look like N~F=0.")]
    BadCondition { number: usize, found: String },
    #[error("Condition {number} uses '{found}'; the rules have only =, < and >.")]
    BadOperator { number: usize, found: String },
    #[error("Condition {number} has the gap '{found}'; it must be a whole number from 0 to 99.")]
    BadGap { number: usize, found: String },
    #[error("Condition {number} names {person}, who is not in the cast {cast}.")]
    Stranger { number: usize, person: char, cast: String },
    #[error("Condition {number} names {person} twice: it needs two different people.")]
    SamePerson { number: usize, person: char },

    #[error(
        "The weight of edge {edge} is '{found}'; it must be a whole number from 0 to 1,000,000."
    )]
    BadWeight { edge: usize, found: String },
    #[error("There are {count} edges; the limit is {limit}.")]
    TooManyEdges { count: usize, limit: usize },
    #[error("Edge {edge} names one node more than the limit of {limit}.")]
    TooManyNodes { edge: usize, limit: usize },
    #[error("Edge {edge}, '{found}', should be two names and a weight, like A B 4.")]
    BadEdge { edge: usize, found: String },
    #[error("Edge {edge} has no weight: write it like A B 4.")]
    NoWeight { edge: usize },
    #[error("Edge {edge} has an arrow, but edges here have no direction: write it like A B 4.")]
    DirectedEdge { edge: usize },
    #[error(
        "Edge {edge} has the name '{found}'. A name is 1 to {limit} characters, with no \", ` or \
         look-alike such as – and ’, no space at either end, and no [ or {{ first."
    )]
    BadName { edge: usize, found: String, limit: usize },
    #[error(
        "'{found}' is an edge with no weight, or does not count what follows (nodes: {nodes}, \
         edges: {edges}). Correct it or remove it."
    )]
    BadCounts { found: String, nodes: usize, edges: usize },

    #[error("There is no lesson '{found}'.")]
    UnknownLesson { found: String },
    #[error("There is no '{found}' here; choose one of: {known}.")]
    UnknownName { found: String, known: String },
    #[error("The size must be from {least} to {most}.")]
    BadSize { least: usize, most: usize },
    #[error("This run is longer than {limit} steps, the most that can be followed.")]
    RunTooLong { limit: u32 },
    #[error("No case of the suite exposes the mistake '{mistake}'.")]
    NoCounterexample { mistake: String },
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
