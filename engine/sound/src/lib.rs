//! Turns definitions of sounds into samples, and mixes those for the speakers.

mod containers;
mod decode;
mod samples;
mod speakers;
mod synth;

pub use exile_art::{Channel, Sound, SoundBand, SoundLayer, SoundRepeats, Wave, Wobble};
pub use samples::Samples;
pub use speakers::{AudioOutput, Volumes};

use exile_data::ShapeError;

/// Why a sound has no samples.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(ShapeError),
    #[error("there is no file `{file}`")]
    Missing { file: String },
    #[error("`{file}` cannot be read as OGG Vorbis, WAV, FLAC or MP3: {reason}")]
    Unreadable { file: String, reason: String },
    #[error("`{file}` is too long: it may last {max_seconds} seconds")]
    TooLong { file: String, max_seconds: u32 },
}

/// Synthesises a sound that has passed its shape check, or decodes the bytes of its `file`.
pub fn render(sound: &Sound, file: Option<&[u8]>) -> Result<Samples, Error> {
    if let Some(flaw) = sound.validate().into_iter().next() {
        return Err(Error::Invalid(flaw));
    }
    match (&sound.file, file) {
        (None, _) => Ok(synth::synthesise(sound)),
        (Some(name), Some(bytes)) => decode::decode(sound, name, bytes),
        (Some(name), None) => Err(Error::Missing { file: name.clone() }),
    }
}
