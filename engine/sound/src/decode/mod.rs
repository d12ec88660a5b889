//! Reads OGG Vorbis, WAV, FLAC and MP3. Kira's loader has no bound on length, so this drives its decoder directly.

mod containers;

use crate::{error::Error, samples::Samples};
use containers::ContainerFormat;
use exile_art::{MAX_SOUND_SECONDS, Sound};
use kira::{Frame, interpolate_frame};
use std::{io::Cursor, panic};
use symphonia::core::{
    codecs::CodecParameters,
    errors,
    formats::TrackType,
    io::{MediaSource, MediaSourceStream, ReadOnlySource},
};

const MAX_LOOP_SECONDS: u32 = 300;
/// Above this rate the limit on length shrinks in proportion, so that a file takes no more memory.
const REFERENCE_RATE: u32 = 48_000;

enum DecodeError {
    Unreadable(String),
    TooLong { max_seconds: u32 },
}

impl From<&str> for DecodeError {
    fn from(reason: &str) -> Self {
        Self::Unreadable(reason.into())
    }
}

impl From<errors::Error> for DecodeError {
    fn from(error: errors::Error) -> Self {
        match error {
            errors::Error::IoError(_) => TRUNCATED.into(),
            other => Self::Unreadable(other.to_string()),
        }
    }
}

const TRUNCATED: &str = "part of it is missing";

pub fn decode(sound: &Sound, name: &str, bytes: &[u8]) -> Result<Samples, Error> {
    // The decoder has assertions that a damaged file can trip.
    let result =
        panic::catch_unwind(|| decode_streams(sound, bytes)).unwrap_or_else(|_| Err("it is damaged".into()));
    result.map_err(|error| match error {
        DecodeError::Unreadable(reason) => Error::Unreadable { file: name.into(), reason },
        DecodeError::TooLong { max_seconds } => Error::TooLong { file: name.into(), max_seconds },
    })
}

fn decode_streams(sound: &Sound, bytes: &[u8]) -> Result<Samples, DecodeError> {
    let (format, streams) = containers::split_streams(bytes)?;
    let mut first_rate = None;
    let mut all_frames = Vec::new();
    for stream in streams {
        let (stream_rate, frames) = decode_stream(sound, format, &stream)?;
        let rate = *first_rate.get_or_insert(stream_rate);
        let length = (frames.len() as u64 * u64::from(rate) / u64::from(stream_rate)) as usize;
        check_length(sound, all_frames.len() + length, rate)?;
        if stream_rate == rate {
            all_frames.extend(frames);
        } else {
            all_frames.extend(resample(&frames, length));
        }
    }
    let rate = first_rate.filter(|_| !all_frames.is_empty()).ok_or("it holds no sound")?;
    Ok(Samples { rate, frames: all_frames.into() })
}

fn check_length(sound: &Sound, frames: usize, rate: u32) -> Result<(), DecodeError> {
    let max_seconds = if sound.loops { MAX_LOOP_SECONDS } else { MAX_SOUND_SECONDS };
    let max_frames = max_seconds * rate.min(REFERENCE_RATE);
    if frames > max_frames as usize {
        Err(DecodeError::TooLong { max_seconds: max_frames / rate })
    } else {
        Ok(())
    }
}

/// Stretches a sound to `length` frames, with the interpolation that the mixer uses.
fn resample(frames: &[Frame], length: usize) -> impl Iterator<Item = Frame> {
    (0..length).map(move |index| {
        let position = index as f64 * frames.len() as f64 / length as f64;
        let neighbor = |step| frames[(position as usize).saturating_add_signed(step).min(frames.len() - 1)];
        let frame =
            interpolate_frame(neighbor(-1), neighbor(0), neighbor(1), neighbor(2), position.fract() as f32);
        Frame::new(frame.left.clamp(-1.0, 1.0), frame.right.clamp(-1.0, 1.0))
    })
}

/// Returns the sample rate and the frames.
fn decode_stream(
    sound: &Sound,
    format: ContainerFormat,
    bytes: &[u8],
) -> Result<(u32, Vec<Frame>), DecodeError> {
    // Where it can seek, the reader guesses the length of an MP3 that states none, and cuts it to that.
    let source: Box<dyn MediaSource> = match format {
        ContainerFormat::Mp3 => Box::new(ReadOnlySource::new(bytes)),
        _ => Box::new(Cursor::new(bytes)),
    };
    let stream = MediaSourceStream::new(source, Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
    let track = reader.default_track(TrackType::Audio).ok_or("it holds no sound")?;
    let track_id = track.id;
    let declared_frames = track.num_frames;
    let padding = u64::from(track.padding.unwrap_or_default());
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

    let apply_volume =
        |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) * sound.volume };
    let mut frames = Vec::new();
    let mut interleaved = Vec::<f32>::new();
    while let Some(mut packet) = reader.next_packet()? {
        if packet.track_id != track_id {
            continue;
        }
        // MP3 files that were joined state the length of the first, and the reader would silence the others.
        if format == ContainerFormat::Mp3 && packet.trim_end.get() > padding {
            packet.trim_end = Default::default();
        }
        decoder.decode(&packet)?.copy_to_vec_interleaved(&mut interleaved);
        let decoded = interleaved.chunks_exact(channels);
        frames.extend(
            decoded.map(|frame| Frame::new(apply_volume(frame[0]), apply_volume(frame[channels - 1]))),
        );
        check_length(sound, frames.len(), rate)?;
    }
    // The reader skips damaged pages silently.
    if declared_frames.is_some_and(|declared| (frames.len() as u64) < declared) {
        return Err(TRUNCATED.into());
    }
    Ok((rate, frames))
}
