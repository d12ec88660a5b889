//! Reverb by convolution with dying noise. Comb filters, as in kira's, would ring on clicks and drips.

use super::{
    SAMPLE_RATE,
    control::{NoteSpan, smoothstep},
    filter::{self, FilterMode},
    mix_into, random_signed, seconds_to_samples,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use realfft::RealFftPlanner;

/// Lengthens the samples by a tail. Each seed is another ear in the same room.
pub fn apply(samples: &mut Vec<f32>, share: f32, seconds: f32, seed: u64) {
    let mut wet = convolve(samples, &impulse_response(seconds, seed));
    // Matching the energy keeps `share` true whatever the pitch of the sound.
    let scale = (energy(samples) / energy(&wet).max(1e-30)).sqrt() as f32 * share;
    wet.iter_mut().for_each(|sample| *sample *= scale);
    mix_into(&mut wet, 0, samples, 1.0 - share);
    *samples = wet;
}

/// What the room makes of a click: a gap, a swell, then a fall of 60 dB in which the highs go first.
fn impulse_response(seconds: f32, seed: u64) -> Vec<f32> {
    let mut chance = Pcg32::seed_from_u64(!seed);
    let span = NoteSpan { length: seconds_to_samples(seconds), is_loop: false };
    let (gap, swell) = (0.008 * seconds, 0.02 * seconds);
    let echo = |index: usize| {
        let time = index as f32 / SAMPLE_RATE;
        let level = smoothstep(((time - gap) / swell).clamp(0.0, 1.0)) * libm::exp10f(-3.0 * time / seconds);
        level * random_signed(&mut chance)
    };
    let mut echoes: Vec<f32> = (0..span.length).map(echo).collect();
    filter::apply(&mut echoes, span, FilterMode::Low, &span.glide(&[6500.0, 2200.0, 900.0], 1.0), 0.6);
    filter::apply(&mut echoes, span, FilterMode::High, &span.glide(&[120.0], 1.0), 0.6);
    echoes
}

fn convolve(samples: &[f32], echoes: &[f32]) -> Vec<f32> {
    const SIZES_FIT: &str = "the buffers come from the plan";
    let size = (2 * echoes.len()).next_power_of_two();
    let mut planner = RealFftPlanner::<f32>::new();
    let (forward, inverse) = (planner.plan_fft_forward(size), planner.plan_fft_inverse(size));
    let spectrum = |signal: &[f32]| {
        let (mut padded, mut spectrum) = (forward.make_input_vec(), forward.make_output_vec());
        padded[..signal.len()].copy_from_slice(signal);
        forward.process(&mut padded, &mut spectrum).expect(SIZES_FIT);
        spectrum
    };
    let room = spectrum(echoes);
    let stride = size - echoes.len();
    let (mut wet, mut heard) = (Vec::new(), inverse.make_output_vec());
    for (index, piece) in samples.chunks(stride).enumerate() {
        let mut product = spectrum(piece);
        product.iter_mut().zip(&room).for_each(|(bin, room)| *bin *= room);
        inverse.process(&mut product, &mut heard).expect(SIZES_FIT);
        mix_into(&mut wet, index * stride, &heard[..piece.len() + echoes.len()], 1.0 / size as f32);
    }
    wet
}

fn energy(samples: &[f32]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample) * f64::from(sample)).sum()
}
