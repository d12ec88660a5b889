//! The bot's reflexes: getting out of telegraphs, healing, and picking a skill.

use crate::{
    command::Command,
    content::{Skill, SkillPurpose},
    view::{EntityView, Motion, Telegraph, View},
};
use exile_map::{collision, path::NEIGHBOURS};
use glam::Vec2;

/// The bot dodges this many seconds before a strike, so that the invulnerable half of the dodge covers it.
const DODGE_LEAD_SECONDS: f32 = 0.2;
/// The bot heals below this fraction of its life.
const HEAL_BELOW: f32 = 0.5;

/// Dodges a telegraph that is about to strike, in the safest direction.
pub fn evade(view: &View) -> Option<Command> {
    let position = view.hero.body.position;
    let radius = view.hero.radius;
    let hostile = view.others.iter().filter(|entity| !entity.friendly);
    let threats: Vec<Telegraph> = hostile.filter_map(|entity| entity.telegraph).collect();
    let is_imminent = |threat: &Telegraph| {
        threat.seconds_left <= DODGE_LEAD_SECONDS && threat.sector.overlaps_circle(position, radius)
    };
    if !view.can_dodge || !threats.iter().any(is_imminent) {
        return None;
    }
    let distance = view.content.heroes.get(&view.hero.definition).dodge_distance;
    let danger = |direction: &Vec2| {
        let end = collision::slide(view.grid, position, radius, *direction * distance);
        threats.iter().filter(|threat| threat.sector.overlaps_circle(end, radius)).count() as f32
            - end.distance(position) / 100.0
    };
    let directions = NEIGHBOURS.into_iter().map(|step| step.as_vec2().normalize());
    directions.min_by(|a, b| danger(a).total_cmp(&danger(b))).map(Command::Dodge)
}

fn ready_skills<'a>(view: &'a View, purpose: SkillPurpose) -> impl Iterator<Item = (usize, &'a Skill)> {
    let slots = view.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)));
    slots
        .filter(|(_, slot)| slot.cooldown == 0.0 && slot.affordable)
        .map(|(index, slot)| (index, view.content.skills.get(&slot.skill)))
        .filter(move |(_, skill)| skill.purpose == purpose)
}

pub fn heal(view: &View) -> Option<Command> {
    let is_hurt = view.hero.creature.as_ref().is_some_and(|hero| hero.life < HEAL_BELOW);
    if !is_hurt {
        return None;
    }
    let (slot, _) = ready_skills(view, SkillPurpose::Heal).next()?;
    Some(Command::Skill { slot, aim: view.hero.body.position, target: None })
}

/// Uses a skill that restores or boosts if one is ready, or else the hardest-hitting skill that reaches the target,
/// or else the skill that needs the least walking.
pub fn attack(view: &View, target: &EntityView) -> Option<Command> {
    let cannot_afford_attack =
        view.slots.iter().flatten().any(|slot| {
            !slot.affordable && view.content.skills.get(&slot.skill).purpose == SkillPurpose::Attack
        });
    let restoring = ready_skills(view, SkillPurpose::Restore).filter(|_| cannot_afford_attack);
    if let Some((slot, _)) = restoring.chain(ready_skills(view, SkillPurpose::Boost)).next() {
        return Some(Command::Skill { slot, aim: target.body.position, target: None });
    }
    let distance = target.body.position.distance(view.hero.body.position) - target.radius;
    // A skill is assumed to be worth its cost.
    let worth = |skill: &Skill| skill.damage + skill.costs.values().sum::<f32>();
    let score = |skill: &Skill| if skill.range >= distance { worth(skill) } else { skill.range - distance };
    let (slot, _) =
        ready_skills(view, SkillPurpose::Attack).max_by(|a, b| score(a.1).total_cmp(&score(b.1)))?;
    let is_swinging =
        matches!(view.hero.creature.as_ref()?.motion, Motion::Attack(..0.5) | Motion::Cast(..0.5));
    // Asking for the first skill during a swing saves the others for when the bot knows where it stands.
    let slot = if is_swinging { ready_skills(view, SkillPurpose::Attack).next()?.0 } else { slot };
    Some(Command::Skill { slot, aim: target.body.position, target: Some(target.id) })
}
