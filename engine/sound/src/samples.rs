//! A rendered sound.

use kira::{Frame, sound::static_sound::StaticSoundData};
use std::{io::Cursor, sync::Arc};

/// Stereo samples, all from -1 to 1. Clones share them.
#[derive(Clone, PartialEq)]
pub struct Samples {
    pub(crate) rate: u32,
    pub(crate) frames: Arc<[Frame]>,
}

impl Samples {
    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / self.rate as f32
    }

    /// The largest absolute value of any sample.
    pub fn peak(&self) -> f32 {
        self.frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max)
    }

    /// The bytes of a 16-bit stereo WAV file.
    pub fn to_wav(&self) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        self.write_wav(&mut bytes).expect("writing to memory cannot fail");
        bytes.into_inner()
    }

    fn write_wav(&self, bytes: &mut Cursor<Vec<u8>>) -> hound::Result<()> {
        let sample_format = hound::SampleFormat::Int;
        let format =
            hound::WavSpec { channels: 2, sample_rate: self.rate, bits_per_sample: 16, sample_format };
        let mut writer = hound::WavWriter::new(bytes, format)?;
        for sample in self.frames.iter().flat_map(|frame| [frame.left, frame.right]) {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()
    }

    pub(crate) fn to_sound_data(&self) -> StaticSoundData {
        let frames = self.frames.clone();
        StaticSoundData { sample_rate: self.rate, frames, settings: Default::default(), slice: None }
    }
}

impl std::fmt::Debug for Samples {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} frames at {} Hz", self.frames.len(), self.rate)
    }
}
