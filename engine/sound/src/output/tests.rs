//! Listens to the mixer through a backend that renders only when asked, so no test depends on a clock.

#[path = "../../tests/common/mod.rs"]
mod common;

use super::{
    AudioOutput, Mixer, Volumes,
    loops::MAX_LOOPS,
    tracks::Tracks,
    voices::{MAX_VOICES_PER_CHANNEL, MAX_VOICES_PER_SOUND},
};
use crate::render::render;
use common::{SAMPLE_RATE, Stereo, assert_near, peak, record};
use exile_art::{Channel, Sound};
use exile_data::{Id, Media};
use glam::{Vec2, vec2};
use kira::backend::Renderer;
use serde_json::json;
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

/// This volume is low enough that a crowd of test sounds stays under the limiter.
const VOLUME: f32 = 0.02;
const LONGER_THAN_A_FADE: f32 = 1.6;

/// An output whose sounds are named by numbers, usually their pitches.
struct Rig {
    output: AudioOutput,
    renderer: Renderer,
}

impl Rig {
    fn new(sounds: impl IntoIterator<Item = (u32, Sound)>) -> Self {
        let (tracks, renderer) = Tracks::new(SAMPLE_RATE);
        let mut rig = Self { output: AudioOutput(Some(Mixer::new().unwrap())), renderer };
        rig.connect(Some(tracks));
        rig.load(sounds.into_iter().map(|(name, sound)| (name, sound, None)));
        rig
    }

    fn load(&mut self, sounds: impl IntoIterator<Item = (u32, Sound, Option<Media>)>) {
        self.output.load(sounds.into_iter().map(|(name, sound, media)| (id(name), sound, media)).collect());
        self.wait();
    }

    fn connect(&mut self, tracks: Option<Tracks>) {
        self.output.0.as_mut().unwrap().connect(tracks);
    }

    fn wait(&self) {
        self.output.0.as_ref().unwrap().bank.wait();
    }

    fn play(&mut self, name: u32, offset: Option<Vec2>) {
        self.output.play(&id(name), offset);
    }

    /// Runs two frames: the first has the loops rendered, and the second starts them.
    fn set_loops(&mut self, loops: &[(u32, Option<Vec2>)]) {
        let ids: Vec<Id> = loops.iter().map(|&(name, _)| id(name)).collect();
        let requests: Vec<_> = ids.iter().zip(loops).map(|(id, &(_, offset))| (id, offset, 1.0)).collect();
        self.output.set_loops(&requests);
        self.wait();
        self.output.set_loops(&requests);
    }

    fn listen(&mut self, seconds: f32) -> Stereo {
        let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
        for buffer in samples.chunks_mut(512) {
            self.renderer.on_start_processing();
            self.renderer.process(buffer, 2);
        }
        Stereo::new(SAMPLE_RATE, &samples)
    }

    fn listen_after(&mut self, seconds: f32) -> Stereo {
        self.listen(seconds);
        self.listen(0.1)
    }
}

fn id(name: u32) -> Id {
    Id::new("test", &name.to_string())
}

fn beep(pitch: u32) -> (u32, Sound) {
    let layer = json!({ "wave": "sine", "pitch": [pitch], "attack": 0.05, "hold": 1, "decay": 0.01 });
    (pitch, record(json!({ "volume": VOLUME, "layers": [layer] })))
}

fn hum(pitch: u32) -> (u32, Sound) {
    let layer = json!({ "wave": "sine", "pitch": [pitch] });
    (pitch, record(json!({ "volume": VOLUME, "loops": true, "seconds": 0.25, "layers": [layer] })))
}

fn on(channel: Channel, (name, sound): (u32, Sound)) -> (u32, Sound) {
    (name, Sound { channel, ..sound })
}

/// The strength of a pitch in each ear, as a share of `VOLUME`.
fn ears(heard: &Stereo, pitch: u32) -> [f32; 2] {
    heard.strengths(pitch).map(|strength| strength / VOLUME)
}

/// The strength of a pitch in both ears together, which panning does not change.
fn level(heard: &Stereo, pitch: u32) -> f32 {
    Vec2::from(ears(heard, pitch)).length() / 2f32.sqrt()
}

fn beep_from(offset: Option<Vec2>) -> Stereo {
    let mut rig = Rig::new([beep(1000)]);
    rig.play(1000, offset);
    rig.listen_after(0.1)
}

/// A file of a beep, and a count of how often it is read.
fn counted_file(pitch: u32, revision: u64) -> (Option<Media>, Arc<AtomicUsize>) {
    let bytes = render(&beep(pitch).1, None).unwrap().to_wav();
    let reads = Arc::new(AtomicUsize::new(0));
    let counter = reads.clone();
    let read = Arc::new(move || {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(bytes.clone().into())
    });
    (Some(Media { revision, read }), reads)
}

#[test]
fn a_new_device_takes_up_the_loops_and_volumes_and_nothing_that_was_missed() {
    let mut rig = Rig::new([hum(400), beep(1000)]);
    rig.set_loops(&[(400, None)]);
    rig.connect(None);
    rig.load([hum(400), beep(1000), beep(2000)].map(|(name, sound)| (name, sound, None)));
    rig.output.set_volumes(Volumes { master: 0.5, ..Volumes::default() });
    rig.play(1000, None);

    let (tracks, renderer) = Tracks::new(SAMPLE_RATE);
    rig.renderer = renderer;
    rig.connect(Some(tracks));
    rig.set_loops(&[(400, None)]);
    rig.play(2000, None);
    let heard = rig.listen_after(0.1);
    assert_near(level(&heard, 2000), 0.5, 0.02);
    assert_near(level(&heard, 1000), 0.0, 0.02);
    assert_near(level(&rig.listen_after(LONGER_THAN_A_FADE), 400), 0.5, 0.02);
}

#[test]
fn a_sound_is_louder_in_the_nearer_ear() {
    let [left, right] = ears(&beep_from(Some(vec2(6.0, 0.0))), 1000);
    assert!(right > 1.5 * left && left > 0.1, "{left} and {right}");
    let [mirrored_left, mirrored_right] = ears(&beep_from(Some(vec2(-6.0, 0.0))), 1000);
    assert_near(mirrored_left, right, 0.001);
    assert_near(mirrored_right, left, 0.001);
    let below = beep_from(Some(vec2(0.0, 6.0)));
    assert_eq!(below.left, below.right);
}

#[test]
fn a_sound_fades_with_distance_to_nothing_at_its_reach() {
    let at = |tiles: f32| level(&beep_from(Some(vec2(0.0, tiles))), 1000);
    assert_near(level(&beep_from(None), 1000), 1.0, 0.01);
    assert_near(at(1.0), 1.0, 0.01);
    let levels = [1.0, 5.0, 10.0, 17.0, 18.0].map(at);
    assert!(levels.is_sorted_by(|near, far| near > far), "{levels:?}");
    assert_eq!([18.0, 1e30, f32::INFINITY, f32::NAN].map(at), [0.0; 4]);
}

#[test]
fn an_interface_sound_has_no_place() {
    let mut rig = Rig::new([on(Channel::Interface, beep(1000))]);
    rig.play(1000, Some(vec2(500.0, 0.0)));
    for ear in ears(&rig.listen_after(0.1), 1000) {
        assert_near(ear, 1.0, 0.01);
    }
}

#[test]
fn each_channel_follows_its_volume_and_the_master() {
    use Channel::*;
    let channels = [(Effects, 500, 0.4), (Ambience, 700, 0.1), (Music, 900, 0.0), (Interface, 1100, 0.4)];
    let mut rig = Rig::new(channels.map(|(channel, pitch, _)| on(channel, beep(pitch))));
    for (_, pitch, _) in channels {
        rig.play(pitch, None);
    }
    rig.output.set_volumes(Volumes { master: 0.5, effects: 0.8, ambience: 0.2, music: 0.0 });
    let heard = rig.listen_after(0.1);
    for (_, pitch, expected) in channels {
        assert_near(level(&heard, pitch), expected, 0.005);
    }
}

#[test]
fn volumes_are_held_to_their_range() {
    for (master, expected) in [(9.0, 1.0), (-1.0, 0.0), (f32::NAN, 0.0)] {
        let mut rig = Rig::new([beep(1000)]);
        rig.output.set_volumes(Volumes { master, ..Volumes::default() });
        rig.play(1000, None);
        assert_near(level(&rig.listen_after(0.1), 1000), expected, 0.01);
    }
}

#[test]
fn a_din_is_limited_short_of_clipping() {
    let pitches = [300, 500, 700, 1100, 1300];
    let mut rig = Rig::new(pitches.map(|pitch| (pitch, Sound { volume: 1.0, ..beep(pitch).1 })));
    for pitch in pitches {
        rig.play(pitch, None);
    }
    assert_near(peak(&rig.listen(0.3).left), 0.89, 0.01);
}

#[test]
fn pitch_spread_varies_each_play_within_its_bounds() {
    let mut rig = Rig::new([(1000, Sound { pitch_spread: 2.0, ..beep(1000).1 })]);
    let pitches = [(); 5].map(|()| {
        rig.play(1000, None);
        let heard = rig.listen_after(0.1);
        rig.listen(1.1);
        10 * heard.left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    });
    assert!(pitches.iter().all(|pitch| (880..=1130).contains(pitch)), "{pitches:?}");
    assert!(pitches.iter().any(|pitch| pitch.abs_diff(pitches[0]) > 20), "{pitches:?}");
}

#[test]
fn plays_in_one_instant_are_heard_as_the_nearest() {
    let mut rig = Rig::new([beep(1000)]);
    for tiles in [12.0, 0.0, 0.0, 6.0] {
        rig.play(1000, Some(vec2(0.0, tiles)));
    }
    assert_near(level(&rig.listen_after(0.1), 1000), 1.0, 0.01);
}

#[test]
fn one_sound_has_only_so_many_voices() {
    let mut rig = Rig::new([beep(1000)]);
    // The plays are a whole number of cycles apart, so that the voices add up in phase.
    for _ in 0..MAX_VOICES_PER_SOUND + 3 {
        rig.play(1000, None);
        rig.listen(0.125);
    }
    assert_near(level(&rig.listen(0.1), 1000), MAX_VOICES_PER_SOUND as f32, 0.05);
}

#[test]
fn in_a_full_channel_the_farthest_gives_way() {
    let crowd: Vec<u32> = (0..MAX_VOICES_PER_CHANNEL as u32).map(|index| 1000 + 100 * index).collect();
    let near = 300;
    let far = 500;
    let click = 700;
    let others = [beep(near), beep(far), on(Channel::Interface, beep(click))];
    let mut rig = Rig::new(crowd.iter().copied().map(beep).chain(others));
    for &pitch in &crowd {
        rig.play(pitch, Some(vec2(0.0, if pitch == 1500 { 9.0 } else { 5.0 })));
    }
    rig.play(far, Some(vec2(0.0, 12.0)));
    rig.play(near, None);
    rig.play(click, None);
    let heard = rig.listen_after(0.1);
    let unheard = crowd.into_iter().chain([near, far, click]).filter(|&pitch| level(&heard, pitch) < 0.01);
    assert_eq!(unheard.collect::<Vec<_>>(), [1500, far]);
}

#[test]
fn a_misused_or_unknown_id_is_silent() {
    let mut rig = Rig::new([beep(1000), hum(400)]);
    rig.play(400, None);
    rig.play(7, None);
    rig.set_loops(&[(1000, None), (7, None)]);
    assert_eq!(peak(&rig.listen(0.5).left), 0.0);
}

#[test]
fn loops_crossfade_without_a_dip() {
    let mut rig = Rig::new([hum(400), hum(800)]);
    rig.set_loops(&[(400, None)]);
    assert!(level(&rig.listen(0.1), 400) < 0.05);
    assert_near(level(&rig.listen_after(LONGER_THAN_A_FADE), 400), 1.0, 0.01);

    rig.set_loops(&[(800, None)]);
    let midway = rig.listen_after(0.7);
    assert_near(level(&midway, 400), 0.7, 0.1);
    assert_near(level(&midway, 800), 0.7, 0.1);
    assert_near(level(&rig.listen_after(0.8), 400), 0.0, 0.001);

    rig.set_loops(&[]);
    assert_eq!(peak(&rig.listen_after(LONGER_THAN_A_FADE).left), 0.0);
}

#[test]
fn a_loop_comes_round_without_a_click() {
    let mut rig = Rig::new([hum(400)]);
    rig.set_loops(&[(400, None)]);
    rig.listen(LONGER_THAN_A_FADE);
    let laps = rig.listen(0.6).left;
    let bends: Vec<f32> = laps.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
    let bend_of_the_sine = VOLUME * (std::f32::consts::TAU * 400.0 / SAMPLE_RATE as f32).powi(2);
    assert_near(peak(&bends) / bend_of_the_sine, 1.0, 0.1);
}

#[test]
fn a_loop_follows_the_nearest_of_its_places() {
    let mut rig = Rig::new([hum(400)]);
    rig.set_loops(&[(400, Some(vec2(9.0, 0.0))), (400, Some(vec2(-4.0, 0.0)))]);
    let [left, right] = ears(&rig.listen_after(LONGER_THAN_A_FADE), 400);
    assert!(left > 1.2 * right, "{left} and {right}");
    rig.set_loops(&[(400, Some(vec2(4.0, 0.0))), (400, Some(vec2(-9.0, 0.0)))]);
    assert_near(ears(&rig.listen_after(0.1), 400)[1], left, 0.01);
}

#[test]
fn of_too_many_loops_the_loudest_are_heard() {
    let pitches: Vec<u32> = (0..MAX_LOOPS as u32 + 2).map(|index| 400 + 100 * index).collect();
    let mut rig = Rig::new(pitches.iter().copied().map(hum));
    let nearer_as_higher = |&pitch: &u32| (pitch, Some(vec2(0.0, 12.0 - pitch as f32 / 200.0)));
    rig.set_loops(&pitches.iter().map(nearer_as_higher).collect::<Vec<_>>());
    let heard = rig.listen_after(LONGER_THAN_A_FADE);
    assert_eq!(
        pitches.into_iter().filter(|&pitch| level(&heard, pitch) < 0.01).collect::<Vec<_>>(),
        [400, 500]
    );
}

#[test]
fn a_loop_wanted_on_and_off_does_not_pile_up() {
    let mut rig = Rig::new([hum(400)]);
    for _ in 0..150 {
        rig.set_loops(&[(400, None)]);
        rig.listen(0.01);
        rig.set_loops(&[]);
    }
    rig.set_loops(&[(400, None)]);
    assert_near(level(&rig.listen_after(LONGER_THAN_A_FADE), 400), 1.0, 0.01);
}

#[test]
fn a_loop_holds_memory_only_while_it_is_heard() {
    let mut rig = Rig::new([hum(400)]);
    rig.set_loops(&[(400, None)]);
    let frames = Arc::downgrade(&rig.output.0.as_mut().unwrap().bank.samples(&id(400)).unwrap().frames);
    for _ in 0..5 {
        rig.listen(0.5);
        rig.set_loops(&[]);
    }
    // The rendering thread lets go of one job before it takes the next.
    rig.load([(1000, beep(1000).1, None)]);
    assert_eq!(frames.strong_count(), 0);
}

#[test]
fn a_reload_changes_a_playing_loop_only_if_its_definition_changed() {
    let mut rig = Rig::new([hum(400), hum(600), hum(1000)]);
    let requests = [(400, None), (600, None), (1000, None)];
    rig.set_loops(&requests);
    rig.listen(LONGER_THAN_A_FADE);
    rig.load([(400, hum(400).1, None), (600, hum(800).1, None)]);
    rig.set_loops(&requests);
    assert_near(level(&rig.listen_after(0.7), 400), 1.0, 0.01);
    let heard = rig.listen_after(0.8);
    for (pitch, expected) in [(400, 1.0), (600, 0.0), (800, 1.0), (1000, 0.0)] {
        assert_near(level(&heard, pitch), expected, 0.01);
    }
}

#[test]
fn a_file_is_read_again_only_when_its_revision_changes() {
    let sound: Sound = record(json!({ "file": "beep.wav" }));
    let mut rig = Rig::new([]);
    for (pitch, revision, expected_reads, expected_pitch) in
        [(500, 1, 1, 500), (700, 1, 0, 500), (700, 2, 1, 700)]
    {
        let (media, reads) = counted_file(pitch, revision);
        rig.load([(1, sound.clone(), media)]);
        rig.play(1, None);
        assert_near(level(&rig.listen_after(0.1), expected_pitch), 1.0, 0.01);
        assert_eq!(reads.load(Ordering::Relaxed), expected_reads);
        rig.listen(1.0);
    }
}

#[test]
fn an_unreadable_file_silences_only_its_own_sound() {
    let lost = Media { revision: 0, read: Arc::new(|| Err(io::ErrorKind::NotFound.into())) };
    let mut rig = Rig::new([]);
    rig.load([(1, record(json!({ "file": "lost.wav" })), Some(lost)), (1000, beep(1000).1, None)]);
    rig.play(1, None);
    assert_eq!(peak(&rig.listen(0.1).left), 0.0);
    rig.play(1000, None);
    assert_near(level(&rig.listen_after(0.1), 1000), 1.0, 0.01);
}
