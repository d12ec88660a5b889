//! Adds up the damage in the first hero's zone by its causes, and whatever rules count.

use exile_sim::{
    Content, EntityKind, Game, PlayerId, Stats,
    view::{CueKind, DamageSource},
};
use std::collections::BTreeMap;

/// Rules may count under names without end; later ones are left out.
const MAX_NAMES: usize = 500;

/// Each by a name that players read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// By heroes.
    pub damage_taken: BTreeMap<String, f64>,
    /// To their enemies.
    pub damage_dealt: BTreeMap<String, f64>,
    pub counters: BTreeMap<String, f64>,
    /// The cause of the last damage that a hero took.
    pub last_damage_cause: Option<String>,
}

fn cause_name(DamageSource { monster, skill, damage_type }: &DamageSource, content: &Content) -> String {
    let how =
        skill.as_ref().map_or(&content.damage_types.get(damage_type).name, |it| &content.skills.get(it).name);
    monster
        .as_ref()
        .map_or_else(|| how.clone(), |monster| format!("{}: {how}", content.monsters.get(monster).name))
}

fn add(sums: &mut BTreeMap<String, f64>, name: String, amount: f64) {
    if sums.len() < MAX_NAMES || sums.contains_key(&name) {
        *sums.entry(name).or_default() += amount;
    }
}

impl Tally {
    /// Takes in the tick that has just run.
    pub fn record_tick(&mut self, game: &Game) {
        let zone = game.hero_of(PlayerId(0)).and_then(|hero| game.zone(game.zone_of(hero).ok()?).ok());
        for cue in zone.iter().flat_map(|zone| zone.cues()) {
            match &cue.kind {
                CueKind::Hit { target, amount, cause, .. }
                    if game.kind_of(*target) == Ok(EntityKind::Hero) =>
                {
                    let name = self.last_damage_cause.insert(cause_name(cause, &game.content));
                    add(&mut self.damage_taken, name.clone(), f64::from(*amount));
                }
                CueKind::Hit { target, amount, cause, .. }
                    if !game.get::<Stats>(*target).is_ok_and(|it| it.friendly) =>
                {
                    add(&mut self.damage_dealt, cause_name(cause, &game.content), f64::from(*amount))
                }
                CueKind::Tally { name, amount } => add(&mut self.counters, name.clone(), *amount),
                _ => {}
            }
        }
    }
}
