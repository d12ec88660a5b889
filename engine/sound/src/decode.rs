//! Reads OGG Vorbis and WAV. Kira's loader has no bound on length, so this drives its decoder directly.

use crate::{Error, Samples, Sound, flaws::MOST_SECONDS};
use kira::Frame;
use std::{io::Cursor, panic};
use symphonia::core::{codecs::CodecParameters, errors, formats::TrackType, io::MediaSourceStream};

const MOST_LOOP_SECONDS: u32 = 300;
/// Above this rate a file may be shorter in proportion, so that it takes no more memory.
const USUAL_RATE: u32 = 48_000;

enum Refusal {
    Unreadable(String),
    TooLong { most_seconds: u32 },
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self::Unreadable(reason.into())
    }
}

impl From<errors::Error> for Refusal {
    fn from(error: errors::Error) -> Self {
        match error {
            errors::Error::IoError(_) => CUT_SHORT.into(),
            other => Self::Unreadable(other.to_string()),
        }
    }
}

const CUT_SHORT: &str = "part of it is missing";

pub fn decode(sound: &Sound, name: &str, bytes: &[u8]) -> Result<Samples, Error> {
    // The decoder asserts things of its input that a damaged file can break.
    let outcome = panic::catch_unwind(|| read(sound, bytes)).unwrap_or_else(|_| Err("it is damaged".into()));
    outcome.map_err(|refusal| match refusal {
        Refusal::Unreadable(reason) => Error::Unreadable { file: name.into(), reason },
        Refusal::TooLong { most_seconds } => Error::TooLong { file: name.into(), most_seconds },
    })
}

fn read(sound: &Sound, bytes: &[u8]) -> Result<Samples, Refusal> {
    if !bytes.starts_with(b"OggS") && !bytes.starts_with(b"RIFF") {
        return Err("it is neither".into());
    }
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
    let track = reader.default_track(TrackType::Audio).ok_or("it holds no sound")?;
    let (track_id, promised_frames) = (track.id, track.num_frames);
    let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
        return Err("it holds no sound".into());
    };
    let rate = codec.sample_rate.filter(|rate| (8000..=192_000).contains(rate));
    let rate = rate.ok_or("its rate is not from 8 to 192 kHz")?;
    let channels = codec.channels.as_ref().map_or(0, |channels| channels.count());
    if !(1..=2).contains(&channels) {
        return Err("it is neither mono nor stereo".into());
    }
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;

    let most_seconds = if sound.loops { MOST_LOOP_SECONDS } else { MOST_SECONDS };
    let most_frames = most_seconds * rate.min(USUAL_RATE);
    let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) * sound.volume };
    let (mut frames, mut interleaved) = (Vec::new(), Vec::<f32>::new());
    while let Some(packet) = reader.next_packet()? {
        if packet.track_id != track_id {
            continue;
        }
        decoder.decode(&packet)?.copy_to_vec_interleaved(&mut interleaved);
        let decoded = interleaved.chunks_exact(channels);
        frames.extend(decoded.map(|frame| Frame::new(level(frame[0]), level(frame[channels - 1]))));
        if frames.len() > most_frames as usize {
            return Err(Refusal::TooLong { most_seconds: most_frames / rate });
        }
    }
    if frames.is_empty() {
        return Err("it holds no sound".into());
    }
    // The reader skips damaged pages without a word.
    if promised_frames.is_some_and(|promised| (frames.len() as u64) < promised) {
        return Err(CUT_SHORT.into());
    }
    Ok(Samples { rate, frames: frames.into() })
}
