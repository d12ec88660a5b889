//! Kira's mixer, with a track for each channel and a limiter.

use super::volumes::Volumes;
use exile_art::Channel;
use kira::{
    AudioManager, Decibels, Tween,
    backend::{Backend, Renderer},
    effect::compressor::CompressorBuilder,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use std::{convert::Infallible, time::Duration};

const LIMITER_THRESHOLD: Decibels = Decibels(-1.0);
pub struct Tracks {
    /// The tracks, in the order of [`Channel`].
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
    /// Also returns the renderer, which produces the mixed samples.
    pub fn new(sample_rate: u32) -> (Self, Renderer) {
        // With no attack and an infinite ratio, a compressor lets nothing past its threshold.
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
        let handles = std::array::from_fn(|_| {
            manager.add_sub_track(TrackBuilder::new()).expect("a new mixer has room")
        });
        let renderer = manager.backend_mut().0.take().expect("a manager starts its backend");
        (Self { handles, volumes: Volumes::default(), _manager: manager }, renderer)
    }

    /// Returns `None` if the track is full.
    pub fn play(&mut self, channel: Channel, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.handles[channel as usize].play(sound).ok()
    }

    /// Frees the samples of finished sounds, which kira keeps until their track starts another.
    pub fn free_finished(&mut self, channel: Channel) {
        let empty_sound = StaticSoundData {
            sample_rate: 48_000,
            frames: [].into(),
            settings: Default::default(),
            slice: None,
        };
        self.play(channel, empty_sound);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if self.volumes == volumes {
            return;
        }
        self.volumes = volumes;
        let Volumes { master, effects, ambience, music } = volumes;
        for (track, volume) in self.handles.iter_mut().zip([effects, ambience, music, effects]) {
            track.set_volume(decibels(master.clamp(0.0, 1.0) * volume.clamp(0.0, 1.0)), short_tween());
        }
    }
}

/// A tween just long enough that a change makes no click.
pub fn short_tween() -> Tween {
    Tween { duration: Duration::from_millis(40), ..Tween::default() }
}

pub fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(gain)).max(Decibels::SILENCE.0))
}
