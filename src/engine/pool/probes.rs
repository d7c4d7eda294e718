//! Questions on a structure, set and solved from its view alone, so that all which an answer
//! depends on is in the picture. Where equal entries leave a choice, every choice is right.

use serde::Serialize;

use crate::views::{Contents, ForestNode, Item, Role, Status, View};

/// A set is answered as a bit for each member.
const MOST_IN_A_SET: usize = 30;
/// Four levels, whose slots can be picked on a phone.
const HEAP_SIZES: std::ops::RangeInclusive<usize> = 4..=15;

/// What is asked. A view in it has lost whatever would give the answer away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Probe {
    /// Which of those `waiting` in a breadth-first queue can leave next? They are in the order of
    /// their names, with their distance as the value and their place as the number. A guess is an index.
    Queue { waiting: Vec<Item> },
    /// Which root does a find reach? It climbs `way`. A guess is a node's index.
    Root { forest: View, way: Vec<u32> },
    /// A find has climbed `way`. Which nodes does compression give a new parent? A guess has a bit
    /// for each.
    Compression { forest: View, way: Vec<u32> },
    /// Which edges have just one end inside? A guess has a bit for each.
    Cut { graph: View },
    /// The current entry has been pushed, or has taken the place of the `popped` root. In which slot
    /// does its sift end? `way` is the run's own.
    Sift { heap: View, popped: Option<Item>, way: Vec<u32> },
    /// A search abandons `prefix`, with these still `waiting`. A guess is how many orders it spares.
    Spared { prefix: String, waiting: String },
    /// Does the search, now at the second prefix, find the first one's memo entry? A guess is 1 or 0.
    /// `seats` has, for each prefix and each of those `waiting`, a bit for every seat left open.
    Memo { prefixes: [String; 2], waiting: String, seats: [Vec<u16>; 2] },
}

/// A question on a structure, with its answers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Posed {
    /// What is asked.
    pub probe: Probe,
    /// Every right guess, the run's own first.
    pub right: Vec<u32>,
    /// Whether it takes next to no thought.
    #[serde(skip)]
    pub is_plain: bool,
}

impl Posed {
    /// A question with one right guess.
    pub fn new(probe: Probe, right: u32, is_plain: bool) -> Self {
        Self { probe, right: vec![right], is_plain }
    }

    fn or_any_of(mut self, ties: impl IntoIterator<Item = u32>) -> Self {
        let own = self.right[0];
        self.right.extend(ties.into_iter().filter(|&tie| tie != own));
        self
    }
}

/// The view with this id, if the strategy holds it.
pub fn held(views: Vec<View>, id: &str) -> Option<View> {
    views.into_iter().find(|view| view.id == id)
}

fn bits(members: impl Iterator<Item = u32>) -> u32 {
    members.fold(0, |set, member| set | 1 << member)
}

/// Of a queue just before its front leaves. The order within one distance is an accident.
pub fn queue(view: View) -> Option<Posed> {
    let Contents::Queue { items } = view.contents else { return None };
    let nearest = items.first()?.value;
    if view.is_partial || items.len() < 3 || items.last()?.value == nearest {
        return None;
    }
    let mut waiting: Vec<Item> = Vec::new();
    for (place, item) in (0..).zip(items) {
        let at = waiting.partition_point(|other| other.name < item.name);
        waiting.insert(at, item.current(false).number(place));
    }
    let own = waiting.iter().position(|item| item.number == Some(0))? as u32;
    let ties: Vec<u32> =
        (0..).zip(&waiting).filter(|it| it.1.value == nearest).map(|it| it.0).collect();
    let is_plain = 2 * ties.len() > waiting.len();
    Some(Posed::new(Probe::Queue { waiting }, own, is_plain).or_any_of(ties))
}

/// A forest in which a find has just climbed, with only its start marked, and that climb.
fn climbed(mut forest: View) -> Option<(View, Vec<u32>, usize)> {
    let Contents::Forest { nodes, climb } = &mut forest.contents else { return None };
    let way = std::mem::take(climb);
    if way.len() < 2 || nodes.len() > MOST_IN_A_SET || nodes.iter().any(|node| node.hidden > 0) {
        return None;
    }
    let mut roots = 0;
    for (index, ForestNode { item, parent, .. }) in (0..).zip(nodes) {
        item.is_current = index == way[0];
        roots += usize::from(*parent == index);
    }
    Some((forest, way, roots))
}

/// Of a forest just after a find's climb.
pub fn root(forest: View) -> Option<Posed> {
    let (forest, way, roots) = climbed(forest)?;
    let (root, is_plain) = (*way.last()?, way.len() == 2);
    (roots > 1).then(|| Posed::new(Probe::Root { forest, way }, root, is_plain))
}

/// Of a forest just after a find's climb. The root's own child keeps its parent.
pub fn compression(forest: View) -> Option<Posed> {
    let (forest, way, _) = climbed(forest)?;
    let moved = bits(way[..way.len() - 2].iter().copied());
    Some(Posed::new(Probe::Compression { forest, way }, moved, false))
}

/// Of a graph just before an edge is taken, and the same once that edge's cut is marked.
pub fn cut(mut graph: View, marked: &View) -> Option<Posed> {
    let Contents::Graph { nodes, edges, .. } = &mut graph.contents else { return None };
    let Contents::Graph { nodes: sides, .. } = &marked.contents else { return None };
    let is_same = nodes.iter().map(|it| &it.item.name).eq(sides.iter().map(|it| &it.item.name));
    if !is_same || edges.len() > MOST_IN_A_SET {
        return None;
    }
    for (node, side) in nodes.iter_mut().zip(sides) {
        (node.is_inside, node.item.is_current) = (side.is_inside, false);
    }
    for edge in edges.iter_mut() {
        (edge.role, edge.item.is_current) = (Role::Plain, false);
    }
    let is_across = |&edge: &u32| {
        let [a, b] = edges[edge as usize].ends.map(|end| nodes[end as usize].is_inside);
        a != b
    };
    let across = bits((0..edges.len() as u32).filter(is_across));
    let is_telling = (1..edges.len()).contains(&(across.count_ones() as usize));
    let is_plain = nodes.iter().filter(|node| node.is_inside).count() == 1;
    is_telling.then(|| Posed::new(Probe::Cut { graph }, across, is_plain))
}

/// Of a heap just after a push or a pop, whose sift is taken back. Entries compare by value.
pub fn sift(mut heap: View) -> Option<Posed> {
    let Contents::Heap { slots, sift, popped, .. } = &mut heap.contents else { return None };
    let (way, popped) = (std::mem::take(sift), popped.take());
    if !HEAP_SIZES.contains(&(heap.total as usize)) {
        return None;
    }
    let (start, rest) = (*way.first()? as usize, *way.last()?);
    for pair in way.windows(2).rev() {
        slots.swap(pair[0] as usize, pair[1] as usize);
    }
    for (slot, item) in (0..).zip(slots.iter_mut()) {
        (item.number, item.status) = (Some(slot), Status::Undecided);
    }
    let ties = if popped.is_some() { rests_below(slots, 0) } else { rests_above(slots, start) };
    // Among equal entries a sift is all accident.
    let is_telling = ties.len() <= 2;
    let is_plain = ties.contains(&(start as u32));
    let posed = Posed::new(Probe::Sift { heap, popped, way }, rest, is_plain);
    is_telling.then(|| posed.or_any_of(ties))
}

/// Where the entry in `slot` can end as it sifts up: it passes larger parents, and may pass equal ones.
fn rests_above(slots: &[Item], mut slot: usize) -> Vec<u32> {
    let (entry, mut rests) = (slots[slot].value, Vec::new());
    loop {
        let parent = slot.checked_sub(1).map(|above| slots[above / 2].value);
        rests.extend(parent.is_none_or(|parent| parent <= entry).then_some(slot as u32));
        if parent.is_none_or(|parent| parent < entry) {
            return rests;
        }
        slot = (slot - 1) / 2;
    }
}

/// Where the entry at the root can end once it has sifted down to `slot`.
fn rests_below(slots: &[Item], slot: usize) -> Vec<u32> {
    let (entry, children) = (slots[0].value, 2 * slot + 1..slots.len().min(2 * slot + 3));
    let least = children.clone().map(|child| slots[child].value).min();
    let mut rests = Vec::from_iter(least.is_none_or(|least| entry <= least).then_some(slot as u32));
    for child in children {
        if Some(slots[child].value) == least && slots[child].value <= entry {
            rests.extend(rests_below(slots, child));
        }
    }
    rests
}
