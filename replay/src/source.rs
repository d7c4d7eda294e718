//! What the code's own words suggest about a variable, in any of the four languages.

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_word(character)).filter(|word| !word.is_empty())
}

/// Whether the name holds one of the space-separated `hints`. One of up to two letters must be all of it.
pub fn suggests(name: &str, hints: &str) -> bool {
    let name = name.to_lowercase();
    hints.split(' ').any(|hint| if hint.len() > 2 { name.contains(hint) } else { name == hint })
}

/// Whether some `return` mentions the name, and takes nothing away.
pub fn returns(code: &str, name: &str) -> bool {
    let mut returned = code.lines().filter_map(|line| line.rsplit_once("return"));
    returned
        .any(|(_, rest)| !rest.replace("->", "").contains('-') && words(rest).any(|it| it == name))
}

/// Whether some line sets two of the variable's items against each other, as in `a[i] - a[j]`.
pub fn relates(code: &str, name: &str, operator: &str) -> bool {
    let (own, other) = (format!("{name}["), format!("]{operator}{name}["));
    let relates =
        |line: String| line.split_once(&other).is_some_and(|(left, _)| left.contains(&own));
    code.lines().map(|line| line.replace(' ', "")).any(relates)
}

/// `grid[row][col]` as the code writes it, on a line counted from 1.
pub struct Lookup {
    pub line: u32,
    pub grid: String,
    pub row: String,
    pub col: String,
}

pub fn lookups(code: &str) -> Vec<Lookup> {
    let mut found = Vec::new();
    for (text, line) in code.lines().zip(1..) {
        let parts: Vec<_> = text.split('[').collect();
        for three in parts.windows(3) {
            let grid = three[0].rsplit(|character| !is_word(character)).next();
            let (row, col) = (three[1].strip_suffix(']'), three[2].split_once(']'));
            if let (Some(grid), Some(row), Some((col, _))) = (grid, row, col) {
                let [grid, row, col] = [grid, row, col].map(|word| word.trim().to_owned());
                found.push(Lookup { line, grid, row, col });
            }
        }
    }
    found
}
