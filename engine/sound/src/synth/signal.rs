//! The sample rate, and small operations on samples that all stages share.

use rand::RngExt;
use rand_pcg::Pcg32;

pub const SAMPLE_RATE: f32 = 48_000.0;

/// Adds a signal to a timeline, which grows to hold it.
pub fn mix_into(timeline: &mut Vec<f32>, start: usize, signal: &[f32], gain: f32) {
    timeline.resize(timeline.len().max(start + signal.len()), 0.0);
    for (sum, sample) in timeline[start..].iter_mut().zip(signal) {
        *sum += sample * gain;
    }
}

pub fn seconds_to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}

/// A random number from -1 to 1.
pub fn random_signed(rng: &mut Pcg32) -> f32 {
    rng.random::<f32>() * 2.0 - 1.0
}

pub fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The factor that gives samples this peak; 0 for silence.
pub fn normalizing_gain<'a>(samples: impl IntoIterator<Item = &'a f32>, target_peak: f32) -> f32 {
    let peak = peak(samples);
    if peak > 1e-12 { target_peak / peak } else { 0.0 }
}
