//! Other entities, shown between two snapshots, far enough in the past that a lost one goes unnoticed.

use exile_sim::{
    TICK,
    view::{Cue, Motion, Seen, Telegraph},
};
use std::collections::VecDeque;

/// In ticks behind the newest snapshot.
const DELAY: f64 = 5.0;
/// The clock makes up this share of its error in a tick, and jumps if it is further out than that.
const STEERING: f64 = 0.03;
const LARGEST_ERROR: f64 = 30.0;
/// In tiles a tick; whatever is faster has been teleported.
const FASTEST: f32 = 1.0;
const MOST_KEPT: usize = 32;

struct Still {
    tick: u64,
    /// In order of id.
    entities: Vec<Seen>,
    cues: Vec<Cue>,
}

#[derive(Default)]
pub struct Playback {
    /// From the last that the clock has passed.
    stills: VecDeque<Still>,
    /// In the host's ticks.
    clock: f64,
    pub shown: Vec<Seen>,
}

fn find<'a>(entities: &'a [Seen], like: &Seen) -> Option<&'a Seen> {
    entities.binary_search_by_key(&like.id, |seen| seen.id).ok().map(|place| &entities[place])
}

fn motion_of(seen: Option<&Seen>) -> Option<Motion> {
    Some(seen?.creature.as_ref()?.motion)
}

/// `next` is the one in the later snapshot, and `last` the one that was shown a tick ago.
fn blend(now: Motion, next: Option<Motion>, share: f32, last: Option<Motion>, step: f32) -> Motion {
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

fn aged(telegraph: Telegraph, seconds: f32) -> Telegraph {
    let seconds_left = (telegraph.seconds_left - seconds).max(0.0);
    let progress = 1.0 - (1.0 - telegraph.progress) * seconds_left / telegraph.seconds_left.max(TICK);
    Telegraph { seconds_left, progress, ..telegraph }
}

impl Playback {
    pub fn push(&mut self, tick: u64, entities: Vec<Seen>, cues: Vec<Cue>) {
        // A game that stands still sends the same tick again.
        self.stills.retain(|still| still.tick < tick);
        self.stills.drain(..self.stills.len().saturating_sub(MOST_KEPT));
        self.stills.push_back(Still { tick, entities, cues });
    }

    pub fn newest(&self) -> &[Seen] {
        self.stills.back().map_or(&[], |still| &still.entities)
    }

    /// Moves on by a tick. Telegraphs are shown as they will be at the host's tick `acting`, when what the player
    /// does now takes effect, so that a dodge which looks in time is in time.
    pub fn advance(&mut self, acting: u64, cues: &mut Vec<Cue>) {
        let Some(newest) = self.stills.back().map(|still| still.tick as f64) else { return };
        let error = newest - DELAY - self.clock;
        self.clock += if error.abs() > LARGEST_ERROR { error } else { 1.0 + error * STEERING };
        self.clock = self.clock.min(newest);
        let passed = self.stills.iter().take_while(|still| still.tick as f64 <= self.clock).count();
        self.stills.range_mut(..passed).for_each(|still| cues.append(&mut still.cues));
        self.stills.drain(..passed.saturating_sub(1));

        let (from, latest) = (&self.stills[0], &self.stills[self.stills.len() - 1]);
        let to = self.stills.get(1).unwrap_or(from);
        let span = (to.tick - from.tick).max(1) as f32;
        let share = ((self.clock - from.tick as f64) as f32 / span).clamp(0.0, 1.0);
        let between = |seen: &Seen| {
            let (mut seen, next, last) = (seen.clone(), find(&to.entities, seen), find(&self.shown, seen));
            let is_near = |other: &&Seen, ticks: f32| other.body.at.distance(seen.body.at) <= FASTEST * ticks;
            let (next, last) =
                (next.filter(|it| is_near(it, span)), last.filter(|it| is_near(it, span + 1.0)));
            seen.body.at = next.map_or(seen.body.at, |next| seen.body.at.lerp(next.body.at, share));
            seen.body.before = last.map_or(seen.body.at, |last| last.body.at);
            let telegraph = find(&latest.entities, &seen).and_then(|it| it.telegraph);
            seen.telegraph = telegraph.map(|it| aged(it, acting.saturating_sub(latest.tick) as f32 * TICK));
            if let Some(creature) = &mut seen.creature {
                let step = seen.body.at.distance(seen.body.before);
                creature.motion = blend(creature.motion, motion_of(next), share, motion_of(last), step);
            }
            seen
        };
        self.shown = from.entities.iter().map(between).collect();
    }
}
