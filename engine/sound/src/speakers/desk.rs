//! The mixing desk: a track for each channel, a limiter, and how a place becomes loudness and balance.

use super::Volumes;
use crate::{Channel, Sound};
use glam::Vec2;
use kira::{
    AudioManager, Decibels, Panning, Tween,
    backend::{Backend, Renderer},
    effect::compressor::CompressorBuilder,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use std::{convert::Infallible, time::Duration};

const LIMITER_THRESHOLD: Decibels = Decibels(-1.0);
/// Within this share of its reach a sound is at full strength.
const FULL_GAIN_SHARE: f32 = 0.12;
/// A sound this many tiles to one side is panned half as far as any can be.
const HALF_PAN_TILES: f32 = 5.0;
/// Short of 1, because a sound in one ear alone is unpleasant on headphones.
const MAX_PAN: f32 = 0.85;

pub struct Tracks {
    /// In the order of [`Channel`].
    handles: [TrackHandle; 4],
    volumes: Volumes,
    _manager: AudioManager<ManualBackend>,
}

/// A backend that plays nothing, and only holds the renderer until it is taken.
struct ManualBackend(Option<Renderer>);

impl Backend for ManualBackend {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Tracks {
    /// The renderer gives the samples of all that the desk plays.
    #[cfg_attr(not(any(test, feature = "device")), expect(dead_code))]
    pub fn new(sample_rate: u32) -> (Self, Renderer) {
        // With no attack and an endless ratio, a compressor lets nothing past its threshold.
        let limiter = CompressorBuilder::new()
            .threshold(f64::from(LIMITER_THRESHOLD.0))
            .ratio(f64::from(f32::MAX))
            .attack_duration(Duration::ZERO)
            .release_duration(Duration::from_millis(150));
        let Ok(mut manager) = AudioManager::<ManualBackend>::new(kira::AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: 128,
            backend_settings: sample_rate,
        });
        let tracks = std::array::from_fn(|_| {
            manager.add_sub_track(TrackBuilder::new()).expect("a new mixer has room")
        });
        let renderer = manager.backend_mut().0.take().expect("a manager starts its backend");
        (Self { handles: tracks, volumes: Volumes::default(), _manager: manager }, renderer)
    }

    /// `None` if the track is full.
    pub fn play(&mut self, channel: Channel, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.handles[channel as usize].play(sound).ok()
    }

    /// Frees the samples of finished sounds, which kira keeps until their track starts another.
    pub fn free_finished(&mut self, channel: Channel) {
        let nothing = StaticSoundData {
            sample_rate: 48_000,
            frames: [].into(),
            settings: Default::default(),
            slice: None,
        };
        self.play(channel, nothing);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) == volumes {
            return;
        }
        let Volumes { master, effects, ambience, music } = volumes;
        for (track, volume) in self.handles.iter_mut().zip([effects, ambience, music, effects]) {
            track.set_volume(decibels(master.clamp(0.0, 1.0) * volume.clamp(0.0, 1.0)), short_tween());
        }
    }
}

/// How a sound reaches the listener.
#[derive(Clone, Copy, PartialEq)]
pub struct GainAndPan {
    pub gain: f32,
    pan: f32,
}

impl GainAndPan {
    /// `None` if it is out of reach.
    pub fn at_offset(sound: &Sound, offset: Option<Vec2>) -> Option<Self> {
        let offset = offset.filter(|_| sound.channel != Channel::Interface).unwrap_or_default();
        let nearness = (1.0 - offset.length() / sound.reach) / (1.0 - FULL_GAIN_SHARE);
        (nearness > 0.0).then(|| Self {
            gain: libm::powf(nearness.min(1.0), 1.5),
            pan: MAX_PAN * offset.x / (offset.x.abs() + HALF_PAN_TILES),
        })
    }

    pub fn apply_to(self, sound: &StaticSoundData) -> StaticSoundData {
        sound.volume(decibels(self.gain)).panning(Panning(self.pan))
    }

    pub fn tween_playing(self, playing: &mut StaticSoundHandle, tween: Tween) {
        playing.set_volume(decibels(self.gain), tween);
        playing.set_panning(Panning(self.pan), tween);
    }
}

/// Long enough that a change makes no click.
pub fn short_tween() -> Tween {
    Tween { duration: Duration::from_millis(40), ..Tween::default() }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(gain)).max(Decibels::SILENCE.0))
}
