//! Adds up the damage in the first hero's zone by its causes, and whatever rules count.

use exile_sim::{
    Content, Game, Kind, PlayerId, Stats,
    view::{Cause, CueKind},
};
use std::collections::BTreeMap;

/// Rules may count under names without end; later ones are left out.
const MOST_NAMES: usize = 500;

/// Each by a name that players read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// By heroes.
    pub taken: BTreeMap<String, f64>,
    /// To their enemies.
    pub dealt: BTreeMap<String, f64>,
    pub counted: BTreeMap<String, f64>,
    /// The cause of the last damage that a hero took.
    pub last_wound: Option<String>,
}

fn name_of(Cause { monster, skill, damage_type }: &Cause, content: &Content) -> String {
    let how =
        skill.as_ref().map_or(&content.damage_types.get(damage_type).name, |it| &content.skills.get(it).name);
    monster
        .as_ref()
        .map_or_else(|| how.clone(), |monster| format!("{}: {how}", content.monsters.get(monster).name))
}

fn add(sums: &mut BTreeMap<String, f64>, name: String, amount: f64) {
    if sums.len() < MOST_NAMES || sums.contains_key(&name) {
        *sums.entry(name).or_default() += amount;
    }
}

impl Tally {
    /// Takes in the tick that has just run.
    pub fn absorb(&mut self, game: &Game) {
        let zone = game.hero_of(PlayerId(0)).and_then(|hero| game.zone(game.zone_of(hero).ok()?).ok());
        for cue in zone.iter().flat_map(|zone| zone.cues()) {
            match &cue.kind {
                CueKind::Hit { target, amount, cause, .. } if game.kind_of(*target) == Ok(Kind::Hero) => {
                    let name = self.last_wound.insert(name_of(cause, &game.content));
                    add(&mut self.taken, name.clone(), f64::from(*amount));
                }
                CueKind::Hit { target, amount, cause, .. }
                    if !game.get::<Stats>(*target).is_ok_and(|it| it.friendly) =>
                {
                    add(&mut self.dealt, name_of(cause, &game.content), f64::from(*amount))
                }
                CueKind::Tally { name, amount } => add(&mut self.counted, name.clone(), *amount),
                _ => {}
            }
        }
    }
}
