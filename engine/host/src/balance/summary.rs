//! What is reported of many runs.

use super::{Difference, Estimate, Run};
use crate::{Outcome, Tally};
use exile_sim::TICKS_PER_SECOND;
use std::collections::{BTreeMap, BTreeSet};

/// Of the runs that died, and again of those that timed out.
const MOST_FAILURES_NAMED: usize = 3;

/// What a [`Tally`] keeps by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Taken,
    Dealt,
    Counted,
}

/// Something that each run has a number for.
#[derive(Clone, Debug, PartialEq)]
pub enum Measure {
    Share(Outcome),
    /// Of the runs that cleared.
    Seconds,
    Kills,
    Total(Group),
    Named(Group, String),
}

/// One measure of one variant.
pub struct Figure {
    pub estimate: Option<Estimate>,
    /// From the first variant, seed by seed.
    pub difference: Option<Difference>,
}

pub struct Outlier<'a> {
    pub why: &'static str,
    pub run: &'a Run,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Taken, Self::Dealt, Self::Counted];

    pub fn word(self) -> &'static str {
        ["damage_taken", "damage_dealt", "loot"][self as usize]
    }

    fn of(self, tally: &Tally) -> &BTreeMap<String, f64> {
        [&tally.taken, &tally.dealt, &tally.counted][self as usize]
    }

    /// All that any run has, the largest first.
    pub fn measures(self, runs: &[Vec<Run>]) -> Vec<Measure> {
        let mut sums = BTreeMap::<&String, f64>::new();
        for (name, amount) in runs.iter().flatten().flat_map(|run| self.of(&run.report.tally)) {
            *sums.entry(name).or_default() += amount;
        }
        let mut sums: Vec<_> = sums.into_iter().collect();
        sums.sort_by(|a, b| b.1.total_cmp(&a.1));
        sums.into_iter().map(|(name, _)| Measure::Named(self, name.clone())).collect()
    }
}

impl Measure {
    pub const MAIN: [Self; 7] = [
        Self::Share(Outcome::Cleared),
        Self::Share(Outcome::Died),
        Self::Share(Outcome::Timeout),
        Self::Seconds,
        Self::Kills,
        Self::Total(Group::Taken),
        Self::Total(Group::Dealt),
    ];

    pub fn name(&self) -> &str {
        match self {
            Self::Share(Outcome::Cleared) => "clear_rate",
            Self::Share(Outcome::Died) => "death_rate",
            Self::Share(Outcome::Timeout) => "timeout_rate",
            Self::Seconds => "seconds_to_clear",
            Self::Kills => "kills",
            Self::Total(group) => group.word(),
            Self::Named(_, name) => name,
        }
    }

    pub fn is_share(&self) -> bool {
        matches!(self, Self::Share(_))
    }

    pub fn of(&self, Run { report, .. }: &Run) -> Option<f64> {
        match self {
            Self::Share(outcome) => Some(f64::from(report.outcome == *outcome)),
            Self::Seconds => (report.outcome == Outcome::Cleared)
                .then(|| report.ticks as f64 / f64::from(TICKS_PER_SECOND)),
            Self::Kills => Some(report.kills.into()),
            Self::Total(group) => Some(group.of(&report.tally).values().fold(0.0, |sum, it| sum + it)),
            Self::Named(group, name) => Some(group.of(&report.tally).get(name).copied().unwrap_or_default()),
        }
    }

    /// One for each variant.
    pub fn figures(&self, runs: &[Vec<Run>]) -> Vec<Figure> {
        let figure = |(place, own): (usize, &Vec<Run>)| {
            let values: Vec<f64> = own.iter().filter_map(|run| self.of(run)).collect();
            let pairs = own.iter().zip(&runs[0]).filter(|_| place > 0);
            let differences: Vec<f64> =
                pairs.filter_map(|(own, first)| Some(self.of(own)? - self.of(first)?)).collect();
            match self.is_share() {
                true => Figure {
                    estimate: Estimate::share(&values),
                    difference: Difference::of_shares(&differences),
                },
                false => Figure {
                    estimate: Estimate::amount(&values),
                    difference: Difference::of_means(&differences),
                },
            }
        };
        runs.iter().enumerate().map(figure).collect()
    }
}

impl<'a> Outlier<'a> {
    /// The runs that are most worth watching, each once.
    pub fn among(runs: &'a [Run]) -> Vec<Self> {
        let most = |why, measure: Measure, sign: f64| {
            let measured = runs.iter().filter_map(|run| Some((measure.of(run)? * sign, run)));
            measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| Self { why, run })
        };
        let failed = |why, outcome| {
            let found = runs.iter().filter(move |run| run.report.outcome == outcome);
            found.take(MOST_FAILURES_NAMED).map(move |run| Self { why, run })
        };
        let broken = runs
            .iter()
            .find(|run| !run.script_errors.is_empty())
            .map(|run| Self { why: "a script failed", run });
        let extremes = [
            most("slowest", Measure::Seconds, 1.0),
            most("fastest", Measure::Seconds, -1.0),
            most("most hurt", Measure::Total(Group::Taken), 1.0),
        ];
        let all = broken
            .into_iter()
            .chain(failed("died", Outcome::Died))
            .chain(failed("timed out", Outcome::Timeout));
        let mut seeds = BTreeSet::new();
        all.chain(extremes.into_iter().flatten()).filter(|outlier| seeds.insert(outlier.run.seed)).collect()
    }
}
