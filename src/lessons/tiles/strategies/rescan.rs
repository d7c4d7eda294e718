//! The plain strategy: forget everything and scan again.

use super::scan::{Memory, Scan};
use crate::tiles::in_play::InPlay;

/// Casts rays from every tile in every round. O(k²·m·n) for k pairs on m×n cells.
///
/// ```
/// use chalkstep::tiles::{Board, Rescan, TilesStep};
///
/// let board = Board::new(&["ABBA", "CC.."])?;
/// let removed = Rescan::new(board).filter_map(|step| match step {
///     TilesStep::Removed { letter, .. } => Some(letter),
///     _ => None,
/// });
/// assert_eq!(removed.collect::<String>(), "BAC");
/// # Ok::<(), chalkstep::Error>(())
/// ```
pub type Rescan = Scan<Forget>;

#[derive(Clone, Default)]
pub struct Forget;

impl Memory for Forget {
    fn new_round(&mut self, board: &mut InPlay) {
        board.free.clear();
    }
}
