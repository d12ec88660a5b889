//! How a stretch of the journal plays out, in a form to compare with how it did under other rules.

use crate::{Tally, trial::CLEARED};
use anyhow::{Context, Result};
use exile_data::{EntityId, ZoneId};
use exile_host::Host;
use exile_sim::{Actor, Game, PlayerId, Stats, Vitals};
use glam::Vec2;
use std::{collections::BTreeMap, ops::Range};

const SAMPLE_INTERVAL: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrailPoint {
    pub tick: u64,
    pub zone: ZoneId,
    pub position: Vec2,
    /// From 0 to 1.
    pub life: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playthrough {
    pub hero: EntityId,
    /// The enemy with the most life that was awake, by name.
    pub strongest_enemy: Option<(EntityId, String)>,
    /// Of each creature, while it was awake.
    pub trails: BTreeMap<EntityId, Vec<TrailPoint>>,
    pub tally: Tally,
    pub kills: u32,
    pub died_at: Option<u64>,
    pub cleared_at: Option<u64>,
    strongest_enemy_life: f32,
}

impl Playthrough {
    fn sample_trails(&mut self, game: &Game, zone: ZoneId) {
        for id in game.zone(zone).map(|zone| zone.entities()).unwrap_or_default() {
            let (Ok(actor), Ok(stats), Ok(vitals), Ok(at)) =
                (game.get::<Actor>(id), game.get::<Stats>(id), game.get::<Vitals>(id), game.position(id))
            else {
                continue;
            };
            if actor.asleep || !actor.is_alive() && !self.trails.contains_key(&id) {
                continue;
            }
            self.trails.entry(id).or_default().push(TrailPoint {
                tick: game.state.tick,
                zone,
                position: at,
                life: vitals.life,
            });
            if !stats.friendly && stats.life > self.strongest_enemy_life {
                (self.strongest_enemy, self.strongest_enemy_life) =
                    (Some((id, game.name_of(id).unwrap_or_default())), stats.life);
            }
        }
    }

    /// The share that a creature had left at the end.
    pub fn last_life(&self, id: EntityId) -> Option<f32> {
        Some(self.trails.get(&id)?.last()?.life)
    }
}

impl Playthrough {
    /// Plays a stretch under the newest scripts, and goes back to its beginning.
    pub fn record(host: &mut Host, ticks: Range<u64>) -> Result<Playthrough> {
        host.seek(ticks.start)?;
        let hero = host.game().hero_of(PlayerId(0)).context("there is no hero")?;
        let mut take = Playthrough { hero, ..Playthrough::default() };
        while host.current_tick() < ticks.end && host.is_replaying() {
            let zone = host.game().zone_of(hero)?;
            let (kills, was_alive) = (host.game().zone(zone)?.kills, host.game().is_alive(hero));
            host.tick();
            let now = host.current_tick();
            take.tally.record_tick(host.game());
            take.died_at = take.died_at.or((was_alive && !host.game().is_alive(hero)).then_some(now));
            if let Ok(zone) = host.game().zone(zone) {
                take.kills += zone.kills - kills;
                take.cleared_at =
                    take.cleared_at.or(zone.milestones.get(CLEARED).copied().filter(|at| *at == now));
            }
            if now.is_multiple_of(SAMPLE_INTERVAL) || now == ticks.end {
                take.sample_trails(host.game(), zone);
            }
        }
        host.seek(ticks.start)?;
        Ok(take)
    }
}
