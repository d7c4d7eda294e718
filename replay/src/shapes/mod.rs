//! Guesses what a variable stands for, from its values over the run and from its name.

pub mod forest;
pub mod grid;
pub mod lists;
pub mod places;
pub mod row;

use serde::{Deserialize, Serialize};

use crate::lessons::Setting;
use crate::source::{relates, suggests};
use crate::store::{Kind, Recording};
use crate::survey::Sample;

const REGION_NAMES: &str =
    "group region area label comp color colour zone section sector island cluster";

/// How a variable is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// As its value alone.
    Plain,
    /// A grid that marks cells.
    Visited,
    /// A grid that numbers each cell's region.
    Regions,
    /// A grid of any other numbers.
    Numbers,
    /// The changing board.
    Board,
    /// Coordinates, with the row first.
    Marks,
    /// Coordinates, with the column first.
    Swapped,
    /// Each node's parent.
    Forest,
    /// A binary heap in its array.
    Heap,
    /// Who stands in each seat.
    Row,
    /// Each person's seat.
    Seats,
    /// Who has been placed.
    Chosen,
}

/// What is looked at in order to guess.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub recording: &'a Recording,
    pub setting: &'a dyn Setting,
    pub samples: &'a [Sample],
}

impl Evidence<'_> {
    pub fn name(&self) -> &str {
        self.recording.texts.get(self.samples[0].binding.key.1)
    }

    pub fn is_named(&self, hints: &str) -> bool {
        suggests(self.name(), hints)
    }

    pub fn is_related_by(&self, operator: &str) -> bool {
        relates(&self.recording.head.code, self.name(), operator)
    }

    /// Whether its name says that it numbers regions, or the code asks if two of its cells differ.
    pub fn means_regions(&self) -> bool {
        // Distances are compared by size too, so that counts only for a grid of visits.
        let is_ordered = self.is_named("visit") && self.is_related_by("<");
        self.is_named(REGION_NAMES)
            || self.is_related_by("!=")
            || self.is_related_by("!==")
            || is_ordered
    }

    fn is_field_of(&self, hints: &str) -> bool {
        let binding = self.samples[0].binding;
        binding.owner.is_some() && suggests(self.recording.texts.get(binding.key.0), hints)
    }

    /// Whether it is seen with two different values.
    pub fn varies(&self) -> bool {
        let (first, last) = (self.samples[0], self.samples[self.samples.len() - 1]);
        self.samples.iter().any(|sample| sample.value() != first.value())
            || self.recording.changed_at(last.value(), last.step, 2000) > first.step
    }

    fn is_kind(&self, kind: Kind) -> bool {
        self.samples.iter().any(|sample| self.recording.kind(sample.value()) == Some(kind))
    }
}

/// A way of drawing that suits a variable, and whether it is also likely to be meant.
pub type Offer = (Shape, bool);

#[derive(Clone)]
pub struct Guess {
    pub shape: Shape,
    /// Every shape that it can be drawn as.
    pub choices: Vec<Shape>,
    pub grid: Option<grid::Form>,
    pub places: Option<places::Form>,
    /// The number of the first person or seat.
    pub base: i32,
}

impl Guess {
    pub fn of(evidence: Evidence) -> Self {
        let mut offers = Vec::new();
        let grid = grid::guess(evidence, &mut offers);
        let base = row::guess(evidence, &mut offers);
        let is_heap = evidence.is_kind(Kind::Heap)
            || evidence.is_named("heap pq")
            || evidence.is_field_of("heap priority pq");
        let may_be_heap = is_heap || evidence.setting.size().is_some() && evidence.varies();
        let is_array = evidence.is_kind(Kind::Heap) || evidence.is_kind(Kind::List);
        if may_be_heap && is_array && grid.is_none_or(|form| form.is_flat) {
            offers.push((Shape::Heap, is_heap));
        }
        forest::guess(evidence, &mut offers);
        let places = places::guess(evidence, &mut offers);
        let shape = offers.iter().find(|offer| offer.1).map_or(Shape::Plain, |offer| offer.0);
        let choices =
            [Shape::Plain].into_iter().chain(offers.iter().map(|offer| offer.0)).collect();
        Self { shape, choices, grid, places, base }
    }
}
