//! A value as short text, in its own language's spelling.

use crate::store::{Kind, Recording, Value};

const DEEPEST: usize = 4;

/// `text`, or its start and an ellipsis if it has over `most` characters.
pub fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl Recording {
    pub fn spelled(&self, value: Value, step: u32, most: usize) -> String {
        let mut text = String::new();
        self.spell(value, step, (most, DEEPEST), &mut text);
        clipped(&text, most)
    }

    /// The JSON of a number, a text, a truth or null.
    pub fn json(&self, value: Value) -> Option<String> {
        Some(match value {
            Value::Null => "null".to_owned(),
            Value::Bool(truth) => truth.to_string(),
            Value::Int(number) => number.to_string(),
            Value::Figure(id) => self.texts.get(id).to_owned(),
            Value::Text(id) => serde_json::to_string(&clipped(self.texts.get(id), 2000)).ok()?,
            Value::Other(_) | Value::Object(_) => return None,
        })
    }

    fn spell(&self, value: Value, step: u32, (most, depth): (usize, usize), out: &mut String) {
        let is_python = self.head.language == "python";
        let object = match value {
            Value::Object(object) => self.objects.get(object),
            Value::Null if is_python => return *out += "None",
            Value::Bool(truth) if is_python => return *out += if truth { "True" } else { "False" },
            Value::Other(id) => return *out += &clipped(self.texts.get(id), most),
            _ => return *out += &self.json(value).unwrap_or_default(),
        };
        let (open, close) = match object.kind {
            Kind::Tuple => ('(', ')'),
            Kind::Set | Kind::Map | Kind::Record => ('{', '}'),
            Kind::List | Kind::Queue | Kind::Heap => ('[', ']'),
        };
        out.push(open);
        for (at, &item) in self.items(value, step).iter().enumerate() {
            let is_value = object.kind.has_keys() && at % 2 == 1;
            *out += if is_value {
                ": "
            } else if at > 0 {
                ", "
            } else {
                ""
            };
            if depth == 0 || out.chars().count() > most {
                out.push('…');
                break;
            }
            match self.text(item) {
                Some(field) if object.kind == Kind::Record && !is_value => {
                    *out += &clipped(field, most);
                }
                _ => self.spell(item, step, (most, depth - 1), out),
            }
        }
        out.push(close);
    }
}
