//! Raw waves and noise.

use super::{
    SAMPLE_RATE,
    control::{BLOCK_SIZE, NoteSpan},
    random_signed,
};
use crate::Wave;
use rand::RngExt;
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

/// In turns for each sample. A partial above this would fold back as a false pitch, so it is left out.
const MAX_PHASE_STEP: f64 = 0.45;

pub fn noise(wave: Wave, span: NoteSpan, chance: &mut Pcg32) -> Vec<f32> {
    let mut samples: Vec<f32> = (0..span.length).map(|_| random_signed(chance)).collect();
    match wave {
        Wave::Pink => color_noise(&mut samples, span, [30.0, 180.0, 1100.0, 6500.0]),
        Wave::Brown => color_noise(&mut samples, span, [50.0]),
        _ => {}
    }
    samples
}

/// Sums gentle low-passes of equal power. One gives brown noise; several, spread over the octaves, give pink.
fn color_noise<const POLES: usize>(samples: &mut [f32], span: NoteSpan, pitches: [f32; POLES]) {
    let mut poles =
        pitches.map(|pitch| (1.0 - libm::expf(-TAU * pitch / SAMPLE_RATE), 1.0 / pitch.sqrt(), 0.0));
    let mut next = |input: f32| -> f32 {
        let weigh = |(speed, weight, state): &mut (f32, f32, f32)| {
            *state += (input - *state) * *speed;
            *state * *weight
        };
        poles.iter_mut().map(weigh).sum()
    };
    for index in span.warm_up_range() {
        next(samples[index]);
    }
    for sample in samples {
        *sample = next(*sample);
    }
}

/// The partials of a wave, at one of `pitches` for each block.
pub fn tone(wave: Wave, span: NoteSpan, pitches: &[f32], partials: &[f32], chance: &mut Pcg32) -> Vec<f32> {
    let mut samples = vec![0.0; span.length];
    let block_turns =
        |(block, &pitch): (&[f32], &f32)| block.len() as f64 * f64::from(pitch) / f64::from(SAMPLE_RATE);
    let turns: f64 = samples.chunks(BLOCK_SIZE).zip(pitches).map(block_turns).sum();
    for (position, &partial) in partials.iter().enumerate() {
        // In a cycle each partial is retuned a hair, to end where it began.
        let multiple = f64::from(partial);
        let multiple = if span.is_loop { (turns * multiple).round().max(1.0) / turns } else { multiple };
        let mut phase = if position == 0 || wave == Wave::Ring { 0.0 } else { chance.random::<f64>() };
        let (mut gain, kept) =
            if wave == Wave::Ring { ring_gain_and_decay(partial, span) } else { (1.0, 1.0) };
        for (block, &pitch) in samples.chunks_mut(BLOCK_SIZE).zip(pitches) {
            let step = multiple * f64::from(pitch) / f64::from(SAMPLE_RATE);
            if step < MAX_PHASE_STEP && gain > 1e-6 {
                for (index, sample) in block.iter_mut().enumerate() {
                    let phase = fraction(phase + step * index as f64);
                    *sample += gain * waveform(wave, phase as f32, step as f32);
                }
            }
            phase = fraction(phase + step * block.len() as f64);
            gain = (gain * kept).max(1e-9);
        }
    }
    samples
}

/// How loudly a mode of a struck thing starts, and the share of that which outlasts each block.
fn ring_gain_and_decay(partial: f32, span: NoteSpan) -> (f32, f32) {
    let height = partial.max(1.0);
    let damping = if span.is_loop { 0.0 } else { 1.2 * (height - 1.0) };
    (1.0 / height.sqrt(), libm::expf(-damping * BLOCK_SIZE as f32 / span.length as f32))
}

fn fraction(turns: f64) -> f64 {
    turns - f64::from(turns as i32)
}

fn waveform(wave: Wave, phase: f32, step: f32) -> f32 {
    match wave {
        Wave::Saw => saw(phase, step),
        Wave::Square => saw(phase, step) - saw(if phase < 0.5 { phase + 0.5 } else { phase - 0.5 }, step),
        _ => libm::sinf(TAU * phase),
    }
}

/// The jump is rounded over a sample on either side, since a sharp one would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let just_after = (1.0 - phase / step).max(0.0);
    let just_before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + just_after * just_after - just_before * just_before
}
