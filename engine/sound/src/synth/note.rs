//! One note: its wave, then tremolo, filters, envelope and drive.

use super::{
    control::{BLOCK_SIZE, NoteSpan, lerp_wrapping, smoothstep},
    filter::{self, FilterMode},
    mix_into, normalizing_gain, seconds_to_samples, source,
};
use crate::{SoundLayer, Wobble};
use rand_pcg::Pcg32;

/// A note with a peak of 1.
pub fn render(layer: &SoundLayer, span: NoteSpan, transpose: f32, chance: &mut Pcg32) -> Vec<f32> {
    let vibrato = layer.vibrato.as_ref().map(|vibrato| {
        let factor = |swing: f32| libm::exp2f(swing * vibrato.depth);
        span.wobble(vibrato, chance).into_iter().map(factor).collect::<Vec<_>>()
    });
    let glide = |pitches: &[f32], wavers: bool| {
        let mut glide = span.glide(pitches, transpose);
        if let Some(factors) = vibrato.as_ref().filter(|_| wavers) {
            glide.iter_mut().zip(factors).for_each(|(pitch, factor)| *pitch *= factor);
        }
        glide
    };

    let is_noise = layer.wave.is_noise();
    let mut samples = if is_noise {
        source::noise(layer.wave, span, chance)
    } else {
        source::tone(layer.wave, span, &glide(&layer.pitch, true), &layer.partials, chance)
    };
    if let Some(tremolo) = &layer.tremolo {
        apply_tremolo(&mut samples, span, tremolo, chance);
    }
    if !layer.bands.is_empty() {
        let unfiltered = std::mem::take(&mut samples);
        for band in &layer.bands {
            let mut passed = unfiltered.clone();
            filter::apply(&mut passed, span, FilterMode::Band, &glide(&band.pitch, is_noise), band.sharpness);
            mix_into(&mut samples, 0, &passed, band.gain);
        }
    }
    for (pass, pitches) in [(FilterMode::Low, &layer.lowpass), (FilterMode::High, &layer.highpass)] {
        if !pitches.is_empty() {
            filter::apply_steep(&mut samples, span, pass, &glide(pitches, is_noise));
        }
    }
    if !span.is_loop {
        apply_envelope(&mut samples, layer);
    }
    let scale = normalizing_gain(&samples, 1.0);
    samples.iter_mut().for_each(|sample| *sample *= scale);
    if layer.drive > 0.0 {
        distort(&mut samples, layer.drive);
    }
    samples
}

fn apply_tremolo(samples: &mut [f32], span: NoteSpan, tremolo: &Wobble, chance: &mut Pcg32) {
    // Squared, so that the dips are as broad to the ear as the crests.
    let gain = |swing: f32| 1.0 - tremolo.depth * (1.0 - (0.5 + 0.5 * swing) * (0.5 + 0.5 * swing));
    let gains: Vec<f32> = span.wobble(tremolo, chance).into_iter().map(gain).collect();
    for (index, block) in samples.chunks_mut(BLOCK_SIZE).enumerate() {
        let (from, to) = (gains[index], lerp_wrapping(&gains, index, 1.0));
        let slope = (to - from) / block.len() as f32;
        for (along, sample) in block.iter_mut().enumerate() {
            *sample *= from + slope * along as f32;
        }
    }
}

fn apply_envelope(samples: &mut [f32], layer: &SoundLayer) {
    const SHORTEST_ATTACK: usize = 8;
    /// The decay is exponential down to this, and lowered by as much to end at zero.
    const DECAYED: f64 = 0.01;

    let attack = seconds_to_samples(layer.attack).max(SHORTEST_ATTACK);
    for (index, sample) in samples.iter_mut().take(attack).enumerate() {
        *sample *= smoothstep(index as f32 / attack as f32);
    }
    let decay_start = seconds_to_samples(layer.attack + layer.hold).min(samples.len());
    let decay = &mut samples[decay_start..];
    let kept = libm::pow(DECAYED, 1.0 / decay.len() as f64);
    let mut level = 1.0;
    for sample in decay {
        level *= kept;
        *sample *= ((level - DECAYED) / (1.0 - DECAYED)) as f32;
    }
}

fn distort(samples: &mut [f32], drive: f32) {
    let push = 1.0 + 24.0 * drive * drive;
    let saturate = |input: f32| input / (1.0 + drive.min(0.2) * 5.0 * input * input).sqrt();
    let full = saturate(push);
    for sample in samples {
        *sample = saturate(*sample * push) / full;
    }
}
