//! The metrics and outliers that are reported for many runs.

use super::{
    runs::Run,
    statistics::{Difference, Estimate},
};
use crate::{tally::Tally, trial::TrialOutcome};
use exile_sim::TICKS_PER_SECOND;
use std::collections::BTreeMap;

/// How many runs that died are listed as outliers, and how many that timed out.
const MAX_FAILURES_NAMED: usize = 3;

/// One of the tables of a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TallyGroup {
    DamageTaken,
    DamageDealt,
    Counters,
}

/// Something that each run has a number for.
#[derive(Clone, Debug, PartialEq)]
pub enum Metric {
    Rate(TrialOutcome),
    /// The time to clear. Only runs that cleared have one.
    Seconds,
    Kills,
    Total(TallyGroup),
    Named(TallyGroup, String),
}

/// One metric of one variant.
pub struct MetricSummary {
    pub estimate: Option<Estimate>,
    /// The difference from the first variant, seed by seed.
    pub difference: Option<Difference>,
}

pub struct Outlier<'a> {
    pub reason: &'static str,
    pub run: &'a Run,
}

impl TallyGroup {
    pub const ALL: [Self; 3] = [Self::DamageTaken, Self::DamageDealt, Self::Counters];

    pub fn name(self) -> &'static str {
        ["damage_taken", "damage_dealt", "loot"][self as usize]
    }

    fn sums(self, tally: &Tally) -> &BTreeMap<String, f64> {
        [&tally.damage_taken, &tally.damage_dealt, &tally.counters][self as usize]
    }

    /// A metric for each name that any run has, the largest total first.
    pub fn metrics(self, runs: &[Vec<Run>]) -> Vec<Metric> {
        let mut sums = BTreeMap::<&String, f64>::new();
        for (name, amount) in runs.iter().flatten().flat_map(|run| self.sums(&run.report.tally)) {
            *sums.entry(name).or_default() += amount;
        }
        let mut sums: Vec<_> = sums.into_iter().collect();
        sums.sort_by(|a, b| b.1.total_cmp(&a.1));
        sums.into_iter().map(|(name, _)| Metric::Named(self, name.clone())).collect()
    }
}

impl Metric {
    pub const MAIN: [Self; 7] = [
        Self::Rate(TrialOutcome::Cleared),
        Self::Rate(TrialOutcome::Died),
        Self::Rate(TrialOutcome::Timeout),
        Self::Seconds,
        Self::Kills,
        Self::Total(TallyGroup::DamageTaken),
        Self::Total(TallyGroup::DamageDealt),
    ];

    pub fn name(&self) -> &str {
        match self {
            Self::Rate(TrialOutcome::Cleared) => "clear_rate",
            Self::Rate(TrialOutcome::Died) => "death_rate",
            Self::Rate(TrialOutcome::Timeout) => "timeout_rate",
            Self::Seconds => "seconds_to_clear",
            Self::Kills => "kills",
            Self::Total(group) => group.name(),
            Self::Named(_, name) => name,
        }
    }

    pub fn is_rate(&self) -> bool {
        matches!(self, Self::Rate(_))
    }

    pub fn value(&self, Run { report, .. }: &Run) -> Option<f64> {
        match self {
            Self::Rate(outcome) => Some(f64::from(report.outcome == *outcome)),
            Self::Seconds => (report.outcome == TrialOutcome::Cleared)
                .then(|| report.ticks as f64 / f64::from(TICKS_PER_SECOND)),
            Self::Kills => Some(report.kills.into()),
            Self::Total(group) => {
                Some(group.sums(&report.tally).values().fold(0.0, |sum, amount| sum + amount))
            }
            Self::Named(group, name) => {
                Some(group.sums(&report.tally).get(name).copied().unwrap_or_default())
            }
        }
    }

    /// Returns one summary for each variant.
    pub fn summarize(&self, runs: &[Vec<Run>]) -> Vec<MetricSummary> {
        let summarize_variant = |(index, variant_runs): (usize, &Vec<Run>)| {
            let values: Vec<f64> = variant_runs.iter().filter_map(|run| self.value(run)).collect();
            let pairs = variant_runs.iter().zip(if index > 0 { &runs[0][..] } else { &[] });
            let differences: Vec<f64> =
                pairs.filter_map(|(run, baseline)| Some(self.value(run)? - self.value(baseline)?)).collect();
            if self.is_rate() {
                MetricSummary {
                    estimate: Estimate::proportion(&values),
                    difference: Difference::sign_test(&differences),
                }
            } else {
                MetricSummary {
                    estimate: Estimate::non_negative_mean(&values),
                    difference: Difference::paired_t_test(&differences),
                }
            }
        };
        runs.iter().enumerate().map(summarize_variant).collect()
    }
}

impl<'a> Outlier<'a> {
    /// The runs that are most worth watching, each once.
    pub fn find(runs: &'a [Run]) -> Vec<Self> {
        let extreme = |reason, metric: Metric, sign: f64| {
            let measured = runs.iter().filter_map(|run| Some((metric.value(run)? * sign, run)));
            measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| Self { reason, run })
        };
        let failed = |reason, outcome| {
            let failures = runs.iter().filter(move |run| run.report.outcome == outcome);
            failures.take(MAX_FAILURES_NAMED).map(move |run| Self { reason, run })
        };
        let with_script_errors = runs.iter().filter(|run| !run.script_errors.is_empty());
        let mut candidates: Vec<Self> =
            with_script_errors.take(1).map(|run| Self { reason: "a script failed", run }).collect();
        candidates.extend(failed("died", TrialOutcome::Died));
        candidates.extend(failed("timed out", TrialOutcome::Timeout));
        let extremes = [
            extreme("slowest", Metric::Seconds, 1.0),
            extreme("fastest", Metric::Seconds, -1.0),
            extreme("most hurt", Metric::Total(TallyGroup::DamageTaken), 1.0),
        ];
        candidates.extend(extremes.into_iter().flatten());
        let mut outliers: Vec<Self> = Vec::new();
        for candidate in candidates {
            if outliers.iter().all(|outlier| outlier.run.seed != candidate.run.seed) {
                outliers.push(candidate);
            }
        }
        outliers
    }
}
