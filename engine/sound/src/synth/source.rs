//! Raw waves and noise.

use super::{
    control::{BLOCK_SIZE, NoteSpan},
    signal::{SAMPLE_RATE, random_signed},
};
use exile_art::Wave;
use rand::RngExt;
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

/// The step is in cycles for each sample. A partial above it would alias, so it is left out.
const MAX_PHASE_STEP: f64 = 0.45;

pub fn noise(wave: Wave, span: NoteSpan, rng: &mut Pcg32) -> Vec<f32> {
    let mut samples: Vec<f32> = (0..span.length).map(|_| random_signed(rng)).collect();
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
pub fn tone(wave: Wave, span: NoteSpan, pitches: &[f32], partials: &[f32], rng: &mut Pcg32) -> Vec<f32> {
    let mut samples = vec![0.0; span.length];
    let block_cycles =
        |(block, &pitch): (&[f32], &f32)| block.len() as f64 * f64::from(pitch) / f64::from(SAMPLE_RATE);
    let cycles: f64 = samples.chunks(BLOCK_SIZE).zip(pitches).map(block_cycles).sum();
    for (partial_index, &partial) in partials.iter().enumerate() {
        // In a loop each partial is retuned slightly, to end at the phase where it began.
        let multiple = f64::from(partial);
        let multiple = if span.is_loop { (cycles * multiple).round().max(1.0) / cycles } else { multiple };
        let mut phase = if partial_index == 0 || wave == Wave::Ring { 0.0 } else { rng.random::<f64>() };
        let (mut gain, decay) =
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
            gain = (gain * decay).max(1e-9);
        }
    }
    samples
}

/// The initial gain of a partial of a struck object, and the factor by which it decays in each block.
fn ring_gain_and_decay(partial: f32, span: NoteSpan) -> (f32, f32) {
    let height = partial.max(1.0);
    let damping = if span.is_loop { 0.0 } else { 1.2 * (height - 1.0) };
    (1.0 / height.sqrt(), libm::expf(-damping * BLOCK_SIZE as f32 / span.length as f32))
}

fn fraction(cycles: f64) -> f64 {
    cycles - f64::from(cycles as i32)
}

fn waveform(wave: Wave, phase: f32, step: f32) -> f32 {
    match wave {
        Wave::Saw => saw(phase, step),
        Wave::Square => saw(phase, step) - saw(if phase < 0.5 { phase + 0.5 } else { phase - 0.5 }, step),
        _ => libm::sinf(TAU * phase),
    }
}

/// A saw wave. Its jump is rounded over a sample on either side, since a sharp one would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let just_after = (1.0 - phase / step).max(0.0);
    let just_before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + just_after * just_after - just_before * just_before
}
