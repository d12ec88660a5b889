mod common;

use common::{SAMPLE_RATE, Stereo, assert_near, peak, record, strength};
use exile_sound::{Samples, render};
use serde_json::{Value as Json, json};

fn samples(sound: Json) -> Samples {
    render(&record(sound), None).unwrap()
}

fn heard(sound: Json) -> Stereo {
    Stereo::from_wav(samples(sound).to_wav())
}

fn steady(layer: Json) -> Stereo {
    heard(json!({ "loops": true, "seconds": 0.5, "layers": [layer] }))
}

fn during(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[(from * SAMPLE_RATE as f32) as usize..(to * SAMPLE_RATE as f32) as usize]
}

/// The mean power of the pitches just above this one, in decibels.
fn noise_level(heard: &Stereo, pitch: u32) -> f32 {
    let power: f32 = (0..40).map(|step| strength(&heard.left, SAMPLE_RATE, pitch + 4 * step).powi(2)).sum();
    10.0 * (power / 40.0).log10()
}

#[test]
fn a_definition_always_gives_the_same_samples() {
    let strewn = |count: u32| {
        samples(json!({ "reverb": 0.3, "reverb_seconds": 0.2, "layers": [{
            "wave": "pink", "decay": 0.05, "tremolo": { "rate": 30, "depth": 1, "uneven": 1 },
            "repeats": { "count": count, "over": 0.3, "scatter": 1, "pan_spread": 1 },
        }] }))
    };
    assert_eq!(strewn(9), strewn(9));
    assert_ne!(strewn(9), strewn(10));
}

#[test]
fn each_wave_has_its_pitch_and_overtones() {
    for (wave, second, third) in [("sine", 0.0, 0.0), ("saw", 0.5, 0.333), ("square", 0.0, 0.333)] {
        let heard = steady(json!({ "wave": wave, "pitch": [440] }));
        let share = |pitch| heard.strengths(pitch)[0] / heard.strengths(440)[0];
        assert_near(share(880), second, 0.01);
        assert_near(share(1320), third, 0.01);
        assert_near(share(430) + share(450), 0.0, 0.01);
    }
}

#[test]
fn a_glide_moves_by_equal_musical_steps() {
    let heard =
        heard(json!({ "layers": [{ "wave": "sine", "pitch": [400, 1600], "hold": 1, "decay": 0.001 }] }));
    for (time, pitch) in [(0.05, 429.0), (0.5, 800.0), (0.95, 1493.0)] {
        let rises = during(&heard.left, time - 0.05, time + 0.05).windows(2);
        assert_near(rises.filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32 * 10.0, pitch, 20.0);
    }
}

#[test]
fn a_partial_too_high_for_the_rate_is_left_out() {
    let heard = steady(json!({ "wave": "sine", "pitch": [10000], "partials": [1, 4] }));
    assert_near(heard.strengths(SAMPLE_RATE - 40_000)[0], 0.0, 0.001);
    assert!(heard.strengths(10_000)[0] > 0.9);
}

#[test]
fn noise_darkens_from_white_to_brown() {
    for (wave, fall) in [("white", 0.0), ("pink", 9.0), ("brown", 18.0)] {
        let heard = steady(json!({ "wave": wave }));
        assert_near(noise_level(&heard, 500) - noise_level(&heard, 4500), fall, 3.0);
    }
}

#[test]
fn filters_keep_their_own_side() {
    let filters = [
        ("lowpass", json!([400]), 200, 4000),
        ("highpass", json!([2000]), 4000, 200),
        ("bands", json!([{ "pitch": [4000], "sharpness": 20 }]), 4000, 200),
    ];
    for (filter, setting, kept, removed) in filters {
        let heard = steady(json!({ "wave": "sine", "pitch": [200], "partials": [1, 20], filter: setting }));
        assert!(heard.strengths(kept)[0] > 100.0 * heard.strengths(removed)[0], "{filter}");
    }
}

#[test]
fn volume_is_the_peak_however_many_layers_there_are() {
    let layer = json!({ "wave": "saw", "pitch": [110], "decay": 0.1, "drive": 1 });
    for count in [1, 32] {
        assert_near(samples(json!({ "volume": 0.4, "layers": vec![&layer; count] })).peak(), 0.4, 1e-4);
    }
}

#[test]
fn notes_sound_when_and_where_they_are_told() {
    let heard = heard(json!({ "layers": [
        { "wave": "sine", "pitch": [1000], "decay": 0.05, "at": [0.1, 0.5], "pan": -1 },
        { "wave": "sine", "pitch": [1000], "decay": 0.05, "pan": 1, "repeats": { "count": 3, "over": 0.6 } },
    ] }));
    let sounding = |side: &[f32]| -> Vec<usize> {
        let tenths = side.chunks(SAMPLE_RATE as usize / 10).enumerate();
        tenths.filter(|(_, tenth)| peak(tenth) > 0.5).map(|(index, _)| index).collect()
    };
    assert_eq!(sounding(&heard.left), [1, 5]);
    assert_eq!(sounding(&heard.right), [0, 2, 4]);
}

#[test]
fn a_sound_starts_and_ends_in_silence() {
    let heard = heard(json!({ "layers": [{ "wave": "white", "attack": 0, "hold": 0.1, "decay": 0.001 }] }));
    assert_eq!([heard.left.first(), heard.left.last()], [Some(&0.0); 2]);
}

#[test]
fn reverb_adds_a_dying_tail_that_differs_between_the_ears() {
    let click =
        |reverb: f32| heard(json!({ "reverb": reverb, "layers": [{ "wave": "white", "decay": 0.02 }] }));
    assert!(click(0.0).left.len() <= SAMPLE_RATE as usize / 40);
    let wet = click(0.5);
    assert!(peak(during(&wet.left, 0.05, 0.1)) > 4.0 * peak(during(&wet.left, 0.3, 0.35)));
    assert!(peak(during(&wet.left, 0.3, 0.35)) > 0.0);
    assert_ne!(wet.left, wet.right);
}

#[test]
fn a_loop_has_its_length_and_no_seam() {
    let wobble = json!({ "rate": 3.3, "depth": 0.5, "uneven": 0.5 });
    let layers = [
        json!({ "wave": "sine", "pitch": [101.3], "partials": [1, 1.37] }),
        json!({ "wave": "saw", "pitch": [70, 93], "lowpass": [200, 500], "vibrato": wobble, "tremolo": wobble }),
        json!({ "wave": "brown", "lowpass": [300], "tremolo": wobble }),
        json!({ "wave": "ring", "pitch": [133], "at": [0.65], "attack": 0.02, "decay": 2 }),
    ];
    for (layer, reverb) in layers.iter().flat_map(|layer| [(layer, 0.0), (layer, 0.5)]) {
        let side =
            heard(json!({ "loops": true, "seconds": 0.7001, "reverb": reverb, "layers": [layer] })).left;
        assert_eq!(side.len(), 33_605);
        // A click is a sharper bend than any that the smooth sound has of its own.
        let sharpest = |samples: &[f32]| {
            peak(&samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect::<Vec<_>>())
        };
        let seam = [&side[side.len() - 2..], &side[..2]].concat();
        assert!(sharpest(&seam) <= 1.5 * sharpest(&side), "{layer} with reverb {reverb}");
        assert!(peak(during(&side, 0.0, 0.05)) > 0.1, "{layer} has a gap after the seam");
    }
}

#[test]
fn the_ends_of_the_ranges_give_finite_sound() {
    let wobble = json!({ "rate": 500, "depth": 1, "uneven": 1 });
    let layers = [
        json!({ "wave": "white", "attack": 0, "decay": 0.001, "tremolo": wobble }),
        json!({ "wave": "square", "pitch": [1, 16000], "decay": 0.1, "vibrato": wobble, "drive": 1 }),
        json!({ "wave": "brown", "decay": 0.1, "vibrato": wobble, "lowpass": [20000, 20], "highpass": [20] }),
        json!({ "wave": "pink", "decay": 0.1, "bands": [{ "pitch": [20, 16000, 20], "sharpness": 100 }] }),
    ];
    for layer in layers {
        assert_near(
            samples(json!({ "reverb": 1, "reverb_seconds": 0.1, "layers": [layer] })).peak(),
            1.0,
            1e-4,
        );
    }
    let mute = samples(json!({ "reverb": 0.5, "layers": [{ "wave": "white", "decay": 0.1, "gain": 0 }] }));
    assert_eq!(mute.peak(), 0.0);
}
