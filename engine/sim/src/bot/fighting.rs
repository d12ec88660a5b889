//! The bot's reflexes: getting out of telegraphs, healing, and picking a skill.

use crate::{
    Command,
    content::{Purpose, Skill},
    view::{Motion, Seen, Telegraph, View},
};
use exile_map::{collision, path::NEIGHBOURS};
use glam::Vec2;

/// It dodges this many seconds before a blow, so that the invulnerable half covers it.
const DODGE_LEAD: f32 = 0.2;
const HEAL_BELOW: f32 = 0.5;

pub fn evade(view: &View) -> Option<Command> {
    let (at, radius) = (view.hero.body.at, view.hero.radius);
    let enemies = view.others.iter().filter(|seen| seen.is_enemy());
    let threats: Vec<Telegraph> = enemies.filter_map(|seen| seen.creature.as_ref()?.telegraph).collect();
    let is_imminent =
        |threat: &Telegraph| threat.seconds_left <= DODGE_LEAD && threat.sector.touches(at, radius);
    if !view.can_dodge || !threats.iter().any(is_imminent) {
        return None;
    }
    let distance = view.content.heroes.get(&view.hero.definition).dodge_distance;
    let danger = |direction: &Vec2| {
        let end = collision::slide(view.grid, at, radius, *direction * distance);
        threats.iter().filter(|threat| threat.sector.touches(end, radius)).count() as f32
            - end.distance(at) / 100.0
    };
    let directions = NEIGHBOURS.into_iter().map(|step| step.as_vec2().normalize());
    directions.min_by(|a, b| danger(a).total_cmp(&danger(b))).map(Command::Dodge)
}

fn ready<'a>(view: &'a View, purpose: Purpose) -> impl Iterator<Item = (usize, &'a Skill)> {
    let slots = view.skills.iter().enumerate().filter(|(_, (_, cooldown))| *cooldown == 0.0);
    slots
        .map(|(slot, (id, _))| (slot, view.content.skills.get(id)))
        .filter(move |(_, skill)| skill.purpose == purpose)
}

pub fn heal(view: &View) -> Option<Command> {
    view.hero.creature.as_ref().filter(|hero| hero.vitals.life < HEAL_BELOW)?;
    let (slot, _) = ready(view, Purpose::Heal).next()?;
    Some(Command::Skill { slot, aim: view.hero.body.at, target: None })
}

/// The hardest-hitting skill that reaches the target, or else the one that needs the least walking.
pub fn attack(view: &View, target: &Seen) -> Option<Command> {
    let gap = target.body.at.distance(view.hero.body.at) - target.radius;
    let merit = |skill: &Skill| if skill.range >= gap { skill.damage } else { skill.range - gap };
    let (slot, _) = ready(view, Purpose::Attack).max_by(|a, b| merit(a.1).total_cmp(&merit(b.1)))?;
    let is_swinging =
        matches!(view.hero.creature.as_ref()?.motion, Motion::Attack(..0.5) | Motion::Cast(..0.5));
    // Asking for the plainest skill during a swing keeps the others for when it knows where it stands.
    let slot = if is_swinging { ready(view, Purpose::Attack).next()?.0 } else { slot };
    Some(Command::Skill { slot, aim: target.body.at, target: Some(target.id) })
}
