//! Writes a problem's parameters as declarations in a programming language.

use super::clean::clean;

/// A way to write a problem down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// What the text box shows: bare rows.
    Plain,
    /// One JSON object.
    Json,
    /// Java declarations.
    Java,
    /// C++ declarations.
    Cpp,
    /// Python assignments.
    Python,
    /// JavaScript declarations.
    JavaScript,
}

/// One parameter's value. Strings hold nothing that needs an escape.
pub(crate) enum Literal<'a> {
    Number(usize),
    Text(&'a str),
    Texts(&'a [String]),
    /// Rows of numbers, each already joined by commas.
    Rows(&'a [String]),
    /// Rows of two strings and a number, each already quoted and joined.
    Records(&'a [String]),
}

/// `text` as a string of any syntax, with an escape for what the reader would take for HTML.
pub(crate) fn quoted(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('<', "\\u003c");
    format!("\"{}\"", if text.contains(';') { text.replace('&', "\\u0026") } else { text })
}

/// Whether `text` reads back as it is once it is [`quoted`].
pub(crate) fn is_quotable(text: &str) -> bool {
    !text.starts_with(['[', '{'])
        && !text.contains(|c: char| c == '"' || c.is_control())
        && clean(&quoted(text)).is_ok_and(|read| read[1..read.len() - 1] == *text)
}

/// The parameters in `syntax`; `Plain` gives Python's form, which has the least around it.
pub(crate) fn declarations(parameters: &[(&str, Literal)], syntax: Syntax) -> String {
    let has_types = matches!(syntax, Syntax::Java | Syntax::Cpp);
    let (open, close) = if has_types { ("{", "}") } else { ("[", "]") };
    let indent = if syntax == Syntax::Json { "\n  " } else { "\n" };
    let list = |items: &[String], before: &str, after: &str| {
        let mut out = open.to_owned();
        for (index, item) in items.iter().enumerate() {
            out.extend([if index == 0 { "" } else { "," }, "\n    ", before, item, after]);
        }
        out.extend([if items.is_empty() { "" } else { indent }, close]);
        out
    };
    let mut out = String::new();
    for (index, (name, literal)) in parameters.iter().enumerate() {
        let (java, cpp, value) = match literal {
            Literal::Number(number) => ("int ", "int ", number.to_string()),
            Literal::Text(text) => ("String ", "string ", format!("\"{text}\"")),
            Literal::Texts(texts) => ("String[] ", "vector<string> ", list(texts, "\"", "\"")),
            Literal::Rows(rows) => ("int[][] ", "vector<vector<int>> ", list(rows, open, close)),
            Literal::Records(rows) => {
                ("Object[][] ", "vector<tuple<string, string, int>> ", list(rows, open, close))
            }
        };
        let (before, sign, after) = match syntax {
            Syntax::Json => (if index == 0 { "{\n  \"" } else { ",\n  \"" }, "\": ", ""),
            Syntax::Java => (java, " = ", ";\n"),
            Syntax::Cpp => (cpp, " = ", ";\n"),
            Syntax::JavaScript => ("const ", " = ", ";\n"),
            Syntax::Plain | Syntax::Python => ("", " = ", "\n"),
        };
        out.extend([before, name, sign, &value, after]);
    }
    if syntax == Syntax::Json {
        out.push_str("\n}");
    }
    out.truncate(out.trim_ascii_end().len());
    out
}
