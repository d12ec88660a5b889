//! How a stretch of the journal plays out, in a form that can be compared between two sets of rules.

use crate::{tally::Tally, trial::CLEARED};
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
    /// The share of life left, from 0 to 1.
    pub life: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playthrough {
    pub hero: EntityId,
    /// The id and name of the enemy with the most life, among those that were awake.
    pub strongest_enemy: Option<(EntityId, String)>,
    /// The trail of each creature while it was awake.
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
            let Ok(actor) = game.get::<Actor>(id) else { continue };
            let Ok(stats) = game.get::<Stats>(id) else { continue };
            let Ok(vitals) = game.get::<Vitals>(id) else { continue };
            let Ok(position) = game.position(id) else { continue };
            if actor.asleep || !actor.is_alive() && !self.trails.contains_key(&id) {
                continue;
            }
            self.trails.entry(id).or_default().push(TrailPoint {
                tick: game.state.tick,
                zone,
                position,
                life: vitals.life,
            });
            if !stats.friendly && stats.life > self.strongest_enemy_life {
                self.strongest_enemy = Some((id, game.name_of(id).unwrap_or_default()));
                self.strongest_enemy_life = stats.life;
            }
        }
    }

    /// The share of life that a creature had left at the end.
    pub fn last_life(&self, id: EntityId) -> Option<f32> {
        Some(self.trails.get(&id)?.last()?.life)
    }

    /// Plays a stretch under the latest scripts, and seeks back to its beginning.
    pub fn record(host: &mut Host, ticks: Range<u64>) -> Result<Playthrough> {
        host.seek(ticks.start)?;
        let hero = host.game().hero_of(PlayerId(0)).context("there is no hero")?;
        let mut playthrough = Playthrough { hero, ..Playthrough::default() };
        while host.current_tick() < ticks.end && host.is_replaying() {
            let zone = host.game().zone_of(hero)?;
            let kills = host.game().zone(zone)?.kills;
            let was_alive = host.game().is_alive(hero);
            host.tick();
            let now = host.current_tick();
            playthrough.tally.record_tick(host.game());
            if was_alive && !host.game().is_alive(hero) {
                playthrough.died_at.get_or_insert(now);
            }
            if let Ok(zone) = host.game().zone(zone) {
                playthrough.kills += zone.kills - kills;
                if zone.milestones.get(CLEARED) == Some(&now) {
                    playthrough.cleared_at.get_or_insert(now);
                }
            }
            if now.is_multiple_of(SAMPLE_INTERVAL) || now == ticks.end {
                playthrough.sample_trails(host.game(), zone);
            }
        }
        host.seek(ticks.start)?;
        Ok(playthrough)
    }
}
