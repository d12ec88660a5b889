//! All that a player or a bot can ask of the game.

use crate::{
    Action, Actor, Body, Game, Order, PlayerId, Refusal,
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
    pub fn is_sane(&self) -> bool {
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
    fn has_better_waiting(&self, skill: &Id, slot: usize) -> bool {
        match &self.order {
            Order::Dodge(_) => true,
            Order::Strike(waiting, _) | Order::Attack(waiting, _) => {
                slot == 0 && waiting != skill && self.action != Action::Free
            }
            _ => false,
        }
    }
}

impl Game {
    /// A command that makes no sense now is dropped: the player saw an older state than this one.
    pub(crate) fn obey(&mut self, player: PlayerId, command: &Command) {
        if let Some(hero) = self.hero_of(player).filter(|_| command.is_sane()) {
            let _ = self.carry_out(hero, command.clone());
        }
    }

    fn carry_out(&mut self, hero: EntityId, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Steer(direction) => {
                let actor = self.get_mut::<Actor>(hero)?;
                actor.steering = direction.clamp_length_max(1.0);
                if direction != Vec2::ZERO && !matches!(actor.order, Order::Strike(..) | Order::Dodge(_)) {
                    actor.order = Order::None;
                }
            }
            Command::WalkTo(goal) => self.order(hero, Order::Walk(goal))?,
            Command::Skill { slot, aim, target } => {
                let Some(skill) = self.slots_of(hero)?.get(slot).cloned().flatten() else { return Ok(()) };
                if self.get::<Actor>(hero)?.has_better_waiting(&skill, slot) {
                    return Ok(());
                }
                let order = match target.and_then(|target| self.meant_enemy(hero, target, aim)) {
                    Some(target) => Order::Attack(skill, target),
                    None => Order::Strike(skill, aim),
                };
                self.order(hero, order)?;
            }
            Command::Dodge(direction) => {
                let ahead = self.get::<Body>(hero)?.facing;
                self.order(hero, Order::Dodge(direction.normalize_or(ahead)))?;
            }
            Command::Interact(target) if self.sees(hero, target) && self.is_usable(target) => {
                self.order(hero, Order::Interact(target))?;
            }
            Command::Choose(place) => self.choose(hero, place)?,
            Command::Input { input, aim } if self.content.inputs.contains(&input) => {
                self.announce(self.zone_of(hero)?, InputEvent { hero, input, aim });
            }
            Command::Request { name, data } => {
                self.announce(self.zone_of(hero)?, RequestEvent { hero, name, data })
            }
            Command::Plan { careless } => {
                self.announce(self.zone_of(hero)?, BotPlanningEvent { hero, careless })
            }
            _ => {}
        }
        Ok(())
    }

    fn meant_enemy(&self, hero: EntityId, named: EntityId, aim: Vec2) -> Option<EntityId> {
        const NEAR_AIM: f32 = 1.5;
        let is_fair = |other: &EntityId| self.sees(hero, *other) && self.are_enemies(hero, *other);
        Some(named).filter(is_fair).or_else(|| {
            let near = self.zone(self.zone_of(hero).ok()?).ok()?.entities_near(aim, NEAR_AIM);
            self.nearest(aim, near.into_iter().filter(is_fair))
        })
    }
}
