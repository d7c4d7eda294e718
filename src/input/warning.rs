//! What the reader tells about a text that it could read.

use serde::Serialize;

/// Something odd about an input that is solved all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Warning {
    #[error("The judge would not send this input.")]
    BeyondJudge,
    #[error("{name} is given as {stated}, but the data has {actual}; the data is used.")]
    WrongSize { name: String, stated: String, actual: usize },
    #[error("'{found}' is not read as part of the input.")]
    Skipped { found: String },
    #[error("The blank line before '{found}' is ignored: both sides are read as one case.")]
    Joined { found: String },
    #[error("{height} is taken as the height; write `height = {height}` to be sure.")]
    AssumedHeight { height: u32 },
    #[error("The first row, '{found}', is read as cells; remove it if it numbers the columns.")]
    MaybeHeader { found: String },
    #[error("The first column is read as cells; remove it if it numbers the rows.")]
    MaybeRowNumbers,
    #[error(
        "The count of nodes is {stated}, but the edges name {actual}. Any other node is alone, so \
         the graph is not connected; it adds nothing to the answer."
    )]
    LoneNodes { stated: String, actual: usize },
}

impl Warning {
    /// The warning for a size called `name`, unless it is stated rightly.
    pub fn stated(name: &str, stated: i64, actual: usize) -> Option<Self> {
        // Kept as text: JavaScript's numbers do not hold every `i64`.
        (usize::try_from(stated) != Ok(actual)).then(|| Self::WrongSize {
            name: name.to_owned(),
            stated: stated.to_string(),
            actual,
        })
    }
}

/// How a text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// Bare lines.
    Rows,
    /// CSV, or cells pasted from a spreadsheet.
    Cells,
    /// A JSON object.
    Json,
    /// The judge's parameters in order.
    Arguments,
    /// A row of a table of examples.
    Table,
    /// Declarations, a call or an assertion.
    Code,
    /// What the judge prints for a test.
    JudgeOutput,
}
