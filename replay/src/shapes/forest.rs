//! A parent array, or a map from each node to its parent.

use chalkstep::views::{Contents, ForestNode, Item, View};
use rustc_hash::FxHashMap;

use super::{Evidence, Offer, Shape};
use crate::store::{Kind, Recording, Value};
use crate::survey::Sample;

const NODES_SHOWN: usize = 24;

struct Parents {
    /// For each node, its parent as an index into this list.
    up: Vec<usize>,
    /// For each node, the index of its item in the variable.
    items: Vec<usize>,
}

fn parents(recording: &Recording, value: Value, step: u32) -> Option<Parents> {
    let items = recording.items(value, step);
    if recording.kind(value)? == Kind::Map {
        let nodes: FxHashMap<_, _> = items.iter().step_by(2).zip(0..).collect();
        let up = items.iter().skip(1).step_by(2).map(|parent| nodes.get(parent).copied());
        return Some(Parents {
            up: up.collect::<Option<_>>()?,
            items: (1..items.len()).step_by(2).collect(),
        });
    }
    // An array made for the largest input ends in zeros that the code never uses.
    let (object, objects) = (value.object()?, &recording.objects);
    let is_oversized = objects.get(object).first.len > 1000;
    let set = items.iter().rposition(|&item| !is_oversized || item != Value::Int(0));
    let written =
        objects.changes(object, step).iter().filter(|_| is_oversized).map(|it| it.at as usize);
    let used = written.chain(set).max().map_or(0, |last| last + 1).min(items.len());
    let parent = |(own, item): (usize, &Value)| {
        usize::try_from(item.int()?)
            .map_or(Some(own), |parent| (parent < items.len()).then_some(parent))
    };
    let mut up: Vec<_> = items[..used].iter().enumerate().map(parent).collect::<Option<_>>()?;
    up.resize(up.iter().max().map_or(0, |last| last + 1).max(used), 0);
    Some(Parents { items: (0..up.len()).collect(), up })
}

pub fn guess(evidence: Evidence, offers: &mut Vec<Offer>) {
    let Evidence { recording, setting, samples } = evidence;
    let seen = || {
        samples
            .iter()
            .filter_map(|it| Some((it, parents(recording, it.value(), it.step)?)))
            .take(12)
    };
    // Each node starts as its own parent, and some is given another later.
    let is_fresh = |(sample, it): (&Sample, Parents)| {
        let is_changed = recording.changed_at(sample.value(), u32::MAX, 1) > sample.step;
        it.up.len() > 2 && is_changed && it.up.iter().enumerate().all(|(own, &up)| own == up)
    };
    let is_named = evidence.is_named("par root boss leader father union p uf");
    if setting.has_regions()
        && (seen().any(|it| !it.1.up.is_empty()) || is_named && evidence.is_kind(Kind::List))
    {
        let is_size = evidence.is_named("size rank sz");
        offers.push((Shape::Forest, is_named || !is_size && seen().any(is_fresh)));
    }
}

/// Nothing if there are no parents yet, or they form a loop or point outside. A large forest shows what is joined.
pub fn view(recording: &Recording, value: Value, step: u32) -> Option<View> {
    let (Parents { up, items }, object) = (parents(recording, value, step)?, value.object()?);
    up.first()?;
    let changes = recording.objects.changes(object, step);
    let latest = changes.last().filter(|change| change.added.len == 1);
    let latest = latest.and_then(|change| items.binary_search(&(change.at as usize)).ok());
    let joined = (0..up.len()).filter(|&node| up[node] != node);
    let mut shown: Vec<usize> = Vec::new();
    for start in latest.into_iter().chain(joined).chain(0..up.len()).take(4 * NODES_SHOWN) {
        let climb =
            std::iter::successors(Some(start), |&node| Some(up[node]).filter(|&it| it != node));
        let path: Vec<_> =
            climb.take_while(|node| !shown.contains(node)).take(up.len() + 1).collect();
        (path.len() <= up.len()).then_some(())?;
        if shown.len() + path.len() <= NODES_SHOWN {
            shown.extend(path);
        }
    }
    let (all, is_map) = (recording.items(value, step), recording.kind(value) == Some(Kind::Map));
    let is_now = changes.last().is_some_and(|change| change.step == step);
    let node = |&own: &usize| {
        let name = if is_map { recording.spelled(all[2 * own], step, 12) } else { own.to_string() };
        let item = Item::new(name).key(items[own].to_string()).number(own as u32);
        let parent = shown.iter().position(|&node| node == up[own])? as u32;
        let is_current = is_now && latest.is_some_and(|node| own == node || own == up[node]);
        Some(ForestNode { item: item.current(is_current), parent, hidden: 0, former: None })
    };
    let nodes = shown.iter().map(node).collect::<Option<_>>()?;
    Some(View::new("", Contents::Forest { nodes, climb: Vec::new() }).out_of(up.len()))
}
