//! Splits a sound file into streams that the decoder accepts, and repairs the quirks of real tools.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum ContainerFormat {
    Ogg,
    Wav,
    Flac,
    Mp3,
}

pub type Stream<'a> = Cow<'a, [u8]>;

/// A tool writes a length of at least this when it cannot seek back to fill in the real one.
const MIN_PLACEHOLDER_LENGTH: usize = 0x7fff_0000;
/// The header is a tag and a length.
const RIFF_CHUNK_HEADER_BYTES: usize = 8;
const OGG_PAGE_HEADER_BYTES: usize = 27;

/// Returns the streams in the order in which they play. An error says what kind of file it is instead.
pub fn split_streams(bytes: &[u8]) -> Result<(ContainerFormat, Vec<Stream<'_>>), &'static str> {
    let bytes = skip_id3v2(bytes);
    // Some encoders pad the start of an MP3.
    let unpadded = skip_zeros(bytes);
    let bytes = if is_mp3(unpadded) { unpadded } else { bytes };
    match bytes {
        [b'O', b'g', b'g', b'S', ..] if bytes.get(28..36) == Some(b"OpusHead") => Err("it is Opus"),
        [b'O', b'g', b'g', b'S', ..] => {
            Ok((ContainerFormat::Ogg, split_ogg_chain(bytes).into_iter().map(Cow::from).collect()))
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => {
            Ok((ContainerFormat::Wav, vec![repair_wav_lengths(bytes)]))
        }
        [b'f', b'L', b'a', b'C', ..] => {
            Ok((ContainerFormat::Flac, vec![repair_flac_length(strip_id3v1(bytes))]))
        }
        _ if is_mp3(bytes) => {
            Ok((ContainerFormat::Mp3, split_joined_mp3s(bytes).into_iter().map(Cow::from).collect()))
        }
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => Err("it is MP4"),
        [b'F', b'O', b'R', b'M', ..] => Err("it is AIFF"),
        [b'M', b'T', b'h', b'd', ..] => Err("it is MIDI"),
        _ => Err("it is none of these"),
    }
}

/// Skips leading tags. A tag may hold a cover picture, in which the decoder would look for sound.
fn skip_id3v2(mut bytes: &[u8]) -> &[u8] {
    const HEADER: usize = 10;
    const HAS_FOOTER: u8 = 0x10;
    while let Some(([b'I', b'D', b'3', _, _, flags, size @ ..], rest)) = bytes.split_first_chunk::<HEADER>() {
        let size = size.iter().fold(0, |size, digit| size << 7 | usize::from(digit & 0x7f));
        bytes = rest.get(size + if flags & HAS_FOOTER == 0 { 0 } else { HEADER }..).unwrap_or_default();
        bytes = skip_zeros(bytes);
    }
    bytes
}

fn skip_zeros(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|byte| **byte == 0).count()..]
}

/// Some taggers append an ID3v1 tag to any kind of file.
fn strip_id3v1(bytes: &[u8]) -> &[u8] {
    match bytes.split_last_chunk::<128>() {
        Some((sound, [b'T', b'A', b'G', ..])) => sound,
        _ => bytes,
    }
}

/// An MP3 frame starts with eleven bits of sync, and says layer III.
fn is_mp3(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, second, ..] if second & 0b1110_0110 == 0b1110_0010)
}

/// Splits tagged files that were concatenated. The decoder would look for sound in the tags between them.
fn split_joined_mp3s(mut bytes: &[u8]) -> Vec<&[u8]> {
    let is_tag = |header: &[u8]| matches!(header, [b'I', b'D', b'3', 2..=4, 0, flags, size @ ..] if flags & 0x0f == 0 && size.is_ascii());
    let mut parts = Vec::new();
    while is_mp3(bytes) {
        let (part, rest) = bytes.split_at(bytes.windows(10).position(is_tag).unwrap_or(bytes.len()));
        parts.push(part);
        bytes = skip_id3v2(rest);
    }
    parts
}

/// Splits a chained Ogg file into its links, which are whole files. The decoder knows the length of a file's first link alone.
fn split_ogg_chain(bytes: &[u8]) -> Vec<&[u8]> {
    const BEGINS_STREAM: u8 = 2;
    let mut links = Vec::new();
    let mut start = 0;
    let mut page = 0;
    // Streams that play together, such as a sound and its cover, all have their first page before any has its second.
    let mut is_beginning = true;
    while let Some(header) =
        bytes.get(page..page + OGG_PAGE_HEADER_BYTES).filter(|header| header.starts_with(b"OggS"))
    {
        let begins = header[5] & BEGINS_STREAM != 0;
        if begins && !is_beginning {
            links.push(&bytes[start..page]);
            start = page;
        }
        is_beginning = begins;
        let count = usize::from(header[OGG_PAGE_HEADER_BYTES - 1]);
        let segments =
            bytes[page + OGG_PAGE_HEADER_BYTES..].iter().take(count).map(|size| usize::from(*size));
        page += OGG_PAGE_HEADER_BYTES + count + segments.sum::<usize>();
    }
    links.push(&bytes[start..]);
    links
}

/// A FLAC that was encoded from a pipe to a pipe states the placeholder length of its WAV, in frames.
/// This sets it to zero, which means "unknown".
fn repair_flac_length(bytes: &[u8]) -> Stream<'_> {
    /// The bytes of the first block that hold the number of frames, less four high bits that no allowed sound needs.
    const FRAMES: std::ops::Range<usize> = 22..26;
    const MAX_FRAME_BYTES: usize = 8;
    let stated =
        bytes.get(FRAMES).and_then(<[u8]>::first_chunk).map_or(0, |field| u32::from_be_bytes(*field));
    let mut stream = Cow::from(bytes);
    if stated as usize >= MIN_PLACEHOLDER_LENGTH / MAX_FRAME_BYTES {
        stream.to_mut()[FRAMES].fill(0);
    }
    stream
}

/// A WAV that was written to a pipe has zeros or placeholders for its lengths. Its samples run to its end.
fn repair_wav_lengths(bytes: &[u8]) -> Stream<'_> {
    let length_of = |chunk: usize| Some(u32::from_le_bytes(*bytes.get(chunk + 4..)?.first_chunk()?) as usize);
    let mut chunk = RIFF_CHUNK_HEADER_BYTES + b"WAVE".len();
    let stated = loop {
        let Some(length) = length_of(chunk) else { return bytes.into() };
        if bytes[chunk..].starts_with(b"data") {
            break length;
        }
        chunk = chunk.saturating_add(RIFF_CHUNK_HEADER_BYTES + length.min(bytes.len()) + length % 2);
    };
    // If the file states its true length, a chunk of samples with length zero really is empty.
    let is_finished = length_of(0) == Some(bytes.len() - RIFF_CHUNK_HEADER_BYTES);
    let is_unknown = stated >= MIN_PLACEHOLDER_LENGTH || stated == 0 && !is_finished;
    if is_finished && !is_unknown {
        return bytes.into();
    }
    let mut repaired = bytes.to_vec();
    let mut set_length = |chunk: usize| {
        let length = (bytes.len() - chunk - RIFF_CHUNK_HEADER_BYTES) as u32;
        repaired[chunk + 4..chunk + RIFF_CHUNK_HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
    };
    set_length(0);
    if is_unknown {
        set_length(chunk);
    }
    repaired.into()
}
