//! The modifiers of one source, indexed so that reading a stat looks only at its own.

use super::{Form, Modifier, Registry, Stat};
use exile_data::Id;
use std::collections::BTreeMap;

/// The sums of each form.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub added: f32,
    pub increased: f32,
    /// A multiplier.
    pub more: f32,
    pub replacement: Option<f32>,
}

/// Products stop here, so that absurd stacks stay finite.
pub(crate) const MAX_VALUE: f32 = 1e12;

impl Terms {
    pub const NONE: Self = Self { added: 0.0, increased: 0.0, more: 1.0, replacement: None };

    /// Counts a modifier that many times. Like an effect's multipliers, a repeated "more" grows evenly.
    pub fn add(&mut self, &Modifier { form, value, .. }: &Modifier, times: f32) {
        match form {
            Form::Added => self.added += value * times,
            Form::Increased => self.increased += value * times,
            Form::More => self.more = (self.more * (1.0 + value * times / 100.0).max(0.0)).min(MAX_VALUE),
            Form::Override => self.replacement = Some(self.replacement.map_or(value, |old| old.min(value))),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.added += other.added;
        self.increased += other.increased;
        self.more = (self.more * other.more).min(MAX_VALUE);
        self.replacement = self.replacement.into_iter().chain(other.replacement).reduce(f32::min);
    }

    /// The value of an amount, such as armour.
    pub fn amount(&self) -> f32 {
        let multiplier = (1.0 + self.increased / 100.0).max(0.0) * self.more;
        self.replacement.unwrap_or(self.added * multiplier).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// The value of a stat that is itself the percent by which something grows.
    pub fn percent(&self) -> f32 {
        let sum = self.added + self.increased;
        let grown = if self.more == 1.0 { sum } else { (100.0 + sum).max(0.0) * self.more - 100.0 };
        self.replacement.unwrap_or(grown).clamp(-MAX_VALUE, MAX_VALUE)
    }
}

/// A modifier as it is applied. One that comes from a stat's `means` may have two conditions.
#[derive(Debug)]
pub(crate) struct Rule {
    pub modifier: Modifier,
    pub also_when: Option<Id>,
}

impl Rule {
    pub fn conditions(&self) -> impl Iterator<Item = &Id> {
        self.modifier.when.iter().chain(&self.also_when)
    }

    fn always_counts(&self) -> bool {
        self.modifier.tags.is_empty() && self.modifier.skill.is_none() && self.conditions().next().is_none()
    }

    /// The modifier that one of a shorthand's `means` amounts to, when `given` gives that shorthand.
    fn meant_by(given: &Modifier, meant: &Modifier) -> Self {
        let is_override = meant.form == Form::Override;
        let modifier = Modifier {
            stat: meant.stat.clone(),
            form: if given.form == Form::More && !is_override { Form::More } else { meant.form },
            value: if is_override { meant.value } else { meant.value * given.value },
            tags: [&given.tags[..], &meant.tags].concat(),
            skill: given.skill.clone().or(meant.skill.clone()),
            when: given.when.clone(),
            source: given.source.clone(),
        };
        Self { modifier, also_when: meant.when.clone() }
    }
}

#[derive(Debug)]
pub(crate) struct StatRules {
    /// A creature's own value, in place of the stat's default.
    pub base: Option<f32>,
    /// The sums of `constant`.
    pub constant_terms: Terms,
    pub constant: Vec<Rule>,
    /// The rules with tags, a skill or a condition.
    pub selective: Vec<Rule>,
}

#[derive(Debug, Default)]
pub(crate) struct ModifierSet {
    /// Sorted by the stat's index in its registry.
    stats: Vec<(usize, StatRules)>,
}

impl ModifierSet {
    /// Modifiers of stats that are not defined are left out, and wait for their return.
    pub fn new<'a>(modifiers: impl IntoIterator<Item = &'a Modifier>, stats: &Registry<Stat>) -> Self {
        let mut set = Self::default();
        for modifier in modifiers {
            set.insert(Rule { modifier: modifier.clone(), also_when: None }, stats);
            set.insert_meanings(modifier, stats);
        }
        set
    }

    pub fn with_added(mut self, added: &BTreeMap<Id, f32>, stats: &Registry<Stat>) -> Self {
        for (stat, value) in added {
            let modifier = Modifier::added(stat.clone(), *value);
            self.insert_meanings(&modifier, stats);
            self.insert(Rule { modifier, also_when: None }, stats);
        }
        self
    }

    pub fn with_base(mut self, base: &BTreeMap<Id, f32>, stats: &Registry<Stat>) -> Self {
        for (stat, value) in base {
            self.insert_meanings(&Modifier::added(stat.clone(), *value), stats);
            if let Some(rules) = self.entry(stat, stats) {
                rules.base = Some(*value);
            }
        }
        self
    }

    fn insert_meanings(&mut self, given: &Modifier, stats: &Registry<Stat>) {
        if given.form != Form::Override && given.value != 0.0 {
            for meant in &stats.get(&given.stat).means {
                self.insert(Rule::meant_by(given, meant), stats);
            }
        }
    }

    fn insert(&mut self, rule: Rule, stats: &Registry<Stat>) {
        let is_void = rule.modifier.value == 0.0 && rule.modifier.form != Form::Override;
        if !is_void && let Some(rules) = self.entry(&rule.modifier.stat, stats) {
            if rule.always_counts() {
                rules.constant_terms.add(&rule.modifier, 1.0);
                rules.constant.push(rule);
            } else {
                rules.selective.push(rule);
            }
        }
    }

    fn entry(&mut self, stat: &Id, stats: &Registry<Stat>) -> Option<&mut StatRules> {
        let index = stats.index_of(stat)?;
        let position = self.position(index).unwrap_or_else(|position| {
            let rules = StatRules {
                base: None,
                constant_terms: Terms::NONE,
                constant: Vec::new(),
                selective: Vec::new(),
            };
            self.stats.insert(position, (index, rules));
            position
        });
        Some(&mut self.stats[position].1)
    }

    fn position(&self, stat: usize) -> Result<usize, usize> {
        self.stats.binary_search_by_key(&stat, |(index, _)| *index)
    }

    #[inline]
    pub fn get(&self, stat: usize) -> Option<&StatRules> {
        self.position(stat).ok().map(|position| &self.stats[position].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(usize, StatRules)> {
        self.stats.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.stats.is_empty()
    }
}
