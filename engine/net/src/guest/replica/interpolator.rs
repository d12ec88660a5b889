//! Interpolates other entities between two snapshots, far enough in the past that a lost snapshot goes unnoticed.

use exile_data::EntityId;
use exile_sim::{
    TICK,
    view::{Cue, EntityView, Motion, Telegraph},
};
use std::collections::VecDeque;

/// How far the clock runs behind the newest snapshot.
const DELAY_TICKS: f64 = 5.0;
/// The share of its error that the clock makes up in a tick.
const CLOCK_CORRECTION_RATE: f64 = 0.03;
/// The clock jumps if it is more ticks off than this.
const MAX_CLOCK_ERROR: f64 = 30.0;
/// An entity that moves more tiles than this in a tick has teleported, and is not interpolated.
const MAX_SPEED: f32 = 1.0;
const MAX_BUFFERED: usize = 32;

struct BufferedSnapshot {
    tick: u64,
    /// The entities, sorted by id.
    entities: Vec<EntityView>,
    cues: Vec<Cue>,
}

#[derive(Default)]
pub struct Interpolator {
    /// The snapshots, starting at the last one that the clock has passed.
    buffer: VecDeque<BufferedSnapshot>,
    /// The time that is shown, in the server's ticks.
    clock: f64,
    /// The entities as they are shown on this tick, sorted by id.
    pub interpolated: Vec<EntityView>,
}

fn find_entity(entities: &[EntityView], id: EntityId) -> Option<&EntityView> {
    let index = entities.binary_search_by_key(&id, |entity| entity.id).ok()?;
    Some(&entities[index])
}

fn motion_of(entity: Option<&EntityView>) -> Option<Motion> {
    Some(entity?.creature.as_ref()?.motion)
}

/// `next` is the motion in the later snapshot, and `last` the motion that was shown a tick ago.
fn blend_motion(current: Motion, next: Option<Motion>, share: f32, last: Option<Motion>) -> Motion {
    let towards = |from: f32, to: f32| from + (to - from).max(0.0) * share;
    match (current, next, last) {
        (Motion::Dead(min_seconds), _, Some(Motion::Dead(seconds))) => {
            Motion::Dead(min_seconds.max(seconds + TICK))
        }
        (Motion::Attack(from), Some(Motion::Attack(to)), _) => Motion::Attack(towards(from, to)),
        (Motion::Cast(from), Some(Motion::Cast(to)), _) => Motion::Cast(towards(from, to)),
        (Motion::Dodge(from), Some(Motion::Dodge(to)), _) => Motion::Dodge(towards(from, to)),
        (Motion::Stagger(from), Some(Motion::Stagger(to)), _) => Motion::Stagger(towards(from, to)),
        _ => current,
    }
}

fn advance_telegraph(telegraph: Telegraph, seconds: f32) -> Telegraph {
    let seconds_left = (telegraph.seconds_left - seconds).max(0.0);
    let progress = 1.0 - (1.0 - telegraph.progress) * seconds_left / telegraph.seconds_left.max(TICK);
    Telegraph { seconds_left, progress, ..telegraph }
}

impl Interpolator {
    pub fn push(&mut self, tick: u64, entities: Vec<EntityView>, cues: Vec<Cue>) {
        // A paused game sends the same tick again.
        self.buffer.retain(|snapshot| snapshot.tick < tick);
        self.buffer.drain(..self.buffer.len().saturating_sub(MAX_BUFFERED));
        self.buffer.push_back(BufferedSnapshot { tick, entities, cues });
    }

    pub fn newest(&self) -> &[EntityView] {
        self.buffer.back().map_or(&[], |snapshot| &snapshot.entities)
    }

    /// Advances by one tick. Telegraphs are shown as they will be at the server's tick `input_tick`, when the player's
    /// present input takes effect, so that a dodge which looks in time is in time.
    pub fn advance(&mut self, input_tick: u64, cues: &mut Vec<Cue>) {
        let Some(newest_tick) = self.buffer.back().map(|snapshot| snapshot.tick as f64) else { return };
        let error = newest_tick - DELAY_TICKS - self.clock;
        self.clock += if error.abs() > MAX_CLOCK_ERROR { error } else { 1.0 + error * CLOCK_CORRECTION_RATE };
        self.clock = self.clock.min(newest_tick);
        let passed = self.buffer.iter().take_while(|snapshot| snapshot.tick as f64 <= self.clock).count();
        for snapshot in self.buffer.range_mut(..passed) {
            cues.append(&mut snapshot.cues);
        }
        self.buffer.drain(..passed.saturating_sub(1));
        self.interpolated = self.interpolate(input_tick);
    }

    /// The entities at the clock's time. The buffer must not be empty.
    fn interpolate(&self, input_tick: u64) -> Vec<EntityView> {
        let from = &self.buffer[0];
        let to = self.buffer.get(1).unwrap_or(from);
        let newest = &self.buffer[self.buffer.len() - 1];
        let span = (to.tick - from.tick).max(1) as f32;
        let share = ((self.clock - from.tick as f64) as f32 / span).clamp(0.0, 1.0);
        let seconds_ahead = input_tick.saturating_sub(newest.tick) as f32 * TICK;
        let mut entities = from.entities.clone();
        for entity in &mut entities {
            let start = entity.body.position;
            let is_near =
                |other: &EntityView, ticks: f32| other.body.position.distance(start) <= MAX_SPEED * ticks;
            let next = find_entity(&to.entities, entity.id).filter(|next| is_near(next, span));
            let last = find_entity(&self.interpolated, entity.id).filter(|last| is_near(last, span + 1.0));
            entity.body.position = next.map_or(start, |next| start.lerp(next.body.position, share));
            entity.body.previous_position = last.map_or(entity.body.position, |last| last.body.position);
            let telegraph = find_entity(&newest.entities, entity.id).and_then(|newest| newest.telegraph);
            entity.telegraph = telegraph.map(|telegraph| advance_telegraph(telegraph, seconds_ahead));
            if let Some(creature) = &mut entity.creature {
                creature.motion = blend_motion(creature.motion, motion_of(next), share, motion_of(last));
                let last_walk = last.and_then(|last| last.creature.as_ref()?.walk);
                if let Some((walk, last_walk)) = creature.walk.as_mut().zip(last_walk) {
                    walk.tiles =
                        last_walk.tiles + entity.body.position.distance(entity.body.previous_position);
                }
            }
        }
        entities
    }
}
