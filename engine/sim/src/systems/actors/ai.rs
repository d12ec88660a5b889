//! When monsters wake and think. Their scripts decide what they then do.

use crate::{
    components::{Action, Actor, Ai, Body, Order, Stats},
    content::Side,
    error::SimError,
    events::MonsterWokeEvent,
    game::Game,
    queue::Job,
    scripts::Scripts,
    timestep::TICK,
};
use exile_data::{EntityId, Id, Typed, ZoneId};
use glam::Vec2;

impl Game {
    /// The position where a monster was spawned.
    pub fn home_of(&self, monster: EntityId) -> Result<Vec2, SimError> {
        Ok(self.get::<Ai>(monster)?.home)
    }

    pub(crate) fn set_home(&mut self, monster: EntityId, home: Vec2) -> Result<(), SimError> {
        self.get_mut::<Ai>(monster)?.home = home;
        Ok(())
    }

    pub fn wake(&mut self, monster: EntityId) -> Result<(), SimError> {
        let actor = self.get_mut::<Actor>(monster)?;
        if actor.asleep {
            actor.asleep = false;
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

    /// Wakes the sleeping monsters that notice a hero.
    pub(crate) fn wake_monsters(&mut self, zone_id: ZoneId) {
        let Ok(zone) = self.zone(zone_id) else { return };
        let mut woken = Vec::new();
        for hero in self.heroes_in(zone_id) {
            let Some(fog) = self.player(hero).ok().and_then(|player| player.fogs.get(&zone_id)) else {
                continue;
            };
            let sleepers = zone.select::<(&Actor, &Body, &Stats)>(|(actor, body, stats)| {
                actor.asleep && body.position.distance(fog.eye()) <= fog.radius() + stats.radius
            });
            woken.extend(sleepers.into_iter().filter(|monster| self.notices(*monster, hero)));
        }
        for monster in woken {
            let _ = self.wake(monster);
        }
    }

    fn notices(&self, monster: EntityId, hero: EntityId) -> bool {
        let is_in_range = |definition: Id| {
            let range = self.content.monsters.get(&definition).notice;
            self.distance_to_edge(monster, hero).is_ok_and(|distance| distance <= range)
        };
        self.is_alive(hero)
            && self.sees(hero, monster)
            && self.get::<Stats>(hero).is_ok_and(|stats| !stats.peaceful)
            && self.definition_of(monster).is_ok_and(is_in_range)
    }

    /// Counts down to each monster's next thought, and queues the thoughts that are due.
    pub(crate) fn update_ai(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone_mut(zone) else { return };
        for (ai, actor) in zone.world.query_mut::<(&mut Ai, &Actor)>() {
            if !actor.asleep {
                ai.think_cooldown = (ai.think_cooldown - TICK).max(0.0);
            }
        }
        let is_due = |(ai, actor): (&Ai, &Actor)| {
            !actor.asleep && actor.action == Action::Idle && ai.think_cooldown == 0.0
        };
        for monster in zone.select::<(&Ai, &Actor)>(is_due) {
            self.queue.push(Job::Think(monster));
        }
    }

    /// Calls a monster's `think`. A monster whose definition is missing drops its order.
    pub(crate) fn think(&mut self, scripts: &mut dyn Scripts, monster: EntityId) -> Result<(), SimError> {
        let content = self.content.clone();
        let definition = content.monsters.get(&self.definition_of(monster)?);
        self.get_mut::<Ai>(monster)?.think_cooldown = definition.think_interval;
        let mut enemy = None;
        match &definition.think {
            Some(think) if self.is_alive(monster) => {
                enemy = self.nearest_enemy(monster, definition.sight)?;
                scripts.call(self, self.zone_of(monster)?, think, &[monster.to_value(), enemy.to_value()]);
            }
            None if !content.monsters.contains(&self.definition_of(monster)?) => {
                self.set_order(monster, Order::None)?
            }
            _ => {}
        }
        self.keep_near_master(monster, enemy.is_some())
    }

    fn nearest_enemy(&self, monster: EntityId, sight: f32) -> Result<Option<EntityId>, SimError> {
        let zone_id = self.zone_of(monster)?;
        let position = self.position(monster)?;
        let zone = self.zone(zone_id)?;
        let others = if self.get::<Stats>(monster)?.side != Side::Monsters {
            zone.creatures_near(position, sight)
        } else {
            // Searching a crowd for the few of other sides would make every thought as slow as the crowd is large.
            let is_in_sight = |other: &EntityId| {
                self.distance_to_edge(monster, *other).is_ok_and(|distance| distance <= sight)
            };
            zone.outsiders.iter().copied().filter(is_in_sight).collect()
        };
        let candidates = self.heroes_in(zone_id).chain(others);
        let enemies =
            candidates.filter(|other| self.are_enemies(monster, *other) && self.may_attack(monster, *other));
        Ok(self.nearest(position, enemies))
    }
}
