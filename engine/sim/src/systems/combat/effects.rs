//! Adds, removes and updates the effects on creatures.

use crate::{
    components::{ActiveEffect, Actor, Effects},
    error::SimError,
    game::Game,
    timestep::TICK,
};
use exile_data::{EntityId, Id, Typed, ZoneId, record};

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

impl Game {
    pub fn add_effect(&mut self, bearer: EntityId, id: Id, dose: &Dose) -> Result<(), SimError> {
        let effect = self.content.effects.get(&id);
        let max_stacks = effect.max_stacks;
        let cast = self.running_cast_of(dose.source.unwrap_or(bearer)).filter(|_| effect.on_pulse.is_some());
        let stacks_before = self.get::<Effects>(bearer)?.stacks(&id);
        let is_changed = dose.stacks > 0 && stacks_before < max_stacks || stacks_before > max_stacks;
        let effects = &mut self.get_mut::<Effects>(bearer)?.0;
        let Dose { seconds: seconds_left, source, .. } = *dose;
        let stacks = dose.stacks.min(max_stacks);
        match effects.iter_mut().find(|active| active.id == id) {
            Some(active) => {
                active.seconds_left = seconds_left;
                active.source = source;
                active.cast = cast;
                active.stacks = (active.stacks + stacks).min(max_stacks);
            }
            None if stacks > 0 => {
                effects.push(ActiveEffect { id, stacks, seconds_left, since_pulse: 0.0, source, cast })
            }
            None => {}
        }
        if is_changed {
            self.queue_stats_changed(bearer);
            self.recompute_derived(bearer);
        }
        Ok(())
    }

    pub fn remove_effect(&mut self, bearer: EntityId, id: &Id) -> Result<(), SimError> {
        if self.get::<Effects>(bearer)?.stacks(id) > 0 {
            self.queue_stats_changed(bearer);
        }
        self.get_mut::<Effects>(bearer)?.0.retain(|active| active.id != *id);
        self.recompute_derived(bearer);
        Ok(())
    }

    /// Queues the pulses that are due, and removes the effects that have expired.
    pub(crate) fn update_effects(&mut self, zone: ZoneId) {
        let content = self.content.clone();
        let Ok(zone) = self.zone(zone) else { return };
        let is_running = |active: &ActiveEffect| {
            active.seconds_left.is_some() || content.effects.get(&active.id).on_pulse.is_some()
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
                        active.cast,
                        &effect.on_pulse,
                        [
                            bearer.to_value(),
                            active.stacks.to_value(),
                            active.source.to_value(),
                            active.id.to_value(),
                        ],
                    ));
                }
            }
            let count = effects.len();
            effects.retain(|active| active.seconds_left.is_none_or(|seconds| seconds > TICK / 2.0));
            if effects.len() != count {
                self.queue_stats_changed(bearer);
                self.recompute_derived(bearer);
            }
            for (cast, pulse, arguments) in pulses {
                self.as_part_of(cast, |game| game.queue_call(bearer, pulse, arguments));
            }
        }
    }
}
