//! All that a player or a bot can ask of the game.

use crate::{
    Action, Actor, Body, Game, Order, PlayerId, SimError,
    events::{BotPlanningEvent, InputEvent, RequestEvent},
};
use exile_data::{EntityId, Id, Value};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Walks in a direction until told otherwise; zero stops.
    Steer(Vec2),
    WalkTo(Vec2),
    /// Uses the skill in a slot, counted from 0, on a target. If that is none to attack, as may happen
    /// under changed rules, it takes an enemy near `aim`, or strikes at that from where it stands.
    Skill {
        slot: usize,
        aim: Vec2,
        target: Option<EntityId>,
    },
    /// Dodges in a direction, or ahead if that is zero.
    Dodge(Vec2),
    Interact(EntityId),
    /// Answers the open menu, or with `None` closes it.
    Choose(Option<usize>),
    Input {
        input: Id,
        aim: Vec2,
    },
    Request {
        name: String,
        #[serde(with = "crate::save::flat")]
        data: Value,
    },
    /// Asks the rules to do for a bot what a player does in panels.
    Plan {
        careless: bool,
    },
}

impl Command {
    /// Whether its point or direction, if it has one, is a number and within reason.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Steer(point)
            | Self::WalkTo(point)
            | Self::Dodge(point)
            | Self::Skill { aim: point, .. }
            | Self::Input { aim: point, .. } => point.abs().cmple(Vec2::splat(1e5)).all(),
            _ => true,
        }
    }
}

impl Actor {
    /// A held attack must not swallow the dodge that is meant to cancel it, nor a skill that waits for it to end.
    fn has_higher_priority_order(&self, skill: &Id, slot: usize) -> bool {
        match &self.order {
            Order::Dodge(_) => true,
            Order::Strike(waiting, _) | Order::Attack(waiting, _) => {
                slot == 0 && waiting != skill && self.action != Action::Idle
            }
            _ => false,
        }
    }
}

impl Game {
    /// A command that makes no sense now is dropped: the player saw an older state than this one.
    pub(crate) fn apply_command(&mut self, player: PlayerId, command: &Command) {
        if let Some(hero) = self.hero_of(player).filter(|_| command.is_valid()) {
            let _ = self.try_apply_command(hero, command.clone());
        }
    }

    fn try_apply_command(&mut self, hero: EntityId, command: Command) -> Result<(), SimError> {
        match command {
            Command::Steer(direction) => {
                let actor = self.get_mut::<Actor>(hero)?;
                actor.steering = direction.clamp_length_max(1.0);
                if direction != Vec2::ZERO && !matches!(actor.order, Order::Strike(..) | Order::Dodge(_)) {
                    actor.order = Order::None;
                }
            }
            Command::WalkTo(goal) => self.set_order(hero, Order::Walk(goal))?,
            Command::Skill { slot, aim, target } => {
                let Some(skill) = self.slots_of(hero)?.get(slot).cloned().flatten() else { return Ok(()) };
                if self.get::<Actor>(hero)?.has_higher_priority_order(&skill, slot) {
                    return Ok(());
                }
                let order = match target.and_then(|target| self.resolve_target(hero, target, aim)) {
                    Some(target) => Order::Attack(skill, target),
                    None => Order::Strike(skill, aim),
                };
                self.set_order(hero, order)?;
            }
            Command::Dodge(direction) => {
                let ahead = self.get::<Body>(hero)?.facing;
                self.set_order(hero, Order::Dodge(direction.normalize_or(ahead)))?;
            }
            Command::Interact(target) if self.sees(hero, target) && self.is_usable(target) => {
                self.set_order(hero, Order::Interact(target))?;
            }
            Command::Choose(place) => self.answer_menu(hero, place)?,
            Command::Input { input, aim } if self.content.inputs.contains(&input) => {
                self.queue_event(self.zone_of(hero)?, InputEvent { hero, input, aim });
            }
            Command::Request { name, data } => {
                self.queue_event(self.zone_of(hero)?, RequestEvent { hero, name, data })
            }
            Command::Plan { careless } => {
                self.queue_event(self.zone_of(hero)?, BotPlanningEvent { hero, careless })
            }
            _ => {}
        }
        Ok(())
    }

    fn resolve_target(&self, hero: EntityId, named: EntityId, aim: Vec2) -> Option<EntityId> {
        const AIM_ASSIST_RADIUS: f32 = 1.5;
        let is_fair = |other: &EntityId| self.sees(hero, *other) && self.are_enemies(hero, *other);
        Some(named).filter(is_fair).or_else(|| {
            let near = self.zone(self.zone_of(hero).ok()?).ok()?.entities_near(aim, AIM_ASSIST_RADIUS);
            self.nearest(aim, near.into_iter().filter(is_fair))
        })
    }
}
