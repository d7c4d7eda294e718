//! A binary min-heap: an array in which no entry is smaller than its parent, at `(i - 1) / 2`.

use crate::views::{Contents, Item, ROWS, View};

/// Five levels of the tree.
const SLOTS_SHOWN: usize = 31;

/// Gives its entries back smallest first. Push and pop are O(log n).
#[derive(Clone)]
pub struct MinHeap<T>(Vec<T>);

impl<T> Default for MinHeap<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + Ord> MinHeap<T> {
    /// The array.
    #[inline]
    pub fn slots(&self) -> &[T] {
        &self.0
    }

    /// Adds `entry` at the end, and sifts it up past every larger parent.
    #[inline]
    pub fn push(&mut self, entry: T) {
        let mut at = self.0.len();
        self.0.push(entry);
        let slots = self.0.as_mut_slice();
        while at > 0 && entry < slots[(at - 1) / 2] {
            slots[at] = slots[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        slots[at] = entry;
    }

    /// Takes the root. The last entry takes its place, and sifts down past every smaller child.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = self.0.pop()?;
        let slots = self.0.as_mut_slice();
        let Some(&smallest) = slots.first() else { return Some(last) };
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
        Some(smallest)
    }

    /// The next few entries to be popped, in order. The k smallest lie in the first k levels.
    pub fn smallest(&self) -> impl Iterator<Item = T> + use<T> {
        let mut top = Self(self.0[..self.0.len().min((1 << ROWS) - 1)].to_vec());
        std::iter::from_fn(move || top.pop()).take(ROWS)
    }

    /// The top of the heap, with `item` to say what each entry is.
    pub fn view(&self, id: &'static str, item: &dyn Fn(T) -> Item) -> View {
        let slots = self.0.iter().take(SLOTS_SHOWN).map(|&entry| item(entry)).collect();
        let ranked = |(rank, entry)| item(entry).number(rank);
        let smallest = (0..).zip(self.smallest()).map(ranked).collect();
        View::new(id, Contents::Heap { slots, smallest }).out_of(self.0.len())
    }
}
