//! A state-variable filter. Unlike a biquad, it stays stable however fast its pitch is swept.

use super::{
    control::{BLOCK_SIZE, NoteSpan},
    signal::SAMPLE_RATE,
};
use std::f32::consts::PI;

#[derive(Clone, Copy)]
pub enum FilterMode {
    Low,
    Band,
    High,
}

#[derive(Default)]
struct Filter {
    pitch: f32,
    step: f32,
    feedback: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    fn tune(&mut self, pitch: f32) {
        if pitch != self.pitch {
            self.pitch = pitch;
            self.step = libm::tanf(PI * pitch.clamp(5.0, 0.45 * SAMPLE_RATE) / SAMPLE_RATE);
            self.feedback = 1.0 / (1.0 + self.step * (self.step + self.damping));
        }
        // A state left to die away would turn subnormal, which is many times slower.
        if self.band_state.abs() + self.low_state.abs() < 1e-20 {
            self.band_state = 0.0;
            self.low_state = 0.0;
        }
    }

    fn process(&mut self, mode: FilterMode, input: f32) -> f32 {
        let band = self.feedback * (self.band_state + self.step * (input - self.low_state));
        let low = self.low_state + self.step * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        match mode {
            FilterMode::Low => low,
            FilterMode::Band => self.damping * band,
            FilterMode::High => input - self.damping * band - low,
        }
    }
}

/// Filters by 12 dB an octave, at one of `pitches` for each block.
pub fn apply(samples: &mut [f32], span: NoteSpan, mode: FilterMode, pitches: &[f32], sharpness: f32) {
    let mut filter = Filter { damping: 1.0 / sharpness, ..Filter::default() };
    for index in span.warm_up_range() {
        filter.tune(pitches[index / BLOCK_SIZE]);
        filter.process(mode, samples[index]);
    }
    for (block, &pitch) in samples.chunks_mut(BLOCK_SIZE).zip(pitches) {
        filter.tune(pitch);
        for sample in block {
            *sample = filter.process(mode, *sample);
        }
    }
}

/// Filters by 24 dB an octave, with no bump at the edge.
pub fn apply_steep(samples: &mut [f32], span: NoteSpan, mode: FilterMode, pitches: &[f32]) {
    const BUTTERWORTH_SHARPNESSES: [f32; 2] = [0.5412, 1.3066];
    for sharpness in BUTTERWORTH_SHARPNESSES {
        apply(samples, span, mode, pitches, sharpness);
    }
}
