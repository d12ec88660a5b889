//! When monsters wake and think. What they then do is for their scripts to say.

use crate::{
    Action, Actor, Body, Game, Order, Scripts, SimError, Stats, TICK, events::MonsterWokeEvent, queue::Job,
};
use exile_data::{EntityId, Typed, ZoneId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ai {
    home: Vec2,
    think_cooldown: f32,
}

impl Ai {
    pub fn new(id: EntityId, home: Vec2) -> Self {
        // Staggered, so that a pack neither thinks nor strikes in one tick.
        Self { home, think_cooldown: (id.0 % 15 * 7 % 15) as f32 * TICK }
    }
}

impl Game {
    /// Where a monster was spawned.
    pub fn home_of(&self, monster: EntityId) -> Result<Vec2, SimError> {
        Ok(self.get::<Ai>(monster)?.home)
    }

    pub(crate) fn set_home(&mut self, monster: EntityId, home: Vec2) -> Result<(), SimError> {
        self.get_mut::<Ai>(monster)?.home = home;
        Ok(())
    }

    pub fn wake(&mut self, monster: EntityId) -> Result<(), SimError> {
        if std::mem::take(&mut self.get_mut::<Actor>(monster)?.asleep) {
            self.play_creature_visual(monster, |visuals| &visuals.wake)?;
            self.queue_event(self.zone_of(monster)?, MonsterWokeEvent { monster });
        }
        Ok(())
    }

    pub fn put_to_sleep(&mut self, monster: EntityId) -> Result<(), SimError> {
        self.get::<Ai>(monster)?;
        let actor = self.get_mut::<Actor>(monster)?;
        if actor.is_alive() {
            *actor = Actor { asleep: true, ..Actor::default() };
        }
        Ok(())
    }

    pub(crate) fn wake_monsters(&mut self, zone: ZoneId) {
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
                        self.distance_to_edge(*monster, hero)
                            .is_ok_and(|gap| gap <= self.content.monsters.get(&id).notice)
                    })
            };
            let sleepers = place.select::<(&Actor, &Body, &Stats)>(|(actor, body, stats)| {
                actor.asleep && body.position.distance(fog.eye()) <= fog.radius() + stats.radius
            });
            roused.extend(sleepers.into_iter().filter(notices));
        }
        for monster in roused {
            let _ = self.wake(monster);
        }
    }

    pub(crate) fn update_ai(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone_mut(zone) else { return };
        for (mind, _) in
            zone.world.query_mut::<(&mut Ai, &Actor)>().into_iter().filter(|(_, actor)| !actor.asleep)
        {
            mind.think_cooldown = (mind.think_cooldown - TICK).max(0.0);
        }
        let is_due = |(mind, actor): (&Ai, &Actor)| {
            !actor.asleep && actor.action == Action::Idle && mind.think_cooldown == 0.0
        };
        let due = zone.select::<(&Ai, &Actor)>(is_due);
        self.queue.extend(due.into_iter().map(Job::Think));
    }

    pub(crate) fn think(&mut self, scripts: &mut dyn Scripts, monster: EntityId) -> Result<(), SimError> {
        let content = self.content.clone();
        let definition = content.monsters.get(&self.definition_of(monster)?);
        self.get_mut::<Ai>(monster)?.think_cooldown = definition.think_interval;
        match &definition.think {
            Some(think) if self.is_alive(monster) => {
                let arguments =
                    [monster.to_value(), self.nearest_enemy(monster, definition.sight)?.to_value()];
                scripts.call(self, self.zone_of(monster)?, think, &arguments);
            }
            None if !content.monsters.contains(&self.definition_of(monster)?) => {
                self.set_order(monster, Order::None)?
            }
            _ => {}
        }
        Ok(())
    }

    fn nearest_enemy(&self, monster: EntityId, sight: f32) -> Result<Option<EntityId>, SimError> {
        let (zone, at) = (self.zone_of(monster)?, self.position(monster)?);
        let place = self.zone(zone)?;
        // Looking through a crowd for its few allies of the heroes would cost each thought the crowd's size.
        let others = match self.get::<Stats>(monster)?.friendly {
            true => place.entities_near(at, sight),
            false => place
                .allies
                .iter()
                .copied()
                .filter(|ally| self.distance_to_edge(monster, *ally).is_ok_and(|gap| gap <= sight))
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
