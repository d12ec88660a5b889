//! The bot's reflexes: getting out of telegraphs, healing, and picking a skill.

use super::explorer::is_hazard;
use crate::{
    command::Command,
    content::{Skill, SkillPurpose},
    view::{EntityView, Motion, Telegraph, View},
};
use exile_data::EntityId;
use exile_map::{TileRect, centre_of, collision, path::NEIGHBOURS, tile_of};
use glam::Vec2;

/// The bot dodges this many seconds before a strike, so that the invulnerable half of the dodge covers it.
const DODGE_LEAD_SECONDS: f32 = 0.2;
/// The bot heals below this fraction of its life.
const HEAL_BELOW: f32 = 0.5;

/// Dodges a telegraph that is about to strike, in the safest direction.
pub fn evade(view: &View, is_noticed: impl Fn(EntityId) -> bool) -> Option<Command> {
    let position = view.hero.body.position;
    let radius = view.hero.radius;
    let hostile = view.others.iter().filter(|entity| !entity.friendly && is_noticed(entity.id));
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
            + if is_hazard(view, tile_of(end)) { 0.5 } else { 0.0 }
            - end.distance(position) / 100.0
    };
    let directions = NEIGHBOURS.into_iter().map(|step| step.as_vec2().normalize());
    directions.min_by(|a, b| danger(a).total_cmp(&danger(b))).map(Command::Dodge)
}

/// In a fight, walks off a tile with an `on_touch` to the nearest one without.
pub fn leave_harmful_ground(view: &View) -> Option<Command> {
    let position = view.hero.body.position;
    let here = tile_of(position);
    if !is_hazard(view, here) || !view.others.iter().any(EntityView::is_enemy) {
        return None;
    }
    let around = TileRect::single(here).grown(3).tiles();
    let safe =
        around.filter(|tile| view.grid.is_unobstructed(*tile) && !is_hazard(view, *tile)).map(centre_of);
    safe.min_by(|a, b| a.distance(position).total_cmp(&b.distance(position))).map(Command::WalkTo)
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

/// A charge is held to its end. A channel is held while it reaches the target, and no skill with a cooldown is waiting.
fn keeps_holding(view: &View, slot: usize, distance: f32) -> bool {
    let Some(held) = &view.slots[slot] else { return false };
    let skill = view.content.skills.get(&held.skill);
    let is_waiting =
        |(index, other): (usize, &Skill)| index != slot && other.cooldown > 0.0 && other.range >= distance;
    let mut others = ready_skills(view, SkillPurpose::Attack).chain(ready_skills(view, SkillPurpose::Boost));
    skill.channel.as_ref().is_none_or(|channel| {
        (channel.advances || distance <= skill.range) && (skill.cooldown > 0.0 || !others.any(is_waiting))
    })
}

/// Uses a skill that restores or boosts if one is ready, or else the hardest-hitting skill that reaches the target,
/// or else the skill that needs the least walking.
pub fn attack(view: &View, target: &EntityView) -> Option<Command> {
    let distance = target.body.position.distance(view.hero.body.position) - target.radius;
    if let Some(slot) = view.sustained_slot().filter(|slot| keeps_holding(view, *slot, distance)) {
        return Some(Command::Skill { slot, aim: target.body.position, target: None });
    }
    let cannot_afford_attack =
        view.slots.iter().flatten().any(|slot| {
            !slot.affordable && view.content.skills.get(&slot.skill).purpose == SkillPurpose::Attack
        });
    let restoring = ready_skills(view, SkillPurpose::Restore).filter(|_| cannot_afford_attack);
    if let Some((slot, _)) = restoring.chain(ready_skills(view, SkillPurpose::Boost)).next() {
        return Some(Command::Skill { slot, aim: target.body.position, target: None });
    }
    // A skill is assumed to be worth its cost, and one with a cooldown the wait.
    let worth = |skill: &Skill| {
        let cost: f32 = skill.costs.values().sum();
        1.0 + skill.damage + 20.0 * cost.min(1.0) + cost + 100.0 * skill.cooldown
    };
    let score = |skill: &Skill| if skill.range >= distance { worth(skill) } else { skill.range - distance };
    let (slot, _) =
        ready_skills(view, SkillPurpose::Attack).max_by(|a, b| score(a.1).total_cmp(&score(b.1)))?;
    let is_swinging =
        matches!(view.hero.creature.as_ref()?.motion, Motion::Attack(..0.5) | Motion::Cast(..0.5));
    // Asking for a skill without a cooldown during a swing saves the others for when the bot knows where it stands.
    let plain = ready_skills(view, SkillPurpose::Attack).filter(|(_, skill)| skill.cooldown == 0.0);
    let plain = plain.max_by(|a, b| score(a.1).total_cmp(&score(b.1))).filter(|_| is_swinging);
    let slot = plain.map_or(slot, |(slot, _)| slot);
    Some(Command::Skill { slot, aim: target.body.position, target: Some(target.id) })
}
