//! Turns a player's commands into orders and events.

use crate::{
    command::Command,
    components::{Actor, Body, Order},
    error::SimError,
    events::{BotPlanningEvent, InputEvent, RequestEvent},
    game::Game,
    state::PlayerId,
};
use exile_data::EntityId;
use glam::Vec2;

impl Game {
    /// Applies a command, or drops it if it makes no sense now: the player saw an older state than this one.
    pub(crate) fn apply_command(&mut self, player: PlayerId, command: &Command) {
        if command.is_valid()
            && let Some(hero) = self.hero_of(player)
        {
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
            Command::Choose(index) => self.answer_menu(hero, index)?,
            Command::Input { input, aim } if self.content.inputs.contains(&input) => {
                self.queue_event(self.zone_of(hero)?, InputEvent { hero, input, aim });
            }
            Command::Request { name, data } => {
                self.queue_event(self.zone_of(hero)?, RequestEvent { hero, name, data })
            }
            Command::Plan { careless, ordinary } => {
                self.queue_event(self.zone_of(hero)?, BotPlanningEvent { hero, careless, ordinary })
            }
            _ => {}
        }
        Ok(())
    }

    /// The requested target if the hero may attack it, or else the enemy nearest to `aim`.
    fn resolve_target(&self, hero: EntityId, requested: EntityId, aim: Vec2) -> Option<EntityId> {
        const AIM_ASSIST_RADIUS: f32 = 1.5;
        let is_target = |other: &EntityId| self.sees(hero, *other) && self.are_enemies(hero, *other);
        if is_target(&requested) {
            return Some(requested);
        }
        let zone = self.zone(self.zone_of(hero).ok()?).ok()?;
        self.nearest(aim, zone.entities_near(aim, AIM_ASSIST_RADIUS).into_iter().filter(is_target))
    }
}
