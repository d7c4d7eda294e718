//! What a strategy holds, in shapes that can be drawn without knowing the lesson.
//!
//! A view is small at any input size: a long structure gives the part in use, and its `total`.

use serde::Serialize;

/// How many rows a table or a heap gives.
pub const ROWS: usize = 6;

/// Red, green and blue of the hues that tell regions or groups apart. None is the orange of what is
/// happening now, and names carry the same information.
pub const HUES: [[u8; 3]; 11] = [
    [118, 190, 240],
    [244, 218, 92],
    [240, 156, 190],
    [112, 210, 178],
    [184, 164, 246],
    [178, 218, 110],
    [244, 170, 148],
    [116, 214, 226],
    [222, 160, 232],
    [214, 188, 138],
    [150, 172, 238],
];

/// One structure at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// One of the lesson's [`VIEWS`](crate::Lesson::VIEWS).
    pub id: &'static str,
    /// How many entries the structure has.
    pub total: u32,
    /// Whether `contents` leaves some of them out.
    #[serde(rename = "isPartial")]
    pub is_partial: bool,
    /// Its kind and its entries.
    pub contents: Contents,
}

/// The kinds of view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Contents {
    /// Names in a row.
    List { items: Vec<Item> },
    /// Names in a row, the next to leave first.
    Queue { items: Vec<Item> },
    /// Numbered rows, each with a name and a value.
    Table { items: Vec<Item> },
    /// Numbered keys with their values.
    Map { items: Vec<Item> },
    /// A binary min-heap: the slots on show, numbered by their index; its smallest entries in
    /// order; the slots that the latest sift went through, from its start; and what that popped.
    Heap { slots: Vec<Item>, smallest: Vec<Item>, sift: Vec<u32>, popped: Option<Item> },
    /// Trees whose nodes point at their parents, and the nodes that the latest find climbed.
    Forest { nodes: Vec<ForestNode>, climb: Vec<u32> },
    /// Nodes and edges. A skipped edge is not known yet, and only holds its place in the layout.
    Graph {
        nodes: Vec<GraphNode>,
        edges: Vec<GraphEdge>,
        #[serde(rename = "isDirected")]
        is_directed: bool,
    },
    /// A search tree along the current path: every candidate at each depth, with what lies under
    /// it as its value. The current candidate is the parent of the next level.
    Tree { levels: Vec<Vec<Item>> },
    /// Results of `width` letters each, too many to send: ask
    /// [`Strategy::items`](crate::Strategy::items) for those in sight.
    Gallery { width: u32 },
    /// Labels on the input's own cells, which the lesson's picture draws.
    Layer,
}

/// What the algorithm has made of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Nothing yet.
    #[default]
    Undecided,
    /// It is free, taken or met.
    Accepted,
    /// It is blocked, needless or broken.
    Rejected,
    /// It is not even looked at.
    Skipped,
    /// It is kept for later.
    Remembered,
}

/// One entry of a view. Its texts are the same in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Item {
    /// What it is called.
    pub name: String,
    /// What tells it apart in every view and at every step, if its name does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Its hue, as an index that wraps round [`HUES`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hue: Option<u32>,
    /// What has become of it.
    pub status: Status,
    /// Whether the last step is about it.
    #[serde(rename = "isCurrent")]
    pub is_current: bool,
    /// Its place among its like, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// Its cost, size or count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u64>,
    /// The position of the step that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u32>,
}

/// A node of a forest. A root's value is the size of its tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ForestNode {
    /// The node.
    pub item: Item,
    /// Its parent, as an index into the view's nodes; its own for a root.
    pub parent: u32,
    /// How many nodes the view leaves out between the two, so that `parent` is only an ancestor.
    pub hidden: u32,
    /// The parent that the latest compression took it from.
    pub former: Option<u32>,
}

/// A node of a graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GraphNode {
    /// The node.
    pub item: Item,
    /// About where it belongs, across and down, in any unit. If all are 0, the edges decide.
    pub near: [f64; 2],
    /// Whether it is on the near side of the cut that the current edge crosses.
    #[serde(rename = "isInside")]
    pub is_inside: bool,
}

/// An edge's part in the decision on the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// None.
    Plain,
    /// It is on the loop that the current edge would close.
    Loop,
    /// It crosses the same cut, and has not come up yet.
    Across,
}

/// An edge of a graph. Its value is its weight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GraphEdge {
    /// The edge.
    pub item: Item,
    /// Its ends, as indexes into the view's nodes.
    pub ends: [u32; 2],
    /// Its part in the latest decision.
    pub role: Role,
}

impl View {
    /// A view of a whole structure.
    pub fn new(id: &'static str, contents: Contents) -> Self {
        let total = match &contents {
            Contents::List { items }
            | Contents::Queue { items }
            | Contents::Table { items }
            | Contents::Map { items }
            | Contents::Heap { slots: items, .. } => items.len(),
            Contents::Forest { nodes, .. } => nodes.len(),
            Contents::Graph { nodes, .. } => nodes.len(),
            Contents::Tree { levels } => levels.iter().map(Vec::len).sum(),
            Contents::Gallery { .. } | Contents::Layer => 0,
        };
        Self { id, total: total as u32, is_partial: false, contents }
    }

    /// A view of a whole list.
    pub fn list(id: &'static str, items: impl Iterator<Item = Item>) -> Self {
        Self::new(id, Contents::List { items: items.collect() })
    }

    /// Says that the structure has `total` entries, counting any that the view leaves out.
    #[must_use]
    pub fn out_of(self, total: usize) -> Self {
        Self { total: total as u32, is_partial: total as u32 > self.total, ..self }
    }
}

impl Item {
    /// An undecided entry.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Sets what tells it apart.
    #[must_use]
    pub fn key(self, key: String) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Sets its hue.
    #[must_use]
    pub fn hue(self, hue: u32) -> Self {
        Self { hue: Some(hue), ..self }
    }

    /// Sets what has become of it.
    #[must_use]
    pub fn status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// Sets whether the last step is about it.
    #[must_use]
    pub fn current(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }

    /// Sets its place among its like.
    #[must_use]
    pub fn number(self, number: u32) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Sets its cost, size or count.
    #[must_use]
    pub fn value(self, value: u64) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Sets the position of the step that made it.
    #[must_use]
    pub fn position(self, position: u32) -> Self {
        Self { position: Some(position), ..self }
    }
}
