//! Control signals: values that change slowly, and are computed once for each block of samples.

use super::signal::{SAMPLE_RATE, random_signed};
use exile_art::Wobble;
use rand::RngExt;
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

pub const BLOCK_SIZE: usize = 16;

/// The extent of a note or of a steady layer, in samples.
#[derive(Clone, Copy)]
pub struct NoteSpan {
    pub length: usize,
    /// Whether the end must lead back to the start.
    pub is_loop: bool,
}

impl NoteSpan {
    /// Cuts the span into equal segments. For each block, gives the index of its segment and how far along that it is.
    fn block_positions(self, segments: f32) -> impl Iterator<Item = (usize, f32)> {
        (0..self.length).step_by(BLOCK_SIZE).map(move |sample| {
            let position = sample as f64 / self.length as f64 * f64::from(segments);
            (position as usize, (position - (position as usize) as f64) as f32)
        })
    }

    /// A pitch for each block, passing through these by equal musical steps.
    pub fn glide(self, pitches: &[f32], transpose: f32) -> Vec<f32> {
        if let [pitch] = pitches {
            return vec![pitch * transpose; self.length.div_ceil(BLOCK_SIZE)];
        }
        let octaves: Vec<f32> = pitches.iter().map(|pitch| libm::log2f(pitch * transpose)).collect();
        let segments = pitches.len() - usize::from(!self.is_loop);
        let pitch = |(segment, t)| libm::exp2f(lerp_wrapping(&octaves, segment, t));
        self.block_positions(segments as f32).map(pitch).collect()
    }

    /// A value from -1 to 1 for each block.
    pub fn wobble(self, wobble: &Wobble, rng: &mut Pcg32) -> Vec<f32> {
        let cycles = wobble.rate * self.length as f32 / SAMPLE_RATE;
        let cycles = if self.is_loop { cycles.round().max(1.0) } else { cycles };
        let half_cycles = (2.0 * cycles) as usize + if self.is_loop { 0 } else { 2 };
        let wander: Vec<f32> = (0..half_cycles).map(|_| random_signed(rng)).collect();
        let phase = rng.random::<f32>();
        let value = |(half_cycle, t): (usize, f32)| {
            let regular = libm::sinf(TAU * (((half_cycle % 2) as f32 + t) / 2.0 + phase));
            regular + (lerp_wrapping(&wander, half_cycle, smoothstep(t)) - regular) * wobble.uneven
        };
        self.block_positions(2.0 * cycles).map(value).collect()
    }

    /// The samples that a filter must process first, so that it starts a loop in the state in which it ends it.
    pub fn warm_up_range(self) -> std::ops::Range<usize> {
        let start = if self.is_loop { self.length.saturating_sub(SAMPLE_RATE as usize) } else { self.length };
        start..self.length
    }
}

/// Interpolates from one point to the next. The last point leads to the first.
pub fn lerp_wrapping(points: &[f32], index: usize, t: f32) -> f32 {
    let from = points[index % points.len()];
    let to = points[(index + 1) % points.len()];
    from + (to - from) * t
}

pub fn smoothstep(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
