//! What every lesson runs on: its traits, its steps, its views and the timeline.

pub(crate) mod ledger;
pub(crate) mod lesson;
pub mod pool;
pub mod practice;
pub(crate) mod reasons;
pub(crate) mod step;
pub(crate) mod timeline;
pub mod views;
