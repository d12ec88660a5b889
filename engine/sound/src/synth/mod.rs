//! The synthesiser: lays the notes of each layer on a timeline, then adds the room and sets the level.

mod control;
mod filter;
mod note;
mod reverb;
mod source;

use crate::{Samples, Sound, SoundLayer};
use control::Span;
use filter::Pass;
use kira::{Frame, Panning};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const RATE: f32 = 48_000.0;
const LOWEST_AUDIBLE_PITCH: f32 = 22.0;
/// A tail is cut where it stays below this share of the peak.
const INAUDIBLE: f32 = 0.001;

/// One note of a layer.
struct Onset {
    time: f32,
    gain: f32,
    pan: f32,
    /// Multiplies every pitch.
    transpose: f32,
}

/// Renders a sound that has layers and no flaws.
pub fn synthesise(sound: &Sound) -> Samples {
    let loop_length = sound.seconds.map(count_samples);
    let mut sides = [Vec::new(), Vec::new()];
    for (position, layer) in sound.layers.iter().enumerate() {
        let mut chance = Pcg32::seed_from_u64(position as u64);
        let span = match layer.note_seconds() {
            Some(seconds) => Span { length: count_samples(seconds), is_cycle: false },
            None => Span { length: loop_length.unwrap_or(0), is_cycle: true },
        };
        for onset in onsets(layer, &mut chance) {
            let note = note::render(layer, span, onset.transpose, &mut chance);
            let gains = Frame::from_mono(onset.gain).panned(Panning(onset.pan));
            for (side, gain) in sides.iter_mut().zip([gains.left, gains.right]) {
                add(side, count_samples(onset.time), &note, gain);
            }
        }
    }

    for (position, side) in sides.iter_mut().enumerate() {
        wrap(side, loop_length);
        if sound.reverb > 0.0 {
            reverb::apply(side, sound.reverb, sound.reverb_seconds, position as u64);
            wrap(side, loop_length);
        }
        let span = Span { length: side.len(), is_cycle: sound.loops };
        filter::apply(side, span, Pass::High, &span.glide(&[LOWEST_AUDIBLE_PITCH], 1.0), 0.7);
    }
    if !sound.loops {
        trim(&mut sides);
    }
    let scale = scale_to(sides.iter().flatten(), sound.volume);
    let level = |sample: f32| (sample * scale).clamp(-1.0, 1.0);
    let [left, right] = sides;
    let frames = left.into_iter().zip(right).map(|(left, right)| Frame::new(level(left), level(right)));
    Samples { rate: RATE as u32, frames: frames.collect() }
}

fn onsets(layer: &SoundLayer, chance: &mut Pcg32) -> Vec<Onset> {
    let plain = |&time: &f32| Onset { time, gain: layer.gain, pan: layer.pan, transpose: 1.0 };
    let Some(repeats) = &layer.repeats else { return layer.at.iter().map(plain).collect() };
    let notes = layer.at.iter().flat_map(|start| (0..repeats.count).map(move |index| (start, index)));
    let place = |(start, index): (&f32, u32)| {
        let beat = index as f32 / repeats.count as f32;
        let progress = beat + (chance.random::<f32>() - beat) * repeats.scatter;
        let from_loud_end = if repeats.fade < 0.0 { 1.0 - progress } else { progress };
        let kept =
            (1.0 - repeats.fade.abs() * from_loud_end) * (1.0 - repeats.gain_spread * chance.random::<f32>());
        Onset {
            time: start + progress * repeats.over,
            gain: layer.gain * kept,
            pan: layer.pan + repeats.pan_spread * either_way(chance),
            transpose: libm::exp2f(repeats.pitch_spread / 12.0 * either_way(chance)),
        }
    };
    notes.map(place).collect()
}

fn add(timeline: &mut Vec<f32>, start: usize, note: &[f32], gain: f32) {
    timeline.resize(timeline.len().max(start + note.len()), 0.0);
    for (sum, sample) in timeline[start..].iter_mut().zip(note) {
        *sum += sample * gain;
    }
}

/// Brings what lies past the end of a loop round to its start, which leaves no seam.
fn wrap(timeline: &mut Vec<f32>, loop_length: Option<usize>) {
    let Some(length) = loop_length else { return };
    timeline.resize(timeline.len().max(length), 0.0);
    for lap in timeline.split_off(length).chunks(length) {
        add(timeline, 0, lap, 1.0);
    }
}

fn trim(sides: &mut [Vec<f32>; 2]) {
    let floor = peak(sides.iter().flatten()) * INAUDIBLE;
    let last_heard = sides.iter().filter_map(|side| side.iter().rposition(|sample| sample.abs() > floor));
    let length = last_heard.max().unwrap_or(0) + 1;
    let fade = count_samples(0.01).min(length.div_ceil(2));
    for side in sides {
        side.truncate(length);
        for (from_end, sample) in side.iter_mut().rev().take(fade).enumerate() {
            *sample *= from_end as f32 / fade as f32;
        }
    }
}

fn count_samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

fn either_way(chance: &mut Pcg32) -> f32 {
    chance.random::<f32>() * 2.0 - 1.0
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The factor that gives samples this peak; 0 for silence.
fn scale_to<'a>(samples: impl IntoIterator<Item = &'a f32>, wanted_peak: f32) -> f32 {
    let peak = peak(samples);
    if peak > 1e-12 { wanted_peak / peak } else { 0.0 }
}
