//! The bot plays many seeds under one or more sets of rules, and the runs are summed up.

mod distributions;
mod runs;
mod statistics;
mod summary;

pub use runs::{Run, Variant, play_all};
pub use statistics::{Difference, Estimate};
pub use summary::{Metric, MetricSummary, Outlier, TallyGroup};
