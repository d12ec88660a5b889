//! What is reported of many runs.

use super::{Difference, Estimate, Run};
use crate::{Tally, TrialOutcome};
use exile_sim::TICKS_PER_SECOND;
use std::collections::{BTreeMap, BTreeSet};

/// Of the runs that died, and again of those that timed out.
const MAX_FAILURES_NAMED: usize = 3;

/// What a [`Tally`] keeps by name.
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
    /// Of the runs that cleared.
    Seconds,
    Kills,
    Total(TallyGroup),
    Named(TallyGroup, String),
}

/// One measure of one variant.
pub struct MetricSummary {
    pub estimate: Option<Estimate>,
    /// From the first variant, seed by seed.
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

    /// All that any run has, the largest first.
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
            Self::Total(group) => Some(group.sums(&report.tally).values().fold(0.0, |sum, it| sum + it)),
            Self::Named(group, name) => {
                Some(group.sums(&report.tally).get(name).copied().unwrap_or_default())
            }
        }
    }

    /// One for each variant.
    pub fn summarize(&self, runs: &[Vec<Run>]) -> Vec<MetricSummary> {
        let figure = |(place, own): (usize, &Vec<Run>)| {
            let values: Vec<f64> = own.iter().filter_map(|run| self.value(run)).collect();
            let pairs = own.iter().zip(&runs[0]).filter(|_| place > 0);
            let differences: Vec<f64> =
                pairs.filter_map(|(own, first)| Some(self.value(own)? - self.value(first)?)).collect();
            match self.is_rate() {
                true => MetricSummary {
                    estimate: Estimate::proportion(&values),
                    difference: Difference::sign_test(&differences),
                },
                false => MetricSummary {
                    estimate: Estimate::non_negative_mean(&values),
                    difference: Difference::paired_t_test(&differences),
                },
            }
        };
        runs.iter().enumerate().map(figure).collect()
    }
}

impl<'a> Outlier<'a> {
    /// The runs that are most worth watching, each once.
    pub fn find(runs: &'a [Run]) -> Vec<Self> {
        let most = |why, measure: Metric, sign: f64| {
            let measured = runs.iter().filter_map(|run| Some((measure.value(run)? * sign, run)));
            measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| Self { reason: why, run })
        };
        let failed = |why, outcome| {
            let found = runs.iter().filter(move |run| run.report.outcome == outcome);
            found.take(MAX_FAILURES_NAMED).map(move |run| Self { reason: why, run })
        };
        let broken = runs
            .iter()
            .find(|run| !run.script_errors.is_empty())
            .map(|run| Self { reason: "a script failed", run });
        let extremes = [
            most("slowest", Metric::Seconds, 1.0),
            most("fastest", Metric::Seconds, -1.0),
            most("most hurt", Metric::Total(TallyGroup::DamageTaken), 1.0),
        ];
        let all = broken
            .into_iter()
            .chain(failed("died", TrialOutcome::Died))
            .chain(failed("timed out", TrialOutcome::Timeout));
        let mut seeds = BTreeSet::new();
        all.chain(extremes.into_iter().flatten()).filter(|outlier| seeds.insert(outlier.run.seed)).collect()
    }
}
