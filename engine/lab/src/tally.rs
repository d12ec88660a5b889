//! Adds up the damage in the first hero's zone by its causes, and whatever rules count.

use exile_sim::{
    Content, EntityKind, Game, PlayerId, Stats,
    view::{CueKind, DamageSource},
};
use std::collections::BTreeMap;

/// Rules may count under any number of names. Names beyond this limit are left out.
const MAX_NAMES: usize = 500;

/// Sums by names that are meant for people to read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// The damage that heroes took.
    pub damage_taken: BTreeMap<String, f64>,
    /// The damage that their enemies took.
    pub damage_dealt: BTreeMap<String, f64>,
    pub counters: BTreeMap<String, f64>,
    /// The cause of the last damage that a hero took.
    pub last_damage_cause: Option<String>,
}

fn cause_name(DamageSource { monster, skill, damage_type }: &DamageSource, content: &Content) -> String {
    let attack_name = skill
        .as_ref()
        .map_or(&content.damage_types.get(damage_type).name, |skill| &content.skills.get(skill).name);
    monster.as_ref().map_or_else(
        || attack_name.clone(),
        |monster| format!("{}: {attack_name}", content.monsters.get(monster).name),
    )
}

fn add(sums: &mut BTreeMap<String, f64>, name: String, amount: f64) {
    if sums.len() < MAX_NAMES || sums.contains_key(&name) {
        *sums.entry(name).or_default() += amount;
    }
}

impl Tally {
    /// Adds the tick that has just run.
    pub fn record_tick(&mut self, game: &Game) {
        let zone = game.hero_of(PlayerId(0)).and_then(|hero| game.zone(game.zone_of(hero).ok()?).ok());
        let Some(zone) = zone else { return };
        for cue in zone.cues() {
            match &cue.kind {
                CueKind::Hit { target, amount, cause, .. }
                    if game.kind_of(*target) == Ok(EntityKind::Hero) =>
                {
                    let name = self.last_damage_cause.insert(cause_name(cause, &game.content));
                    add(&mut self.damage_taken, name.clone(), f64::from(*amount));
                }
                CueKind::Hit { target, amount, cause, .. }
                    if !game.get::<Stats>(*target).is_ok_and(|stats| stats.friendly) =>
                {
                    add(&mut self.damage_dealt, cause_name(cause, &game.content), f64::from(*amount))
                }
                CueKind::Tally { name, amount } => add(&mut self.counters, name.clone(), *amount),
                _ => {}
            }
        }
    }
}
