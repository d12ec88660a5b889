//! What a designer's tools see of an entity, whoever else can.

use crate::{Action, Actor, Effects, Game, Item, Order, SimError, Stats, Vitals, talents::Loadout};
use exile_data::{EntityId, Id};
use glam::Vec2;

/// What a creature is up to.
pub struct Intent {
    pub description: String,
    /// Where, or at whom.
    pub goal: Option<Vec2>,
    /// The turns that are left of its way.
    pub path: Vec<Vec2>,
}

impl Game {
    pub fn intent_of(&self, creature: EntityId) -> Result<Intent, SimError> {
        let (actor, at) = (self.get::<Actor>(creature)?, |other| self.position(other).ok());
        let (words, goal) = match (&actor.action, &actor.order) {
            _ if actor.asleep => ("asleep".into(), None),
            (Action::Dead { .. }, _) => ("dead".into(), None),
            (Action::Stagger { .. }, _) => ("staggered".into(), None),
            (Action::Dodge { .. }, _) | (Action::Idle, Order::Dodge(_)) => ("dodges".into(), None),
            (Action::Skill { skill, aim, .. }, _) | (_, Order::Strike(skill, aim)) => {
                (format!("uses {}", skill.name()), Some(*aim))
            }
            (_, Order::None) => ("waits".into(), None),
            (_, Order::Walk(goal)) => ("walks".into(), Some(*goal)),
            (_, Order::Follow(other, _)) => ("follows".into(), at(*other)),
            (_, Order::Attack(skill, other)) => (format!("closes in for {}", skill.name()), at(*other)),
            (_, Order::Interact(other)) => ("goes to use".into(), at(*other)),
        };
        let is_walking = actor.action == Action::Idle && goal.is_some();
        Ok(Intent {
            description: words,
            goal,
            path: actor.path.remaining_waypoints().filter(|_| is_walking).collect(),
        })
    }

    /// Its state, as names and values in words.
    pub fn inspect(&self, id: EntityId) -> Vec<(String, String)> {
        let mut facts = Vec::new();
        let mut note = |name: &str, value: String| facts.push((name.to_owned(), value));
        self.position(id).into_iter().for_each(|at| note("at", format!("{:.2}, {:.2}", at.x, at.y)));
        self.get::<Item>(id)
            .into_iter()
            .for_each(|item| note("stack", format!("{} of level {}", item.count, item.level)));
        self.intent_of(id).into_iter().for_each(|intent| note("doing", intent.description));
        if let (Ok(stats), Ok(vitals)) = (self.get::<Stats>(id), self.get::<Vitals>(id)) {
            note("life", format!("{:.0} of {:.0}", vitals.life * stats.life, stats.life));
            note("poise", format!("{:.0} of {:.0}", vitals.poise * stats.poise, stats.poise));
            note("speed", format!("{:.2}", stats.speed));
            note("damage", format!("deals x{:.2}, takes x{:.2}", stats.damage, stats.damage_taken));
        }
        for (skill, seconds) in self.get::<Actor>(id).iter().flat_map(|actor| &actor.cooldowns) {
            note(skill.name(), format!("ready in {seconds:.1} s"));
        }
        for active in self.get::<Effects>(id).iter().flat_map(|effects| &effects.0) {
            let left = active.seconds_left.map(|seconds| format!(", for {seconds:.1} s"));
            note(active.id.name(), format!("x{}{}", active.stacks, left.unwrap_or_default()));
        }
        for (name, bonus) in self.get::<Loadout>(id).iter().flat_map(|talents| &talents.bonuses) {
            let added = bonus.iter().filter(|(_, amount)| **amount != 0.0);
            let added: Vec<String> =
                added.map(|(stat, amount)| format!("{amount:+.0} {}", stat.name())).collect();
            if !added.is_empty() {
                note(&format!("bonus {}", name.name()), added.join(", "));
            }
        }
        facts
    }

    /// The skills and effects that a creature has now, as kind and id.
    pub fn skills_and_effects_of(&self, id: EntityId) -> Vec<(&'static str, Id)> {
        let skills =
            self.slots_of(id).unwrap_or_default().into_iter().flatten().map(|skill| ("skill", skill));
        let effects = self.get::<Effects>(id).map(|effects| effects.0.clone()).unwrap_or_default();
        skills.chain(effects.into_iter().map(|active| ("effect", active.id))).collect()
    }
}
