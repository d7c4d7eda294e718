//! Values of eight bytes, and the texts that they share.

use std::rc::Rc;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i32),
    /// Any other number, by its digits.
    Figure(u32),
    Text(u32),
    /// What the recorder could only name.
    Other(u32),
    Object(u32),
}

impl Value {
    pub fn int(self) -> Option<i32> {
        if let Self::Int(number) = self { Some(number) } else { None }
    }

    pub fn object(self) -> Option<u32> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }
}

/// Each distinct text once, numbered in the order of first use.
#[derive(Default)]
pub struct Texts {
    all: Vec<Rc<str>>,
    ids: FxHashMap<Rc<str>, u32>,
}

impl Texts {
    pub fn id(&mut self, text: &str) -> u32 {
        self.ids.get(text).copied().unwrap_or_else(|| {
            let id = self.all.len() as u32;
            let text: Rc<str> = text.into();
            self.all.push(text.clone());
            self.ids.insert(text, id);
            id
        })
    }

    pub fn get(&self, id: u32) -> &str {
        &self.all[id as usize]
    }
}
