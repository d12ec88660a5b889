//! When monsters wake and think. What they then do is for their scripts to say.

use crate::{
    Action, Actor, Body, Game, Order, Refusal, Scripts, Stats, TICK, events::MonsterWokeEvent, queue::Step,
};
use exile_data::{EntityId, Typed, ZoneId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mind {
    home: Vec2,
    next_thought: f32,
}

impl Mind {
    pub fn new(id: EntityId, home: Vec2) -> Self {
        // Staggered, so that a pack neither thinks nor strikes in one tick.
        Self { home, next_thought: (id.0 % 15 * 7 % 15) as f32 * TICK }
    }
}

impl Game {
    /// Where a monster was spawned.
    pub fn home_of(&self, monster: EntityId) -> Result<Vec2, Refusal> {
        Ok(self.get::<Mind>(monster)?.home)
    }

    pub(crate) fn settle_down(&mut self, monster: EntityId, home: Vec2) -> Result<(), Refusal> {
        self.get_mut::<Mind>(monster)?.home = home;
        Ok(())
    }

    pub fn wake(&mut self, monster: EntityId) -> Result<(), Refusal> {
        if std::mem::take(&mut self.get_mut::<Actor>(monster)?.asleep) {
            self.play_moment(monster, |visuals| &visuals.wake)?;
            self.announce(self.zone_of(monster)?, MonsterWokeEvent { monster });
        }
        Ok(())
    }

    pub fn put_to_sleep(&mut self, monster: EntityId) -> Result<(), Refusal> {
        self.get::<Mind>(monster)?;
        let actor = self.get_mut::<Actor>(monster)?;
        if actor.is_alive() {
            *actor = Actor { asleep: true, ..Actor::default() };
        }
        Ok(())
    }

    pub(crate) fn rouse_monsters(&mut self, zone: ZoneId) {
        let mut roused = Vec::new();
        for hero in self.heroes_in(zone) {
            let (Ok(place), Some(fog)) =
                (self.zone(zone), self.player(hero).ok().and_then(|player| player.fogs.get(&zone)))
            else {
                continue;
            };
            let notices = |monster: &EntityId| {
                self.is_alive(hero)
                    && self.sees(hero, *monster)
                    && self.get::<Stats>(hero).is_ok_and(|stats| !stats.peaceful)
                    && self.definition_of(*monster).is_ok_and(|id| {
                        self.gap(*monster, hero).is_ok_and(|gap| gap <= self.content.monsters.get(&id).notice)
                    })
            };
            let sleepers = place.select::<(&Actor, &Body, &Stats)>(|(actor, body, stats)| {
                actor.asleep && body.at.distance(fog.eye()) <= fog.radius() + stats.radius
            });
            roused.extend(sleepers.into_iter().filter(notices));
        }
        for monster in roused {
            let _ = self.wake(monster);
        }
    }

    pub(crate) fn prompt_thoughts(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone_mut(zone) else { return };
        for (mind, _) in
            zone.world.query_mut::<(&mut Mind, &Actor)>().into_iter().filter(|(_, actor)| !actor.asleep)
        {
            mind.next_thought = (mind.next_thought - TICK).max(0.0);
        }
        let is_due = |(mind, actor): (&Mind, &Actor)| {
            !actor.asleep && actor.action == Action::Free && mind.next_thought == 0.0
        };
        let due = zone.select::<(&Mind, &Actor)>(is_due);
        self.queue.extend(due.into_iter().map(Step::Think));
    }

    pub(crate) fn think(&mut self, scripts: &mut dyn Scripts, monster: EntityId) -> Result<(), Refusal> {
        let content = self.content.clone();
        let definition = content.monsters.get(&self.definition_of(monster)?);
        self.get_mut::<Mind>(monster)?.next_thought = definition.think_interval;
        match &definition.think {
            Some(think) if self.is_alive(monster) => {
                let arguments =
                    [monster.to_value(), self.nearest_enemy(monster, definition.sight)?.to_value()];
                scripts.call(self, self.zone_of(monster)?, think, &arguments);
            }
            None if !content.monsters.contains(&self.definition_of(monster)?) => {
                self.order(monster, Order::None)?
            }
            _ => {}
        }
        Ok(())
    }

    fn nearest_enemy(&self, monster: EntityId, sight: f32) -> Result<Option<EntityId>, Refusal> {
        let (zone, at) = (self.zone_of(monster)?, self.position(monster)?);
        let place = self.zone(zone)?;
        // Looking through a crowd for its few allies of the heroes would cost each thought the crowd's size.
        let others = match self.get::<Stats>(monster)?.friendly {
            true => place.entities_near(at, sight),
            false => place
                .allies
                .iter()
                .copied()
                .filter(|ally| self.gap(monster, *ally).is_ok_and(|gap| gap <= sight))
                .collect(),
        };
        let enemies = self.heroes_in(zone).chain(others);
        Ok(self.nearest(
            at,
            enemies.filter(|other| self.are_enemies(monster, *other) && self.may_attack(monster, *other)),
        ))
    }

    /// The first of those that are nearest.
    pub(crate) fn nearest(&self, to: Vec2, among: impl Iterator<Item = EntityId>) -> Option<EntityId> {
        let distances = among.filter_map(|id| Some((self.position(id).ok()?.distance_squared(to), id)));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }
}
