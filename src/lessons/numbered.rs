//! The concepts that homework can set. A code names them by their place here, so only add at the end.

use super::photo::Photo;
use super::terrain::Terrain;
use super::tiles::Tiles;
use crate::homework::Topic;

pub(crate) const TOPICS: &[Topic] = &[
    Topic::of::<Tiles>("next-pair"),
    Topic::of::<Terrain>("queue"),
    Topic::of::<Terrain>("take-or-skip"),
    Topic::of::<Terrain>("next-ladder"),
    Topic::of::<Terrain>("cut"),
    Topic::of::<Terrain>("root"),
    Topic::of::<Terrain>("compression"),
    Topic::of::<Terrain>("heap"),
    Topic::of::<Photo>("conditions"),
    Topic::of::<Photo>("spared"),
    Topic::of::<Photo>("memo"),
    Topic::of::<Photo>("pivot"),
];
