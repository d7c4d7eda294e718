//! Which of a class's hand-ins count.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{HandIn, Homework};

/// Whether a hand-in counts. `of` is the index of the same student's that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the type's comment covers the fields")]
pub enum Standing {
    /// It is the student's result.
    Counts,
    /// It answers another homework.
    Foreign,
    /// It has the same picks.
    Repeated { of: usize },
    /// It was handed in early, and the student went on.
    Shorter { of: usize },
    /// It has other picks, and came later.
    Differs { of: usize },
}

/// An answer is final, so a student's first hand-in counts, or a later one that only adds to it.
pub fn standings(homework: Homework, hand_ins: &[HandIn]) -> Vec<Standing> {
    let mut counted = FxHashMap::<String, usize>::default();
    for (index, hand_in) in hand_ins.iter().enumerate().filter(|it| it.1.homework == homework) {
        let best = counted.entry(hand_in.name.key()).or_insert(index);
        let earlier = &hand_ins[*best].picks;
        if hand_in.picks.len() > earlier.len() && hand_in.picks.starts_with(earlier) {
            *best = index;
        }
    }
    let standing = |(index, hand_in): (usize, &HandIn)| {
        if hand_in.homework != homework {
            return Standing::Foreign;
        }
        let of = counted[&hand_in.name.key()];
        match &hand_ins[of].picks {
            _ if of == index => Standing::Counts,
            picks if *picks == hand_in.picks => Standing::Repeated { of },
            picks if picks.starts_with(&hand_in.picks) => Standing::Shorter { of },
            _ => Standing::Differs { of },
        }
    };
    hand_ins.iter().enumerate().map(standing).collect()
}
