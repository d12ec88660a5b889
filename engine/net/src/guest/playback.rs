//! Other entities, shown between two snapshots, far enough in the past that a lost one goes unnoticed.

use exile_sim::{
    TICK,
    view::{Cue, EntityView, Motion, Telegraph},
};
use std::collections::VecDeque;

/// In ticks behind the newest snapshot.
const DELAY_TICKS: f64 = 5.0;
/// The clock makes up this share of its error in a tick, and jumps if it is further out than that.
const CLOCK_CORRECTION_RATE: f64 = 0.03;
const MAX_CLOCK_ERROR: f64 = 30.0;
/// In tiles a tick; whatever is faster has been teleported.
const MAX_SPEED: f32 = 1.0;
const MAX_BUFFERED: usize = 32;

struct BufferedSnapshot {
    tick: u64,
    /// In order of id.
    entities: Vec<EntityView>,
    cues: Vec<Cue>,
}

#[derive(Default)]
pub struct Interpolator {
    /// From the last that the clock has passed.
    buffer: VecDeque<BufferedSnapshot>,
    /// In the host's ticks.
    clock: f64,
    pub interpolated: Vec<EntityView>,
}

fn find_same_entity<'a>(entities: &'a [EntityView], like: &EntityView) -> Option<&'a EntityView> {
    entities.binary_search_by_key(&like.id, |seen| seen.id).ok().map(|place| &entities[place])
}

fn motion_of(seen: Option<&EntityView>) -> Option<Motion> {
    Some(seen?.creature.as_ref()?.motion)
}

/// `next` is the one in the later snapshot, and `last` the one that was shown a tick ago.
fn blend_motion(now: Motion, next: Option<Motion>, share: f32, last: Option<Motion>, step: f32) -> Motion {
    let towards = |from: f32, to: f32| from + (to - from).max(0.0) * share;
    match (now, next, last) {
        (Motion::Walk(_), _, Some(Motion::Walk(tiles))) => Motion::Walk(tiles + step),
        (Motion::Dead(least), _, Some(Motion::Dead(seconds))) => Motion::Dead(least.max(seconds + TICK)),
        (Motion::Attack(from), Some(Motion::Attack(to)), _) => Motion::Attack(towards(from, to)),
        (Motion::Cast(from), Some(Motion::Cast(to)), _) => Motion::Cast(towards(from, to)),
        (Motion::Dodge(from), Some(Motion::Dodge(to)), _) => Motion::Dodge(towards(from, to)),
        (Motion::Stagger(from), Some(Motion::Stagger(to)), _) => Motion::Stagger(towards(from, to)),
        _ => now,
    }
}

fn advance_telegraph(telegraph: Telegraph, seconds: f32) -> Telegraph {
    let seconds_left = (telegraph.seconds_left - seconds).max(0.0);
    let progress = 1.0 - (1.0 - telegraph.progress) * seconds_left / telegraph.seconds_left.max(TICK);
    Telegraph { seconds_left, progress, ..telegraph }
}

impl Interpolator {
    pub fn push(&mut self, tick: u64, entities: Vec<EntityView>, cues: Vec<Cue>) {
        // A game that stands still sends the same tick again.
        self.buffer.retain(|still| still.tick < tick);
        self.buffer.drain(..self.buffer.len().saturating_sub(MAX_BUFFERED));
        self.buffer.push_back(BufferedSnapshot { tick, entities, cues });
    }

    pub fn newest(&self) -> &[EntityView] {
        self.buffer.back().map_or(&[], |still| &still.entities)
    }

    /// Moves on by a tick. Telegraphs are shown as they will be at the host's tick `acting`, when what the player
    /// does now takes effect, so that a dodge which looks in time is in time.
    pub fn advance(&mut self, acting: u64, cues: &mut Vec<Cue>) {
        let Some(newest) = self.buffer.back().map(|still| still.tick as f64) else { return };
        let error = newest - DELAY_TICKS - self.clock;
        self.clock += if error.abs() > MAX_CLOCK_ERROR { error } else { 1.0 + error * CLOCK_CORRECTION_RATE };
        self.clock = self.clock.min(newest);
        let passed = self.buffer.iter().take_while(|still| still.tick as f64 <= self.clock).count();
        self.buffer.range_mut(..passed).for_each(|still| cues.append(&mut still.cues));
        self.buffer.drain(..passed.saturating_sub(1));

        let (from, latest) = (&self.buffer[0], &self.buffer[self.buffer.len() - 1]);
        let to = self.buffer.get(1).unwrap_or(from);
        let span = (to.tick - from.tick).max(1) as f32;
        let share = ((self.clock - from.tick as f64) as f32 / span).clamp(0.0, 1.0);
        let between = |seen: &EntityView| {
            let (mut seen, next, last) = (
                seen.clone(),
                find_same_entity(&to.entities, seen),
                find_same_entity(&self.interpolated, seen),
            );
            let is_near = |other: &&EntityView, ticks: f32| {
                other.body.position.distance(seen.body.position) <= MAX_SPEED * ticks
            };
            let (next, last) =
                (next.filter(|it| is_near(it, span)), last.filter(|it| is_near(it, span + 1.0)));
            seen.body.position =
                next.map_or(seen.body.position, |next| seen.body.position.lerp(next.body.position, share));
            seen.body.previous_position = last.map_or(seen.body.position, |last| last.body.position);
            let telegraph = find_same_entity(&latest.entities, &seen).and_then(|it| it.telegraph);
            seen.telegraph =
                telegraph.map(|it| advance_telegraph(it, acting.saturating_sub(latest.tick) as f32 * TICK));
            if let Some(creature) = &mut seen.creature {
                let step = seen.body.position.distance(seen.body.previous_position);
                creature.motion =
                    blend_motion(creature.motion, motion_of(next), share, motion_of(last), step);
            }
            seen
        };
        self.interpolated = from.entities.iter().map(between).collect();
    }
}
