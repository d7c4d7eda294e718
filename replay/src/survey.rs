//! Every variable at steps spread over the whole run, so that a guess holds from start to end.

use std::collections::BTreeMap;

use crate::bindings::{Binding, Key};
use crate::store::{Recording, Value};

const STEPS: u32 = 1000;
const KEPT: usize = 48;
const MOST_VARIABLES: usize = 500;

#[derive(Clone, Copy)]
pub struct Sample {
    pub step: u32,
    pub binding: Binding,
}

impl Sample {
    pub fn value(&self) -> Value {
        self.binding.value
    }
}

/// Each variable's samples, from its first to its last.
pub type Survey = BTreeMap<Key, Vec<Sample>>;

pub fn survey(recording: &Recording) -> Survey {
    let last = recording.last_step();
    let count = last.clamp(1, STEPS);
    let mut all = Survey::new();
    for step in (1..=count).map(|nth| (u64::from(last) * u64::from(nth) / u64::from(count)) as u32)
    {
        for binding in recording.bindings(step, None) {
            if all.len() < MOST_VARIABLES || all.contains_key(&binding.key) {
                all.entry(binding.key).or_default().push(Sample { step, binding });
            }
        }
    }
    for samples in all.values_mut().filter(|samples| samples.len() > KEPT) {
        *samples = (0..KEPT).map(|nth| samples[nth * (samples.len() - 1) / (KEPT - 1)]).collect();
    }
    all
}
