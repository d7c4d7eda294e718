//! Steps: their kinds, their levels, and sets of kinds.

use serde::Serialize;

/// The most kinds of step that one lesson may have.
pub const MAX_KINDS: usize = 32;

/// How coarse a step is. Watching at one level shows it and the coarser ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// One small operation.
    Detail,
    /// A choice that shapes the answer.
    Decision,
    /// The start of a stage or round, or the end of the run.
    Phase,
}

/// One thing that an algorithm did, and why.
pub trait Step: Clone + PartialEq + std::fmt::Debug + Serialize {
    /// The name and level of every kind.
    const KINDS: &'static [(&'static str, Level)];

    /// This step's index in [`Step::KINDS`].
    fn kind(&self) -> usize;

    /// This step's level.
    fn level(&self) -> Level {
        Self::KINDS[self.kind()].1
    }
}

/// A set of one lesson's step kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kinds(pub(crate) u32);

impl Kinds {
    /// The kinds with these names; unknown names match nothing.
    pub fn named<S: Step>(names: &[impl AsRef<str>]) -> Self {
        let index = |name: &str| S::KINDS.iter().position(|kind| kind.0 == name);
        Self(names.iter().filter_map(|name| index(name.as_ref())).fold(0, |set, at| set | 1 << at))
    }

    /// The indexes of the kinds in the set.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.0)
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Declares a lesson's step enum, with each variant's level beside its name.
macro_rules! steps {
    ($(#[$about:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $kind:ident: $level:ident { $($field:ident: $type:ty),* },)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(tag = "kind")]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant's comment covers its fields")]
        pub enum $name {
            $($(#[$doc])* $kind { $($field: $type),* },)*
        }

        impl $crate::Step for $name {
            const KINDS: &'static [(&'static str, $crate::Level)] =
                &[$((stringify!($kind), $crate::Level::$level)),*];

            #[inline]
            fn kind(&self) -> usize {
                enum Kind { $($kind),* }
                match self { $(Self::$kind { .. } => Kind::$kind as usize,)* }
            }
        }
    };
}
pub(crate) use steps;
