//! A board in play: the rules that every strategy shares.

use std::collections::VecDeque;
use std::rc::Rc;

use super::board::Letters;
use super::{Blocked, Board, EMPTY, Match, Ray, TilesSnapshot, TilesStep, WALL};
use crate::Answer;
use crate::grid::Point;

/// More rays than this add nothing to the picture.
const RAYS_SHOWN: usize = 200;

/// The board with some pairs gone. Only the letters change, so a clone is tiny.
#[derive(Clone, Debug)]
pub struct InPlay {
    /// The board as it began.
    pub(crate) dealt: Rc<Board>,
    pub(crate) left: Letters,
    pub(crate) order: String,
    /// Pairs found free and not yet removed.
    pub(crate) free: Vec<Match>,
    /// Cells looked at.
    pub(crate) looks: u64,
    pub(crate) active: Option<Point>,
    rays: VecDeque<Ray>,
    ended: bool,
}

impl InPlay {
    pub(crate) fn new(board: Rc<Board>) -> Self {
        Self {
            left: board.letters(),
            dealt: board,
            order: String::new(),
            free: Vec::new(),
            looks: 0,
            active: None,
            rays: VecDeque::new(),
            ended: false,
        }
    }

    /// The wall or remaining tile that `cell` holds.
    #[inline]
    fn occupant(&self, cell: u8) -> Option<char> {
        let symbol = char::from(cell);
        (cell != EMPTY && (cell == WALL || self.left.contains(symbol))).then_some(symbol)
    }

    /// The next remaining tile in reading order, from `next_cell` on.
    pub(crate) fn next_tile(&mut self, next_cell: &mut usize) -> Option<(char, Point)> {
        let ahead = &self.dealt.grid().cells()[*next_cell..];
        let found = ahead.iter().position(|&cell| cell != WALL && self.occupant(cell).is_some());
        let passed = found.map_or(ahead.len(), |offset| offset + 1);
        self.looks += passed as u64;
        *next_cell += passed;
        found.map(|offset| (char::from(ahead[offset]), self.dealt.grid().point(*next_cell - 1)))
    }

    /// The next pair whose second tile lies from `next_cell` on.
    pub(crate) fn locate(&mut self, next_cell: &mut usize) -> Option<(char, [Point; 2])> {
        loop {
            let (letter, at) = self.next_tile(next_cell)?;
            let pair = self.dealt.pair(letter);
            if at == pair[1] {
                return Some((letter, pair));
            }
        }
    }

    /// Goes from `corner` along `direction`, for at most `reach` cells, until something is in the
    /// way. `None` if all of them are empty.
    pub(crate) fn cast(
        &mut self,
        from: Point,
        corner: Point,
        direction: Point,
        reach: u32,
    ) -> Option<Ray> {
        let mut end = corner;
        for _ in 0..reach {
            end = end + direction;
            let Some(cell) = self.dealt.grid().get(end) else {
                return Some(Ray { from, corner, end, by: None });
            };
            self.looks += 1;
            if let by @ Some(_) = self.occupant(cell) {
                return Some(Ray { from, corner, end, by });
            }
        }
        None
    }

    /// Follows one of the pair's paths, the one that turns at `corner`, as far as it is open.
    pub(crate) fn follow(&mut self, letter: char, corner: Point) -> Ray {
        let [from, to] = self.dealt.pair(letter);
        let reach = from.row.abs_diff(corner.row) + from.col.abs_diff(corner.col);
        self.cast(from, from, from.towards(corner), reach)
            .or_else(|| self.cast(from, corner, corner.towards(to), u32::MAX))
            .unwrap_or(Ray { from, corner, end: to, by: Some(letter) })
    }

    /// The pair's path if it can go, or else what blocks it.
    pub(crate) fn test(&mut self, letter: char) -> Result<Match, Blocked> {
        let corners = self.dealt.corners(letter);
        let rays: Vec<Ray> = corners.map(|corner| self.follow(letter, corner)).collect();
        match rays.iter().find(|ray| ray.by == Some(letter)) {
            Some(ray) => Ok(Match { letter, path: ray.path() }),
            None => Err(Blocked { letter, rays }),
        }
    }

    /// For each of the pair's paths, the way to its first wall: what blocks it whatever else goes.
    pub(crate) fn walls(&self, letter: char) -> Vec<Option<Ray>> {
        let mut bare = Self { left: Letters::default(), ..Self::new(Rc::clone(&self.dealt)) };
        bare.left.insert(letter);
        let rays = self.dealt.corners(letter).map(|corner| bare.follow(letter, corner));
        rays.map(|ray| (ray.by != Some(letter)).then_some(ray)).collect()
    }

    /// Starts searching from another tile, or from none.
    pub(crate) fn turn_to(&mut self, tile: Option<Point>) {
        self.active = tile;
        self.rays.clear();
    }

    /// Records how a ray from `letter` ended.
    pub(crate) fn land(&mut self, letter: char, ray: Ray) -> TilesStep {
        if ray.by == Some(letter) {
            return self.found(letter, ray.path());
        }
        if self.rays.len() == RAYS_SHOWN {
            self.rays.pop_front();
        }
        self.rays.push_back(ray);
        TilesStep::RayBlocked { letter, ray }
    }

    pub(crate) fn found(&mut self, letter: char, path: Vec<Point>) -> TilesStep {
        if let Err(place) = self.free.binary_search_by_key(&letter, |known| known.letter) {
            self.free.insert(place, Match { letter, path: path.clone() });
        }
        TilesStep::PairFound { letter, path }
    }

    /// Opens the next round, or ends the run on an empty board.
    pub(crate) fn begin_round(&mut self) -> TilesStep {
        self.turn_to(None);
        let left = self.left.iter().count() as u32;
        self.ended = left == 0;
        if self.ended {
            return TilesStep::Cleared { order: self.order.clone() };
        }
        TilesStep::Round { number: self.order.len() as u32 + 1, left }
    }

    /// Removes the chosen free pair, or ends the run if there is none.
    pub(crate) fn end_round(&mut self, choice: Option<char>) -> TilesStep {
        self.turn_to(None);
        let among = self.free.iter().map(|known| known.letter).collect();
        let Some(index) = self.free.iter().position(|known| Some(known.letter) == choice) else {
            self.ended = true;
            return TilesStep::Stuck { left: self.left.iter().count() as u32 };
        };
        let Match { letter, path } = self.free.remove(index);
        self.take(letter);
        TilesStep::Removed { letter, path, among }
    }

    pub(crate) fn take(&mut self, letter: char) {
        self.left.remove(letter);
        self.order.push(letter);
    }

    pub(crate) fn smallest_free(&self) -> Option<char> {
        self.free.first().map(|known| known.letter)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn answer(&self) -> Option<Answer> {
        self.ended.then(|| super::answer_for(&self.order, self.left.first().is_none()))
    }

    pub(crate) fn scope(&self) -> Vec<u32> {
        vec![self.order.len() as u32]
    }

    /// What blocks each remaining pair that cannot go.
    pub(crate) fn blocked(&self) -> Vec<Blocked> {
        let mut scratch = self.clone();
        self.left.iter().filter_map(|letter| scratch.test(letter).err()).collect()
    }

    pub(crate) fn snapshot(&self) -> TilesSnapshot {
        TilesSnapshot {
            order: self.order.clone(),
            free: self.free.clone(),
            active: self.active,
            rays: self.rays.iter().copied().collect(),
            stuck: if self.ended { self.blocked() } else { Vec::new() },
            ..TilesSnapshot::default()
        }
    }
}

impl Ray {
    fn path(self) -> Vec<Point> {
        let mut path = vec![self.from, self.corner, self.end];
        path.dedup();
        path
    }
}
