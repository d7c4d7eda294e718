//! What the lines above say of a line outside all brackets: its columns' roles, and whether it is
//! one of some bare rows.

use super::clean::Span;
use super::terms::Term;
use super::tree::{Run, Spacing, Value};
use super::{Role, Shape};

#[derive(Default)]
pub(super) struct Table {
    /// The roles that a header gives its columns.
    columns: Vec<Option<Role>>,
    /// The line above is like a bare row.
    follows_row: bool,
}

impl Table {
    /// Whether `line` is a bare row among lists. One line of one or two values may be arguments.
    pub fn is_stray_row(&mut self, shape: &Shape, terms: &[Term], mut line: Run) -> bool {
        let text = line.tree.slice(line.span());
        let is_row = text.bytes().all(|byte| !byte.is_ascii_lowercase() && byte.is_ascii())
            && text.bytes().any(|byte| byte.is_ascii_alphanumeric())
            && !line.only().is_some_and(Value::is_numeric)
            && (shape.is_row)(line)
            && line.all(Value::is_atom);
        let is_values = terms.len() < 3 && terms.iter().all(|term| shape.is_literal(term));
        let follows_row = std::mem::replace(&mut self.follows_row, is_row);
        is_row && (follows_row || !is_values)
    }

    /// Notes a header, or names a row's terms by it. Gives the cell that an empty one has moved.
    pub fn name_cells(&mut self, shape: &Shape, terms: &mut [Term]) -> Option<Span> {
        if terms.iter().any(|term| !term.name.is_empty()) {
            return None;
        }
        let column = self.columns.iter().position(|&role| role == Some(Role::Data));
        let list = terms.iter().position(|term| term.value.is_group());
        let mut spacings = terms[1..].iter().map(|term| (term.first.spacing(), term.span));
        if list.is_none() {
            let roles: Vec<_> = terms.iter().map(|term| shape.role(term.value.text())).collect();
            let is_header =
                spacings.all(|cell| cell.0.has(Spacing::CELL)) || !roles.contains(&None);
            if is_header && roles.len() > 1 && roles.contains(&Some(Role::Data)) {
                self.columns = roles;
            }
        } else if column == list && self.columns.len() == terms.len() {
            terms.iter_mut().zip(&self.columns).for_each(|(term, &role)| term.role = role);
        } else if self.columns.len() > terms.len() && !shape.after.is_empty() {
            return spacings.find(|cell| cell.0.tabs.max(cell.0.cuts) > 1).map(|cell| cell.1);
        }
        None
    }
}
