//! Turns one definition into samples.

use crate::{decode, error::Error, samples::Samples, synth};
use exile_art::Sound;

/// Synthesises a sound that has passed its shape check, or decodes the bytes of its `file`.
pub fn render(sound: &Sound, file: Option<&[u8]>) -> Result<Samples, Error> {
    exile_os::threads::finish(render_in_steps(sound, file))
}

pub async fn render_in_steps(sound: &Sound, file: Option<&[u8]>) -> Result<Samples, Error> {
    if let Some(error) = sound.validate().into_iter().next() {
        return Err(Error::Invalid(error));
    }
    match (&sound.file, file) {
        (None, _) => Ok(synth::synthesise(sound).await),
        (Some(name), Some(bytes)) => decode::decode(sound, name, bytes),
        (Some(name), None) => Err(Error::Missing { file: name.clone() }),
    }
}
