//! An arrangement of the cast: letters or indexes seat by seat, or each person's seat.

use super::{Evidence, Offer, Shape};
use crate::store::{Kind, Recording, Value};

/// Stands for an empty seat in a line.
pub const NOBODY: u8 = b' ';
/// An array may be this much longer than the cast.
const SPARE: usize = 4;

/// Reads arrangements of one cast, in the order in which the code lists it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub recording: &'a Recording,
    pub cast: &'a [u8],
    pub base: i32,
}

/// The letters that a text or a list of characters holds; any other item is [`NOBODY`].
pub fn letters(recording: &Recording, value: Value, step: u32) -> Vec<u8> {
    let items = recording.items(value, step);
    let listed = items.iter().map(|&item| recording.letter(item).unwrap_or(NOBODY));
    let all = recording.text(value).unwrap_or_default().bytes().chain(listed);
    all.take(64).map(|it| if it == 0 { NOBODY } else { it }).collect()
}

impl Reader<'_> {
    fn index(self, value: Value) -> Option<usize> {
        usize::try_from(value.int()?.checked_sub(self.base)?)
            .ok()
            .filter(|&it| it < self.cast.len())
    }

    /// Each person with the value that a list or a map holds for them.
    fn by_person(self, value: Value, step: u32) -> Vec<(u8, Value)> {
        let items = self.recording.items(value, step);
        if self.recording.kind(value) != Some(Kind::Map) {
            return self.cast.iter().copied().zip(items.iter().copied()).collect();
        }
        let person = |key| self.recording.letter(key).filter(|it| self.cast.contains(it));
        items.chunks_exact(2).take(64).filter_map(|it| Some((person(it[0])?, it[1]))).collect()
    }

    /// Who stands in each seat. Someone who is named twice keeps the first.
    pub fn line(self, shape: Shape, value: Value, step: u32) -> Vec<u8> {
        let mut line = letters(self.recording, value, step);
        if shape == Shape::Seats {
            line = vec![NOBODY; self.cast.len()];
            for (person, seat) in self.by_person(value, step).into_iter().rev() {
                self.index(seat).into_iter().for_each(|seat| line[seat] = person);
            }
        } else {
            for (seat, &item) in line.iter_mut().zip(self.recording.items(value, step).iter()) {
                *seat = self.index(item).map_or(*seat, |person| self.cast[person]);
            }
        }
        line.truncate(self.cast.len());
        let is_first =
            |seat: usize| self.cast.contains(&line[seat]) && !line[..seat].contains(&line[seat]);
        (0..line.len()).map(|seat| if is_first(seat) { line[seat] } else { NOBODY }).collect()
    }

    pub fn is_full(self, line: &[u8]) -> bool {
        line.len() == self.cast.len() && !line.contains(&NOBODY)
    }

    pub fn chosen(self, value: Value, step: u32) -> Vec<u8> {
        let is_set = |it: &(u8, Value)| matches!(it.1, Value::Bool(true) | Value::Int(1));
        self.by_person(value, step).into_iter().filter(is_set).map(|it| it.0).collect()
    }
}

/// Gives the number that the variable counts people or seats from.
pub fn guess(evidence: Evidence, offers: &mut Vec<Offer>) -> i32 {
    let Evidence { recording, setting, samples } = evidence;
    let cast = setting.cast();
    let held = |at: usize| recording.items(samples[at].value(), samples[at].step);
    let is_map = evidence.is_kind(Kind::Map);
    let longest = (0..samples.len()).map(|at| held(at).len()).max().unwrap_or(0);
    if cast.is_empty()
        || longest > (cast.len() + SPARE) * (1 + usize::from(is_map))
        || evidence.is_kind(Kind::Set)
    {
        return 0;
    }
    let width = 1 + usize::from(is_map);
    let values = (0..samples.len())
        .flat_map(|at| held(at).iter().skip(width - 1).step_by(width).copied().collect::<Vec<_>>());
    let values: Vec<_> = values.collect();
    let is_flag = |it: &Value| matches!(it, Value::Bool(_) | Value::Int(0 | 1));
    if longest >= cast.len() && values.iter().all(is_flag) {
        offers.push((Shape::Chosen, evidence.varies()));
        return 0;
    }
    let spelled: Vec<_> =
        samples.iter().map(|it| letters(recording, it.value(), it.step)).collect();
    let is_cast = |it: &Vec<u8>| it.iter().all(|letter| *letter == NOBODY || cast.contains(letter));
    let names = |it: &Vec<u8>| it.iter().filter(|&&letter| letter != NOBODY).count();
    if !is_map && spelled.iter().all(is_cast) && spelled.iter().any(|it| names(it) > 1) {
        // Those who still wait get fewer as the search goes deeper.
        let depth = |&at: &usize| recording.calls.frame(samples[at].binding.frame).depth;
        let ends = [(0..samples.len()).min_by_key(depth), (0..samples.len()).max_by_key(depth)];
        let [shallow, deep] =
            ends.map(|at| at.map(|at| (depth(&at), names(&spelled[at]))).unwrap_or_default());
        let is_rest = evidence.is_named("rest remain left unused waiting")
            || deep.0 > shallow.0 && deep.1 < shallow.1;
        offers.push((Shape::Row, evidence.varies() && !is_rest));
        return 0;
    }
    let base = i32::from(values.contains(&Value::Int(cast.len() as i32)));
    let reader = Reader { recording, cast, base };
    let is_small = |it: &Value| it.int().is_some_and(|it| (-1..=cast.len() as i32).contains(&it));
    if values.is_empty() || !values.iter().all(is_small) {
        return 0;
    }
    let shape = if is_map
        || evidence.is_named("pos seat loc where idx index")
        || evidence.is_related_by("-")
    {
        Shape::Seats
    } else {
        Shape::Row
    };
    let is_full = samples.iter().any(|it| reader.is_full(&reader.line(shape, it.value(), it.step)));
    // A map that only ever fills up numbers the cast.
    let changes = |object| recording.objects.changes(object, u32::MAX).len();
    let is_rewritten = samples.iter().any(|it| {
        it.value() != samples[0].value()
            || it.value().object().is_some_and(|it| changes(it) > cast.len())
    });
    offers.push((shape, is_full && is_rewritten));
    offers.extend(
        (!is_map).then_some((if shape == Shape::Row { Shape::Seats } else { Shape::Row }, false)),
    );
    base
}
