//! The errors of rendering a sound.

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
