//! Proves that a letter added to the answer leaves the right order.

use chalkstep::grid::Point;
use chalkstep::tiles::{Board, Indexed, Tiles, TilesStep};
use chalkstep::{Answer, Lesson};

use super::{Flaw, Setting, Suspect, is_single};
use crate::shapes::Evidence;
use crate::shapes::row::{NOBODY, letters};
use crate::source::returns;
use crate::store::Value;

const ANSWER_NAMES: &str = "ans res order sb";
/// More than an answer of 26 letters can take.
const MOST_WRITES: usize = 64;

pub fn read(arguments: &str) -> Option<Board> {
    let (rows, cols, lines): (usize, usize, Vec<String>) = serde_json::from_str(arguments).ok()?;
    Board::new(&lines).ok().filter(|board| board.size() == Some((rows, cols)))
}

/// Each letter with the step that added it, if the variable only ever grows by one at its end.
fn additions(evidence: Evidence) -> Option<Vec<(u32, u8)>> {
    let recording = evidence.recording;
    let mut states = recording.values(evidence.samples[0].binding.home);
    if let Some(&(_, list @ Value::Object(object))) = states.last() {
        let changes = recording.objects.changes(object, u32::MAX).iter().take(MOST_WRITES);
        states.extend(changes.map(|change| (change.step, list)));
    }
    (states.len() < MOST_WRITES).then_some(())?;
    let (mut held, mut added) = (Vec::new(), Vec::new());
    for (step, value) in states {
        let mut now = letters(recording, value, step);
        now.retain(|&letter| letter != NOBODY);
        match now.strip_prefix(held.as_slice()) {
            Some([]) => {}
            Some(&[letter]) if letter.is_ascii_uppercase() => added.push((step, letter)),
            _ if now == b"IMPOSSIBLE" => break,
            _ => return None,
        }
        held = now;
    }
    Some(added)
}

impl Setting for Board {
    fn answer(&self) -> Answer {
        Tiles::solve(self)
    }

    fn flaw(&self, suspect: &Suspect) -> Option<(u32, Flaw)> {
        let spelled = |added: &[(u32, u8)]| added.iter().map(|it| it.1 as char).collect::<String>();
        // The list of the board's letters may spell the same, so the code must also return it.
        let candidate = |(evidence, _): (Evidence, _)| {
            let added = additions(evidence).filter(|it| !it.is_empty() && is_single(evidence))?;
            let is_returned = returns(&suspect.recording.head.code, evidence.name());
            let is_named = evidence.is_named(ANSWER_NAMES);
            let is_answer = match suspect.returned {
                Some("IMPOSSIBLE") | None => is_returned && is_named,
                Some(answer) => spelled(&added) == answer && (is_returned || is_named),
            };
            is_answer.then(|| (suspect.recording.name_of(&evidence.samples[0].binding), added))
        };
        let (variable, added) =
            suspect.variables(self).filter_map(candidate).max_by_key(|it| it.1[0].0)?;

        let removed =
            |step| if let TilesStep::Removed { letter, .. } = step { Some(letter) } else { None };
        let right: Vec<char> = Indexed::new(self.clone()).filter_map(removed).collect();
        let nth = (0..added.len()).find(|&nth| right.get(nth) != Some(&(added[nth].1 as char)))?;
        let (step, found) = added[nth];
        let cells = self.grid().cells().iter().enumerate().filter(|cell| *cell.1 == found);
        let cells = cells.map(|cell| self.grid().point(cell.0)).collect();
        let (before, due) = (spelled(&added[..nth]), right.get(nth).copied());
        Some((step, Flaw::Letter { variable, before, found: found as char, due, cells }))
    }

    fn size(&self) -> Option<(usize, usize)> {
        Some((self.grid().rows(), self.grid().cols()))
    }

    fn explains(&self, at: Point, letter: Option<u8>, _: &[i32]) -> bool {
        self.grid()
            .get(at)
            .is_some_and(|cell| letter.map_or(cell.is_ascii_uppercase(), |it| it == cell))
    }
}
