//! Reverb by convolution with decaying noise. Comb filters, as in kira's, would ring on clicks and drips.

use super::{
    control::{NoteSpan, smoothstep},
    filter::{self, FilterMode},
    signal::{SAMPLE_RATE, mix_into, random_signed, seconds_to_samples},
};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use realfft::RealFftPlanner;

/// Mixes in reverb, which lengthens the samples by a tail. Each stereo side needs its own seed.
pub fn apply(samples: &mut Vec<f32>, wet_share: f32, seconds: f32, seed: u64) {
    let mut wet = convolve(samples, &impulse_response(seconds, seed));
    // Matching the energy keeps `wet_share` true whatever the pitch of the sound.
    let scale = (energy(samples) / energy(&wet).max(1e-30)).sqrt() as f32 * wet_share;
    for sample in &mut wet {
        *sample *= scale;
    }
    mix_into(&mut wet, 0, samples, 1.0 - wet_share);
    *samples = wet;
}

/// The room's response to a click: a gap, a swell, then a fall of 60 dB in which the highs go first.
fn impulse_response(seconds: f32, seed: u64) -> Vec<f32> {
    let mut rng = Pcg32::seed_from_u64(!seed);
    let span = NoteSpan { length: seconds_to_samples(seconds), is_loop: false };
    let gap = 0.008 * seconds;
    let swell = 0.02 * seconds;
    let echo = |index: usize| {
        let time = index as f32 / SAMPLE_RATE;
        let level = smoothstep(((time - gap) / swell).clamp(0.0, 1.0)) * libm::exp10f(-3.0 * time / seconds);
        level * random_signed(&mut rng)
    };
    let mut response: Vec<f32> = (0..span.length).map(echo).collect();
    filter::apply(&mut response, span, FilterMode::Low, &span.glide(&[6500.0, 2200.0, 900.0], 1.0), 0.6);
    filter::apply(&mut response, span, FilterMode::High, &span.glide(&[120.0], 1.0), 0.6);
    response
}

fn convolve(samples: &[f32], response: &[f32]) -> Vec<f32> {
    const SIZES_FIT: &str = "the buffers come from the plan";
    let size = (2 * response.len()).next_power_of_two();
    let mut planner = RealFftPlanner::<f32>::new();
    let forward = planner.plan_fft_forward(size);
    let inverse = planner.plan_fft_inverse(size);
    let spectrum = |signal: &[f32]| {
        let mut padded = forward.make_input_vec();
        let mut spectrum = forward.make_output_vec();
        padded[..signal.len()].copy_from_slice(signal);
        forward.process(&mut padded, &mut spectrum).expect(SIZES_FIT);
        spectrum
    };
    let response_spectrum = spectrum(response);
    let stride = size - response.len();
    let mut wet = Vec::new();
    let mut output = inverse.make_output_vec();
    for (index, chunk) in samples.chunks(stride).enumerate() {
        let mut product = spectrum(chunk);
        for (bin, response_bin) in product.iter_mut().zip(&response_spectrum) {
            *bin *= response_bin;
        }
        inverse.process(&mut product, &mut output).expect(SIZES_FIT);
        mix_into(&mut wet, index * stride, &output[..chunk.len() + response.len()], 1.0 / size as f32);
    }
    wet
}

fn energy(samples: &[f32]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample) * f64::from(sample)).sum()
}
