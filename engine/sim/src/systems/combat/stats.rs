//! A creature's bonuses, and the engine's own numbers that follow from its stats and effects.

use super::modifiers::{Query, Scope, StatReader};
use crate::{
    components::{Effects, Identity, Loadout, ModifierOrigin, ModifierSource, ModifierStore, Stats},
    content::{Attribute, Effect, EntityKind, MAX_VALUE, Modifier, ModifierSet, Side, Terms},
    error::SimError,
    game::Game,
    queue::HeroChange,
};
use exile_data::{EntityId, Id};
use std::sync::Arc;

const MAX_BONUSES_PER_MOD: usize = 256;

/// The least and the most that an attribute can be. The ceilings bound the work of one step.
fn bounds(attribute: Attribute) -> (f32, f32) {
    match attribute {
        Attribute::Life | Attribute::Poise => (1.0, MAX_VALUE),
        Attribute::Speed => (0.0, 120.0),
        Attribute::ActionSpeed | Attribute::Recovery | Attribute::Cost => (0.0, 100.0),
        Attribute::Damage | Attribute::DamageTaken => (0.0, 1e9),
        Attribute::Area | Attribute::ProjectileSpeed => (0.1, 4.0),
        Attribute::Projectiles | Attribute::Chains => (0.0, 32.0),
        Attribute::Pierce => (0.0, 1000.0),
        Attribute::Forks => (0.0, 3.0),
        Attribute::Homing => (0.0, 3600.0),
        Attribute::Returns => (0.0, 1.0),
    }
}

fn multiplier_of(effect: &Effect, attribute: Attribute) -> f32 {
    match attribute {
        Attribute::Life => effect.life,
        Attribute::Poise => effect.poise,
        Attribute::Speed => effect.speed,
        Attribute::ActionSpeed => effect.action_speed,
        Attribute::Damage => effect.damage,
        Attribute::DamageTaken => effect.damage_taken,
        _ => 1.0,
    }
}

/// A creature's definition and effects, looked up once for several attributes.
pub(crate) struct AttributeReader<'a> {
    stats: StatReader<'a>,
    /// The definition's life, poise and speed.
    own: [f32; 3],
    effects: smallvec::SmallVec<[(&'a Effect, f32); 16]>,
}

impl<'a> AttributeReader<'a> {
    fn new(stats: StatReader<'a>) -> Result<Self, SimError> {
        let game = stats.game;
        let definition = game.creature_definition(stats.creature)?;
        let active = game.get::<Effects>(stats.creature)?;
        let effects =
            active.0.iter().map(|it| (game.content.effects.get(&it.id), it.stacks as f32)).collect();
        Ok(Self { stats, own: [definition.life, definition.poise, definition.speed], effects })
    }

    fn with_effects(&self, base: f32, multiplier: impl Fn(&Effect) -> f32) -> f32 {
        let factors =
            self.effects.iter().map(|(effect, stacks)| (1.0 + (multiplier(effect) - 1.0) * stacks).max(0.0));
        factors.fold(base, |product, factor| (product * factor).min(MAX_VALUE))
    }

    pub fn get(&self, attribute: Attribute, scope: &Scope) -> f32 {
        let content = &self.stats.game.content;
        let [life, poise, speed] = self.own;
        let base = match attribute {
            Attribute::Life => life,
            Attribute::Poise => poise,
            Attribute::Speed => speed,
            _ => f32::from(!attribute.is_count()),
        };
        let mut sum = Terms { added: base, ..Terms::NONE };
        for &index in content.stat_index.stats_of(attribute) {
            let stat = content.stats.at(index);
            let terms = self.stats.terms(index, scope);
            if stat.adds == Some(attribute) {
                sum.merge(&terms);
            }
            if stat.raises == Some(attribute) {
                sum.more = (sum.more * (1.0 + terms.percent() / 100.0).max(0.0)).min(MAX_VALUE);
            }
        }
        let by_effects =
            || self.with_effects(sum.amount().max(0.0), |effect| multiplier_of(effect, attribute));
        let (min, max) = bounds(attribute);
        sum.replacement.unwrap_or_else(by_effects).clamp(min, max)
    }
}

impl Game {
    pub(crate) fn with_attributes<T>(
        &self,
        creature: EntityId,
        read: impl FnOnce(&AttributeReader) -> T,
    ) -> Result<T, SimError> {
        self.with_reader(creature, |stats| Ok(read(&AttributeReader::new(stats)?)))?
    }

    /// One of the engine's own numbers.
    pub fn attribute(
        &self,
        creature: EntityId,
        attribute: Attribute,
        query: Option<&Query>,
    ) -> Result<f32, SimError> {
        self.with_attributes(creature, |attributes| attributes.get(attribute, &self.query_scope(query)))
    }

    /// Queues `stats_changed`, if the creature is a hero.
    pub(crate) fn queue_stats_changed(&mut self, creature: EntityId) {
        if self.kind_of(creature) == Ok(EntityKind::Hero) {
            self.queue.push_change(HeroChange::Stats(creature));
        }
    }

    /// Replaces the bonus of that name. No `modifiers` remove it. With `silent`, the rules are not told.
    pub fn set_bonus(
        &mut self,
        creature: EntityId,
        name: Id,
        modifiers: Vec<Modifier>,
        silent: bool,
    ) -> Result<(), SimError> {
        let bonuses = &mut self.get_mut::<Loadout>(creature)?.bonuses;
        if bonuses.get(&name).map_or(modifiers.is_empty(), |old| **old == *modifiers) {
            return Ok(());
        }
        bonuses.remove(&name);
        if !modifiers.is_empty() {
            let count = bonuses.keys().filter(|other| other.owner() == name.owner()).count();
            SimError::check_limit(count, MAX_BONUSES_PER_MOD, "bonuses of one mod on a creature")?;
            bonuses.insert(name, modifiers.into());
        }
        if !silent {
            self.queue_stats_changed(creature);
        }
        self.recompute_derived(creature);
        Ok(())
    }

    fn collect_modifiers(&self, id: EntityId) -> Result<ModifierStore, SimError> {
        let content = &self.content;
        let identity = self.get::<Identity>(id)?;
        let old = self.get::<ModifierStore>(id).ok();
        let mut sources = Vec::new();
        if let Some(set) = content.stat_index.of_creature(identity.kind, &identity.definition) {
            sources.push(ModifierSource {
                origin: ModifierOrigin::Definition,
                set: set.clone(),
                stacks: 1.0,
            });
        }
        for active in &self.get::<Effects>(id)?.0 {
            if let Some(set) = content.stat_index.of_effect(&active.id) {
                let origin = ModifierOrigin::Effect(active.id.clone());
                sources.push(ModifierSource { origin, set: set.clone(), stacks: active.stacks as f32 });
            }
        }
        for (name, modifiers) in &self.get::<Loadout>(id)?.bonuses {
            if content.is_loaded(name.owner()) {
                let kept = old.as_ref().and_then(|old| old.set_of(modifiers)).cloned();
                let set =
                    kept.unwrap_or_else(|| Arc::new(ModifierSet::new(modifiers.iter(), &content.stats)));
                let origin = ModifierOrigin::Bonus(name.clone(), modifiers.clone());
                sources.push(ModifierSource { origin, set, stacks: 1.0 });
            }
        }
        Ok(ModifierStore { sources, watched: Vec::new() })
    }

    /// The conditions that a creature's [`Stats`] depend on, and how often each counts now.
    fn watched_conditions(&self, reader: StatReader) -> Vec<(Id, f32)> {
        let mut watched: Vec<(Id, f32)> = Vec::new();
        for (index, rules) in reader.store.sources.iter().flat_map(|source| source.set.iter()) {
            let stat = self.content.stats.at(*index);
            let selective = rules.selective.iter().filter(|_| stat.adds.or(stat.raises).is_some());
            for id in selective.flat_map(|rule| rule.conditions()) {
                if watched.iter().all(|(other, _)| other != id) {
                    watched.push((id.clone(), reader.condition_count(id, None)));
                }
            }
        }
        watched
    }

    /// Works out the derived components of a creature.
    pub(crate) fn compute_stats(&self, id: EntityId) -> Result<(Stats, ModifierStore), SimError> {
        let definition = self.creature_definition(id)?;
        let store = self.collect_modifiers(id)?;
        let reader = StatReader { game: self, creature: id, store: &store };
        let attributes = AttributeReader::new(reader)?;
        let get = |attribute| attributes.get(attribute, &Scope::default());
        let identity = self.get::<Identity>(id)?;
        let monsters = &self.content.monsters;
        // A monster whose definition is missing waits for its return, in nobody's way and safe from all.
        let is_undefined = identity.kind == EntityKind::Monster && !monsters.contains(&identity.definition);
        let factions = &self.content.factions;
        let side = match &self.get::<Loadout>(id)?.allegiance {
            _ if is_undefined => Side::Heroes,
            Some(allegiance) => factions.side(allegiance.friendly, allegiance.faction.as_ref()),
            None if identity.kind == EntityKind::Hero => Side::Heroes,
            None => {
                let monster = monsters.get(&identity.definition);
                factions.side(monster.friendly, monster.faction.as_ref())
            }
        };
        let stats = Stats {
            life: get(Attribute::Life),
            poise: get(Attribute::Poise),
            poise_seconds: definition.poise_seconds,
            speed: get(Attribute::Speed),
            action_speed: get(Attribute::ActionSpeed),
            damage: get(Attribute::Damage),
            damage_taken: get(Attribute::DamageTaken),
            recovery: get(Attribute::Recovery),
            size: attributes.with_effects(definition.size, |effect| effect.size).clamp(0.1, 4.0),
            radius: definition.radius,
            side,
            friendly: !factions.are_hostile(side, Side::Heroes),
            peaceful: is_undefined || attributes.effects.iter().any(|(effect, _)| effect.peaceful),
            hidden: attributes.effects.iter().any(|(effect, _)| effect.hidden),
        };
        let watched = self.watched_conditions(reader);
        drop(attributes);
        Ok((stats, ModifierStore { watched, ..store }))
    }

    /// Brings the stats that depend on conditions up to date. After this, they are what a restored game would compute.
    pub(crate) fn refresh_conditional_stats(&mut self) {
        let has_changed = |reader: StatReader| {
            reader.store.watched.iter().any(|(id, count)| reader.condition_count(id, None) != *count)
        };
        let stale = self.conditional.iter().filter(|id| self.with_reader(**id, has_changed) == Ok(true));
        for id in stale.copied().collect::<Vec<_>>() {
            self.recompute_derived(id);
        }
    }
}
