//! What a search has found.

use super::proving_ground::Measurement;
use std::collections::BTreeMap;

/// How one support, keystone or the like has fared.
#[derive(Clone, Debug, Default)]
pub struct ChoiceRecord {
    pub sort: String,
    pub id: String,
    pub name: String,
    /// How many builds with it were played.
    pub tried: u32,
    /// For how many main skills the best build has it.
    pub wanted: u32,
    /// How many of the leading builds have it.
    pub leading: u32,
}

pub struct Findings {
    /// The best build of each main skill, the fastest first.
    pub builds: Vec<Measurement>,
    /// The first of them in the same gear, without supports and keystones.
    pub plain: Measurement,
    pub choices: Vec<ChoiceRecord>,
    pub skill_names: BTreeMap<String, String>,
    /// How many builds were played in the search.
    pub played: usize,
    /// On how many further seeds the times were measured. With 0, they are those by which the builds were chosen.
    pub fresh_seeds: u64,
}

impl Findings {
    /// How many builds count as the leading ones.
    pub const LEADING: usize = 12;
    /// A choice must have been played this often before it counts as unwanted.
    const MIN_TRIED: u32 = 3;

    /// How many builds take at most twice as long as the best.
    pub fn within_twice(&self) -> usize {
        self.builds.iter().filter(|build| build.seconds() <= 2.0 * self.builds[0].seconds()).count()
    }

    /// The choices that were played, and that no main skill's best build has.
    pub fn unwanted(&self) -> impl Iterator<Item = &ChoiceRecord> {
        self.choices.iter().filter(|choice| choice.wanted == 0 && choice.tried >= Self::MIN_TRIED)
    }

    /// The choices of which too little is known.
    pub fn untried(&self) -> impl Iterator<Item = &ChoiceRecord> {
        self.choices.iter().filter(|choice| choice.wanted == 0 && choice.tried < Self::MIN_TRIED)
    }

    /// The choices that more than half of the leading builds have.
    pub fn everywhere(&self) -> impl Iterator<Item = &ChoiceRecord> {
        let leading = self.builds.len().min(Self::LEADING);
        self.choices.iter().filter(move |choice| 2 * choice.leading as usize > leading)
    }

    pub fn name_of<'a>(&'a self, sort: &str, id: &'a str) -> &'a str {
        let choice = self.choices.iter().find(|choice| choice.sort == sort && choice.id == id);
        choice.map_or(id, |choice| &choice.name)
    }
}
