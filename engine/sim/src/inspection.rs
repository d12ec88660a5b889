//! Describes any entity for a designer's tools, whether a hero sees it or not.

use crate::{
    components::{Action, Actor, Effects, Item, Order, SkillUse, Stats, Vitals},
    error::SimError,
    game::Game,
    systems::Contribution,
};
use exile_data::{EntityId, Id};
use glam::Vec2;
use std::{collections::BTreeMap, fmt};

/// What a creature is doing or about to do.
pub struct Intent {
    pub description: String,
    /// The point or the target's position that the creature aims at.
    pub goal: Option<Vec2>,
    /// The remaining waypoints of the creature's path.
    pub path: Vec<Vec2>,
}

pub struct InspectedStat {
    pub id: Id,
    pub value: f32,
    /// A line for each modifier.
    pub sources: Vec<String>,
}

impl fmt::Display for InspectedStat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.value, self.sources.join("; "))
    }
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

impl Game {
    pub fn intent_of(&self, creature: EntityId) -> Result<Intent, SimError> {
        let actor = self.get::<Actor>(creature)?;
        let position_of = |other| self.position(other).ok();
        let (description, goal) = match (&actor.action, &actor.order) {
            _ if actor.asleep => ("asleep".into(), None),
            (Action::Dead { .. }, _) => ("dead".into(), None),
            (Action::Stagger { .. }, _) => ("staggered".into(), None),
            (Action::Dodge { .. }, _) | (Action::Idle, Order::Dodge(_)) => ("dodges".into(), None),
            (Action::Skill(SkillUse { skill, aim, .. }), _) | (_, Order::Strike(skill, aim)) => {
                (format!("uses {}", skill.name()), Some(*aim))
            }
            (_, Order::None) => ("waits".into(), None),
            (_, Order::Walk(goal)) => ("walks".into(), Some(*goal)),
            (_, Order::Follow(other, _)) => ("follows".into(), position_of(*other)),
            (_, Order::Attack(skill, other)) => {
                (format!("closes in for {}", skill.name()), position_of(*other))
            }
            (_, Order::Interact(other)) => ("goes to use".into(), position_of(*other)),
        };
        let is_walking = actor.action == Action::Idle && goal.is_some();
        let path = if is_walking { actor.path.remaining_waypoints().collect() } else { Vec::new() };
        Ok(Intent { description, goal, path })
    }

    /// An entity's state, as rows of a name and a value.
    pub fn inspect(&self, id: EntityId) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        let mut add_row = |name: &str, value: String| rows.push((name.to_owned(), value));
        if let Ok(position) = self.position(id) {
            add_row("at", format!("{:.2}, {:.2}", position.x, position.y));
        }
        if let Ok(item) = self.get::<Item>(id) {
            add_row("stack", format!("{} of level {}", item.count, item.level));
        }
        if let Ok(intent) = self.intent_of(id) {
            add_row("doing", intent.description);
        }
        if let (Ok(stats), Ok(vitals)) = (self.get::<Stats>(id), self.get::<Vitals>(id)) {
            add_row("life", format!("{:.0} of {:.0}", vitals.life * stats.life, stats.life));
            add_row("poise", format!("{:.0} of {:.0}", vitals.poise * stats.poise, stats.poise));
            add_row("speed", format!("{:.2}", stats.speed));
            add_row("damage", format!("deals x{:.2}, takes x{:.2}", stats.damage, stats.damage_taken));
        }
        if let Ok(effects) = self.get::<Effects>(id) {
            for active in &effects.0 {
                let left = active.seconds_left.map(|seconds| format!(", for {seconds:.1} s"));
                add_row(active.id.name(), format!("x{}{}", active.stacks, left.unwrap_or_default()));
            }
        }
        rows
    }

    /// Each skill that a creature has or waits for, and whether it is ready.
    pub fn inspect_cooldowns(&self, id: EntityId) -> Vec<(String, String)> {
        let mut rows = BTreeMap::new();
        for skill in self.slots_of(id).unwrap_or_default().into_iter().flatten() {
            rows.insert(skill.to_string(), "ready".to_owned());
        }
        if let Ok(actor) = self.get::<Actor>(id) {
            for (skill, seconds) in &actor.cooldowns {
                rows.insert(skill.to_string(), format!("ready in {seconds:.1} s"));
            }
        }
        rows.into_iter().collect()
    }

    /// The stats that anything gives a creature.
    pub fn inspect_stats(&self, id: EntityId) -> Vec<InspectedStat> {
        let describe = |part: Contribution| {
            let when: String =
                part.when.iter().map(|id| format!(", {}", self.content.conditions.get(id).name)).collect();
            let note = if part.counts { "" } else { " (not now)" };
            format!("{:+} {} from {}{when}{note}", rounded(part.value), part.form.word(), part.source)
        };
        let inspect = |stat: Id| {
            Some(InspectedStat {
                value: rounded(self.stat(id, &stat, None).ok()?),
                sources: self.explain_stat(id, &stat, None).ok()?.into_iter().map(describe).collect(),
                id: stat,
            })
        };
        let stats = self.given_stats(id).unwrap_or_default().into_iter().filter_map(inspect);
        stats.filter(|stat| !stat.sources.is_empty()).collect()
    }

    /// The skills and effects that a creature has now, as kind and id.
    pub fn skills_and_effects_of(&self, id: EntityId) -> Vec<(&'static str, Id)> {
        let skills =
            self.slots_of(id).unwrap_or_default().into_iter().flatten().map(|skill| ("skill", skill));
        let effects = self.get::<Effects>(id).map(|effects| effects.0.clone()).unwrap_or_default();
        skills.chain(effects.into_iter().map(|active| ("effect", active.id))).collect()
    }
}
