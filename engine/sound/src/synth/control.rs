//! Values that change slowly, worked out once for each block of samples.

use super::{SAMPLE_RATE, random_signed};
use crate::Wobble;
use rand::RngExt;
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

pub const BLOCK_SIZE: usize = 16;

/// The samples of a note, or of a steady layer.
#[derive(Clone, Copy)]
pub struct NoteSpan {
    pub length: usize,
    /// Whether the end must lead back to the start.
    pub is_loop: bool,
}

impl NoteSpan {
    /// For each block, its place among `stretches` equal stretches: which one, and how far along it.
    fn block_positions(self, stretches: f32) -> impl Iterator<Item = (usize, f32)> {
        (0..self.length).step_by(BLOCK_SIZE).map(move |sample| {
            let place = sample as f64 / self.length as f64 * f64::from(stretches);
            (place as usize, (place - (place as usize) as f64) as f32)
        })
    }

    /// A pitch for each block, passing through these by equal musical steps.
    pub fn glide(self, pitches: &[f32], transpose: f32) -> Vec<f32> {
        if let [pitch] = pitches {
            return vec![pitch * transpose; self.length.div_ceil(BLOCK_SIZE)];
        }
        let octaves: Vec<f32> = pitches.iter().map(|pitch| libm::log2f(pitch * transpose)).collect();
        let stretches = pitches.len() - usize::from(!self.is_loop);
        let pitch = |(stretch, along)| libm::exp2f(lerp_wrapping(&octaves, stretch, along));
        self.block_positions(stretches as f32).map(pitch).collect()
    }

    /// A value from -1 to 1 for each block.
    pub fn wobble(self, wobble: &Wobble, chance: &mut Pcg32) -> Vec<f32> {
        let turns = wobble.rate * self.length as f32 / SAMPLE_RATE;
        let turns = if self.is_loop { turns.round().max(1.0) } else { turns };
        let bends = (2.0 * turns) as usize + if self.is_loop { 0 } else { 2 };
        let wander: Vec<f32> = (0..bends).map(|_| random_signed(chance)).collect();
        let phase = chance.random::<f32>();
        let value = |(bend, along): (usize, f32)| {
            let regular = libm::sinf(TAU * (((bend % 2) as f32 + along) / 2.0 + phase));
            regular + (lerp_wrapping(&wander, bend, smoothstep(along)) - regular) * wobble.uneven
        };
        self.block_positions(2.0 * turns).map(value).collect()
    }

    /// The samples that a filter must hear first, to start a cycle in the state in which it ends.
    pub fn warm_up_range(self) -> std::ops::Range<usize> {
        let start = if self.is_loop { self.length.saturating_sub(SAMPLE_RATE as usize) } else { self.length };
        start..self.length
    }
}

/// The value part of the way from one point to the next, the last leading to the first.
pub fn lerp_wrapping(points: &[f32], index: usize, along: f32) -> f32 {
    let (from, to) = (points[index % points.len()], points[(index + 1) % points.len()]);
    from + (to - from) * along
}

pub fn smoothstep(along: f32) -> f32 {
    along * along * (3.0 - 2.0 * along)
}
