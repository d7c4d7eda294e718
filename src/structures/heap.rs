//! A binary min-heap: an array in which no entry is smaller than its parent, at `(i - 1) / 2`.

use crate::views::{Contents, Item, ROWS, View};

/// Up to five levels, a view holds the whole tree; past that, three and the way of the latest sift.
const WHOLE: usize = 31;
const TOP: usize = 7;

/// Gives its entries back smallest first. Push and pop are O(log n).
#[derive(Clone)]
pub struct MinHeap<T> {
    slots: Vec<T>,
    /// Where the latest sift came to rest, and what was popped before it if it went down.
    latest: (usize, Option<T>),
}

impl<T> Default for MinHeap<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), latest: (0, None) }
    }
}

impl<T: Copy + Ord> MinHeap<T> {
    /// The array.
    #[inline]
    pub fn slots(&self) -> &[T] {
        &self.slots
    }

    /// Adds `entry` at the end, and sifts it up past every larger parent.
    #[inline]
    pub fn push(&mut self, entry: T) {
        let mut at = self.slots.len();
        self.slots.push(entry);
        let slots = self.slots.as_mut_slice();
        while at > 0 && entry < slots[(at - 1) / 2] {
            slots[at] = slots[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        slots[at] = entry;
        self.latest = (at, None);
    }

    /// Takes the root. The last entry takes its place, and sifts down past every smaller child.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = self.slots.pop()?;
        let slots = self.slots.as_mut_slice();
        let Some(&smallest) = slots.first() else {
            self.latest = (0, Some(last));
            return Some(last);
        };
        let (mut at, mut child) = (0, 1);
        while child < slots.len() {
            if child + 1 < slots.len() {
                child += usize::from(slots[child + 1] < slots[child]);
            }
            if last <= slots[child] {
                break;
            }
            slots[at] = slots[child];
            (at, child) = (child, 2 * child + 1);
        }
        slots[at] = last;
        self.latest = (at, Some(smallest));
        Some(smallest)
    }

    /// The next few entries to be popped, in order. The k smallest lie in the first k levels.
    pub fn smallest(&self) -> impl Iterator<Item = T> + use<T> {
        let slots = self.slots[..self.slots.len().min((1 << ROWS) - 1)].to_vec();
        let mut top = Self { slots, latest: (0, None) };
        std::iter::from_fn(move || top.pop()).take(ROWS)
    }

    /// The slots that the latest sift went through, from its start to where it came to rest.
    fn sift(&self) -> Vec<usize> {
        let up =
            |slot| std::iter::successors(Some(slot), |slot: &usize| Some(slot.checked_sub(1)? / 2));
        match (self.latest, self.slots.len().checked_sub(1)) {
            (_, None) => Vec::new(),
            ((rest, None), Some(last)) => up(last).take_while(|&slot| slot >= rest).collect(),
            ((rest, Some(_)), _) => up(rest).collect::<Vec<_>>().into_iter().rev().collect(),
        }
    }

    /// The heap, with `item` to say what each entry is. `has_moved` if the last step pushed or popped.
    pub fn view(&self, id: &'static str, has_moved: bool, item: &dyn Fn(T) -> Item) -> View {
        let sift = if has_moved { self.sift() } else { Vec::new() };
        let length = self.slots.len();
        let mut shown: Vec<usize> = (0..if length <= WHOLE { length } else { TOP }).collect();
        // Each slot above the deepest on the way, with its twin: what a sift compares.
        let mut slot = sift.iter().copied().max().unwrap_or(0);
        let top = shown.len();
        while slot >= top && slot > 0 {
            let left = slot - 1 + slot % 2;
            shown.splice(top..top, left..length.min(left + 2));
            slot = (slot - 1) / 2;
        }
        let numbered = |slot: usize| {
            item(self.slots[slot]).number(slot as u32).current(sift.last() == Some(&slot))
        };
        let contents = Contents::Heap {
            slots: shown.into_iter().map(numbered).collect(),
            smallest: self.smallest().map(item).collect(),
            sift: sift.iter().map(|&slot| slot as u32).collect(),
            popped: self.latest.1.filter(|_| has_moved).map(item),
        };
        View::new(id, contents).out_of(length)
    }
}
