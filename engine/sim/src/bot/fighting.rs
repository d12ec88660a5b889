//! The bot's reflexes: getting out of telegraphs, healing, and picking a skill.

use crate::{
    Command,
    content::{Skill, SkillPurpose},
    view::{EntityView, Motion, Telegraph, View},
};
use exile_map::{collision, path::NEIGHBOURS};
use glam::Vec2;

/// It dodges this many seconds before a blow, so that the invulnerable half covers it.
const DODGE_LEAD_SECONDS: f32 = 0.2;
const HEAL_BELOW: f32 = 0.5;

pub fn evade(view: &View) -> Option<Command> {
    let (at, radius) = (view.hero.body.position, view.hero.radius);
    let hostile = view.others.iter().filter(|seen| !seen.friendly);
    let threats: Vec<Telegraph> = hostile.filter_map(|seen| seen.telegraph).collect();
    let is_imminent = |threat: &Telegraph| {
        threat.seconds_left <= DODGE_LEAD_SECONDS && threat.sector.overlaps_circle(at, radius)
    };
    if !view.can_dodge || !threats.iter().any(is_imminent) {
        return None;
    }
    let distance = view.content.heroes.get(&view.hero.definition).dodge_distance;
    let danger = |direction: &Vec2| {
        let end = collision::slide(view.grid, at, radius, *direction * distance);
        threats.iter().filter(|threat| threat.sector.overlaps_circle(end, radius)).count() as f32
            - end.distance(at) / 100.0
    };
    let directions = NEIGHBOURS.into_iter().map(|step| step.as_vec2().normalize());
    directions.min_by(|a, b| danger(a).total_cmp(&danger(b))).map(Command::Dodge)
}

fn ready_skills<'a>(view: &'a View, purpose: SkillPurpose) -> impl Iterator<Item = (usize, &'a Skill)> {
    let slots = view.slots.iter().enumerate().filter_map(|(place, slot)| Some((place, slot.as_ref()?)));
    slots
        .filter(|(_, slot)| slot.cooldown == 0.0 && slot.affordable)
        .map(|(place, slot)| (place, view.content.skills.get(&slot.skill)))
        .filter(move |(_, skill)| skill.purpose == purpose)
}

pub fn heal(view: &View) -> Option<Command> {
    view.hero.creature.as_ref().filter(|hero| hero.life < HEAL_BELOW)?;
    let (slot, _) = ready_skills(view, SkillPurpose::Heal).next()?;
    Some(Command::Skill { slot, aim: view.hero.body.position, target: None })
}

/// What makes the fight go better, or else the hardest-hitting skill that reaches the target, or else the
/// one that needs the least walking.
pub fn attack(view: &View, target: &EntityView) -> Option<Command> {
    let is_short =
        view.slots.iter().flatten().any(|slot| {
            !slot.affordable && view.content.skills.get(&slot.skill).purpose == SkillPurpose::Attack
        });
    let restoring = ready_skills(view, SkillPurpose::Restore).filter(|_| is_short);
    if let Some((slot, _)) = restoring.chain(ready_skills(view, SkillPurpose::Boost)).next() {
        return Some(Command::Skill { slot, aim: target.body.position, target: None });
    }
    let gap = target.body.position.distance(view.hero.body.position) - target.radius;
    // What costs something is taken to be worth it.
    let worth = |skill: &Skill| skill.damage + skill.costs.values().sum::<f32>();
    let merit = |skill: &Skill| if skill.range >= gap { worth(skill) } else { skill.range - gap };
    let (slot, _) =
        ready_skills(view, SkillPurpose::Attack).max_by(|a, b| merit(a.1).total_cmp(&merit(b.1)))?;
    let is_swinging =
        matches!(view.hero.creature.as_ref()?.motion, Motion::Attack(..0.5) | Motion::Cast(..0.5));
    // Asking for the plainest skill during a swing keeps the others for when it knows where it stands.
    let slot = if is_swinging { ready_skills(view, SkillPurpose::Attack).next()?.0 } else { slot };
    Some(Command::Skill { slot, aim: target.body.position, target: Some(target.id) })
}
