//! The synthesiser: lays the notes of each layer on a timeline, then adds reverb and sets the level.

mod control;
mod filter;
mod note;
mod reverb;
mod signal;
mod source;

use crate::samples::Samples;
use control::NoteSpan;
use exile_art::{Sound, SoundLayer};
use exile_os::threads::pause;
use filter::FilterMode;
use kira::{Frame, Panning};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use signal::{SAMPLE_RATE, mix_into, normalizing_gain, peak, random_signed, seconds_to_samples};

const LOWEST_AUDIBLE_PITCH: f32 = 22.0;
/// A tail is cut where it stays below this fraction of the peak.
const SILENCE_THRESHOLD: f32 = 0.001;

/// One note of a layer.
struct Onset {
    time: f32,
    gain: f32,
    pan: f32,
    /// The factor for every pitch.
    transpose: f32,
}

/// Renders a sound that has layers and is valid.
pub async fn synthesise(sound: &Sound) -> Samples {
    let loop_length = sound.seconds.map(seconds_to_samples);
    let mut sides = [Vec::new(), Vec::new()];
    for (index, layer) in sound.layers.iter().enumerate() {
        let mut rng = Pcg32::seed_from_u64(index as u64);
        let span = match layer.note_seconds() {
            Some(seconds) => NoteSpan { length: seconds_to_samples(seconds), is_loop: false },
            None => NoteSpan { length: loop_length.unwrap_or(0), is_loop: true },
        };
        for onset in onsets(layer, &mut rng) {
            pause().await;
            let note = note::render(layer, span, onset.transpose, &mut rng);
            let gains = Frame::from_mono(onset.gain).panned(Panning(onset.pan));
            for (side, gain) in sides.iter_mut().zip([gains.left, gains.right]) {
                mix_into(side, seconds_to_samples(onset.time), &note, gain);
            }
        }
    }

    for (index, side) in sides.iter_mut().enumerate() {
        pause().await;
        wrap_loop_tail(side, loop_length);
        if sound.reverb > 0.0 {
            reverb::apply(side, sound.reverb, sound.reverb_seconds, index as u64);
            wrap_loop_tail(side, loop_length);
        }
        pause().await;
        let span = NoteSpan { length: side.len(), is_loop: sound.loops };
        filter::apply(side, span, FilterMode::High, &span.glide(&[LOWEST_AUDIBLE_PITCH], 1.0), 0.7);
    }
    if !sound.loops {
        trim_silence(&mut sides);
    }
    let scale = normalizing_gain(sides.iter().flatten(), sound.volume);
    let normalize = |sample: f32| (sample * scale).clamp(-1.0, 1.0);
    let [left, right] = sides;
    let frames =
        left.into_iter().zip(right).map(|(left, right)| Frame::new(normalize(left), normalize(right)));
    Samples { rate: SAMPLE_RATE as u32, frames: frames.collect() }
}

fn onsets(layer: &SoundLayer, rng: &mut Pcg32) -> Vec<Onset> {
    let single_onset = |&time: &f32| Onset { time, gain: layer.gain, pan: layer.pan, transpose: 1.0 };
    let Some(repeats) = &layer.repeats else { return layer.at.iter().map(single_onset).collect() };
    let notes = layer.at.iter().flat_map(|start| (0..repeats.count).map(move |index| (start, index)));
    let repeat_onset = |(start, index): (&f32, u32)| {
        let beat = index as f32 / repeats.count as f32;
        let progress = beat + (rng.random::<f32>() - beat) * repeats.scatter;
        let from_loud_end = if repeats.fade < 0.0 { 1.0 - progress } else { progress };
        let attenuation =
            (1.0 - repeats.fade.abs() * from_loud_end) * (1.0 - repeats.gain_spread * rng.random::<f32>());
        Onset {
            time: start + progress * repeats.over,
            gain: layer.gain * attenuation,
            pan: layer.pan + repeats.pan_spread * random_signed(rng),
            transpose: libm::exp2f(repeats.pitch_spread / 12.0 * random_signed(rng)),
        }
    };
    notes.map(repeat_onset).collect()
}

/// Mixes what lies past the end of a loop into its start, which leaves no seam.
fn wrap_loop_tail(timeline: &mut Vec<f32>, loop_length: Option<usize>) {
    let Some(length) = loop_length else { return };
    timeline.resize(timeline.len().max(length), 0.0);
    for lap in timeline.split_off(length).chunks(length) {
        mix_into(timeline, 0, lap, 1.0);
    }
}

fn trim_silence(sides: &mut [Vec<f32>; 2]) {
    let floor = peak(sides.iter().flatten()) * SILENCE_THRESHOLD;
    let last_audible = sides.iter().filter_map(|side| side.iter().rposition(|sample| sample.abs() > floor));
    let length = last_audible.max().unwrap_or(0) + 1;
    let fade = seconds_to_samples(0.01).min(length.div_ceil(2));
    for side in sides {
        side.truncate(length);
        for (from_end, sample) in side.iter_mut().rev().take(fade).enumerate() {
            *sample *= from_end as f32 / fade as f32;
        }
    }
}
