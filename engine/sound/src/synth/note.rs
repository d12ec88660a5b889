//! One note: its wave, then tremolo, filters, envelope and drive.

use super::{
    control::{BLOCK_SIZE, NoteSpan, lerp_wrapping, smoothstep},
    filter::{self, FilterMode},
    signal::{mix_into, normalizing_gain, seconds_to_samples},
    source,
};
use exile_art::{SoundLayer, Wobble};
use rand_pcg::Pcg32;

/// Renders a note with a peak of 1.
pub fn render(layer: &SoundLayer, span: NoteSpan, transpose: f32, rng: &mut Pcg32) -> Vec<f32> {
    let vibrato = layer.vibrato.as_ref().map(|vibrato| {
        let factor = |swing: f32| libm::exp2f(swing * vibrato.depth);
        span.wobble(vibrato, rng).into_iter().map(factor).collect::<Vec<_>>()
    });
    let glide = |pitches: &[f32], has_vibrato: bool| {
        let mut glide = span.glide(pitches, transpose);
        if has_vibrato && let Some(factors) = &vibrato {
            for (pitch, factor) in glide.iter_mut().zip(factors) {
                *pitch *= factor;
            }
        }
        glide
    };

    let is_noise = layer.wave.is_noise();
    let mut samples = if is_noise {
        source::noise(layer.wave, span, rng)
    } else {
        source::tone(layer.wave, span, &glide(&layer.pitch, true), &layer.partials, rng)
    };
    if let Some(tremolo) = &layer.tremolo {
        apply_tremolo(&mut samples, span, tremolo, rng);
    }
    if !layer.bands.is_empty() {
        let unfiltered = std::mem::take(&mut samples);
        for band in &layer.bands {
            let mut filtered = unfiltered.clone();
            filter::apply(
                &mut filtered,
                span,
                FilterMode::Band,
                &glide(&band.pitch, is_noise),
                band.sharpness,
            );
            mix_into(&mut samples, 0, &filtered, band.gain);
        }
    }
    for (mode, pitches) in [(FilterMode::Low, &layer.lowpass), (FilterMode::High, &layer.highpass)] {
        if !pitches.is_empty() {
            filter::apply_steep(&mut samples, span, mode, &glide(pitches, is_noise));
        }
    }
    if !span.is_loop {
        apply_envelope(&mut samples, layer);
    }
    let scale = normalizing_gain(&samples, 1.0);
    for sample in &mut samples {
        *sample *= scale;
    }
    if layer.drive > 0.0 {
        distort(&mut samples, layer.drive);
    }
    samples
}

fn apply_tremolo(samples: &mut [f32], span: NoteSpan, tremolo: &Wobble, rng: &mut Pcg32) {
    // The wave is squared, so that the dips are as broad to the ear as the crests.
    let gain = |swing: f32| 1.0 - tremolo.depth * (1.0 - (0.5 + 0.5 * swing) * (0.5 + 0.5 * swing));
    let gains: Vec<f32> = span.wobble(tremolo, rng).into_iter().map(gain).collect();
    for (index, block) in samples.chunks_mut(BLOCK_SIZE).enumerate() {
        let from = gains[index];
        let to = lerp_wrapping(&gains, index, 1.0);
        let slope = (to - from) / block.len() as f32;
        for (offset, sample) in block.iter_mut().enumerate() {
            *sample *= from + slope * offset as f32;
        }
    }
}

fn apply_envelope(samples: &mut [f32], layer: &SoundLayer) {
    const SHORTEST_ATTACK: usize = 8;
    /// The decay is exponential down to this level, and is lowered by as much to end at zero.
    const END_LEVEL: f64 = 0.01;

    let attack = seconds_to_samples(layer.attack).max(SHORTEST_ATTACK);
    for (index, sample) in samples.iter_mut().take(attack).enumerate() {
        *sample *= smoothstep(index as f32 / attack as f32);
    }
    let decay_start = seconds_to_samples(layer.attack + layer.hold).min(samples.len());
    let decay = &mut samples[decay_start..];
    let factor_per_sample = libm::pow(END_LEVEL, 1.0 / decay.len() as f64);
    let mut level = 1.0;
    for sample in decay {
        level *= factor_per_sample;
        *sample *= ((level - END_LEVEL) / (1.0 - END_LEVEL)) as f32;
    }
}

fn distort(samples: &mut [f32], drive: f32) {
    let input_gain = 1.0 + 24.0 * drive * drive;
    let saturate = |input: f32| input / (1.0 + drive.min(0.2) * 5.0 * input * input).sqrt();
    let full = saturate(input_gain);
    for sample in samples {
        *sample = saturate(*sample * input_gain) / full;
    }
}
