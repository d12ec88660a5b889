//! Lasting changes to creatures, and the numbers that result.

use crate::{Actor, Game, Identity, Kind, Refusal, TICK, content::Effect};
use exile_data::{EntityId, Id, Typed, ZoneId, record};
use serde::{Deserialize, Serialize};

record! {
    /// How much of an effect to add.
    pub struct Dose {
        /// Added to those it has, up to the effect's `max_stacks`.
        stacks: u32 = 1 => range(0, 100_000),
        /// How long all its stacks now last; for ever if nil.
        seconds: Option<f32> => range(0, 1e6),
        /// Who caused it.
        source: Option<EntityId>,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Active {
    pub id: Id,
    pub stacks: u32,
    pub seconds_left: Option<f32>,
    since_pulse: f32,
    source: Option<EntityId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Effects(pub(crate) Vec<Active>);

impl Effects {
    pub fn stacks(&self, effect: &Id) -> u32 {
        self.0.iter().find(|active| active.id == *effect).map_or(0, |active| active.stacks)
    }
}

/// A creature's definition with its effects applied. It is worked out anew whenever either
/// changes, and never stored, so a changed number reaches the living.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    pub life: f32,
    pub poise: f32,
    pub speed: f32,
    pub action_speed: f32,
    pub damage: f32,
    pub damage_taken: f32,
    pub size: f32,
    pub radius: f32,
    pub friendly: bool,
    pub peaceful: bool,
}

impl Stats {
    pub(crate) fn of(game: &Game, id: EntityId) -> Result<Self, Refusal> {
        let (build, effects, identity) =
            (game.build_of(id)?, game.get::<Effects>(id)?, game.get::<Identity>(id)?);
        let active =
            || effects.0.iter().map(|active| (game.content.effects.get(&active.id), active.stacks as f32));
        // The ceilings keep absurd stacks finite, and bound the work of one step.
        let scaled = |own: f32, most: f32, pick: fn(&Effect) -> f32| {
            let factors = active().map(|(effect, stacks)| (1.0 + (pick(effect) - 1.0) * stacks).max(0.0));
            factors.fold(own, |product, factor| (product * factor).min(1e12)).min(most)
        };
        // One whose definition is gone waits for its return, in nobody's way and safe from all.
        let is_waiting =
            identity.kind == Kind::Monster && !game.content.monsters.contains(&identity.definition);
        Ok(Self {
            life: scaled(build.life, 1e12, |effect| effect.life).max(1.0),
            poise: scaled(build.poise, 1e12, |effect| effect.poise).max(1.0),
            speed: scaled(build.speed, 120.0, |effect| effect.speed),
            action_speed: scaled(1.0, 100.0, |effect| effect.action_speed),
            damage: scaled(1.0, 1e9, |effect| effect.damage),
            damage_taken: scaled(1.0, 1e9, |effect| effect.damage_taken),
            size: scaled(build.size, 4.0, |effect| effect.size).max(0.1),
            radius: build.radius,
            friendly: is_waiting
                || identity.kind == Kind::Hero
                || game.content.monsters.get(&identity.definition).friendly,
            peaceful: is_waiting || active().any(|(effect, _)| effect.peaceful),
        })
    }
}

impl Game {
    pub fn add_effect(&mut self, bearer: EntityId, id: Id, dose: &Dose) -> Result<(), Refusal> {
        let most = self.content.effects.get(&id).max_stacks;
        let effects = &mut self.get_mut::<Effects>(bearer)?.0;
        let (stacks, seconds_left, source) = (dose.stacks.min(most), dose.seconds, dose.source);
        match effects.iter_mut().find(|active| active.id == id) {
            Some(active) => {
                (active.seconds_left, active.source) = (seconds_left, source);
                active.stacks = (active.stacks + stacks).min(most);
            }
            None if stacks > 0 => effects.push(Active { id, stacks, seconds_left, since_pulse: 0.0, source }),
            None => {}
        }
        self.derive(bearer);
        Ok(())
    }

    pub fn remove_effect(&mut self, bearer: EntityId, id: &Id) -> Result<(), Refusal> {
        self.get_mut::<Effects>(bearer)?.0.retain(|active| active.id != *id);
        self.derive(bearer);
        Ok(())
    }

    /// A stat that scripts defined: the creature's own value plus what its effects add.
    pub fn stat(&self, creature: EntityId, stat: &Id) -> Result<f32, Refusal> {
        let own = self.build_of(creature)?.stats.get(stat).unwrap_or(&self.content.stats.get(stat).default);
        let added = |active: &Active| {
            Some(self.content.effects.get(&active.id).stats.get(stat)? * active.stacks as f32)
        };
        Ok(own + self.get::<Effects>(creature)?.0.iter().filter_map(added).sum::<f32>())
    }

    pub(crate) fn run_effects(&mut self, zone: ZoneId) {
        let (content, Ok(zone)) = (self.content.clone(), self.zone(zone)) else { return };
        let is_running = |active: &Active| {
            active.seconds_left.is_some() || content.effects.get(&active.id).pulse.is_some()
        };
        let bearers = zone.select::<(&Effects, &Actor)>(|(effects, actor)| {
            actor.is_alive() && effects.0.iter().any(is_running)
        });
        for bearer in bearers {
            let Ok(Effects(effects)) = self.get_mut::<Effects>(bearer) else { continue };
            let mut pulses = Vec::new();
            for active in effects.iter_mut() {
                let effect = content.effects.get(&active.id);
                active.seconds_left = active.seconds_left.map(|seconds| seconds - TICK);
                active.since_pulse += TICK;
                if active.since_pulse + TICK / 2.0 >= effect.pulse_interval {
                    active.since_pulse = 0.0;
                    pulses.push((
                        &effect.pulse,
                        [bearer.to_value(), active.stacks.to_value(), active.source.to_value()],
                    ));
                }
            }
            let count = effects.len();
            effects.retain(|active| active.seconds_left.is_none_or(|seconds| seconds > TICK / 2.0));
            if effects.len() != count {
                self.derive(bearer);
            }
            for (pulse, arguments) in pulses {
                self.call(bearer, pulse, arguments);
            }
        }
    }
}
