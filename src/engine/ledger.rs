//! A list that only grows and costs nothing to clone.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// An append-only list whose clones share their storage.
///
/// Strategies are deterministic, so every clone of one run appends the same items in the same
/// order. Each clone therefore keeps only how far it has got.
#[derive(Clone, Debug)]
pub(crate) struct Ledger<T> {
    items: Rc<RefCell<Vec<T>>>,
    len: usize,
}

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self { items: Rc::default(), len: 0 }
    }
}

impl<T: Copy> Ledger<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        let mut items = self.items.borrow_mut();
        if items.len() == self.len {
            items.push(item);
        }
        self.len += 1;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<T> {
        self.items().get(index).copied()
    }

    #[inline]
    pub fn items(&self) -> Ref<'_, [T]> {
        Ref::map(self.items.borrow(), |items| &items[..self.len])
    }
}
