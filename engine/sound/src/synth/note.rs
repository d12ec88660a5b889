//! One note: its wave, then tremolo, filters, envelope and drive.

use super::{
    add,
    control::{BLOCK, Span, between, ease},
    count_samples,
    filter::{self, Pass},
    scale_to, source,
};
use crate::{SoundLayer, Wobble};
use rand_pcg::Pcg32;

/// A note with a peak of 1.
pub fn render(layer: &SoundLayer, span: Span, transpose: f32, chance: &mut Pcg32) -> Vec<f32> {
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
        tremble(&mut samples, span, tremolo, chance);
    }
    if !layer.bands.is_empty() {
        let unfiltered = std::mem::take(&mut samples);
        for band in &layer.bands {
            let mut passed = unfiltered.clone();
            filter::apply(&mut passed, span, Pass::Band, &glide(&band.pitch, is_noise), band.sharpness);
            add(&mut samples, 0, &passed, band.gain);
        }
    }
    for (pass, pitches) in [(Pass::Low, &layer.lowpass), (Pass::High, &layer.highpass)] {
        if !pitches.is_empty() {
            filter::cut(&mut samples, span, pass, &glide(pitches, is_noise));
        }
    }
    if !span.is_cycle {
        envelop(&mut samples, layer);
    }
    let scale = scale_to(&samples, 1.0);
    samples.iter_mut().for_each(|sample| *sample *= scale);
    if layer.drive > 0.0 {
        distort(&mut samples, layer.drive);
    }
    samples
}

fn tremble(samples: &mut [f32], span: Span, tremolo: &Wobble, chance: &mut Pcg32) {
    // Squared, so that the dips are as broad to the ear as the crests.
    let gain = |swing: f32| 1.0 - tremolo.depth * (1.0 - (0.5 + 0.5 * swing) * (0.5 + 0.5 * swing));
    let gains: Vec<f32> = span.wobble(tremolo, chance).into_iter().map(gain).collect();
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let (from, to) = (gains[index], between(&gains, index, 1.0));
        let slope = (to - from) / block.len() as f32;
        for (along, sample) in block.iter_mut().enumerate() {
            *sample *= from + slope * along as f32;
        }
    }
}

fn envelop(samples: &mut [f32], layer: &SoundLayer) {
    const SHORTEST_ATTACK: usize = 8;
    /// The decay is exponential down to this, and lowered by as much to end at zero.
    const DECAYED: f64 = 0.01;

    let attack = count_samples(layer.attack).max(SHORTEST_ATTACK);
    for (index, sample) in samples.iter_mut().take(attack).enumerate() {
        *sample *= ease(index as f32 / attack as f32);
    }
    let decay_start = count_samples(layer.attack + layer.hold).min(samples.len());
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
