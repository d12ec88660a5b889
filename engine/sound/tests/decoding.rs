mod common;

use common::{Stereo, assert_near, record};
use exile_sound::{Error, Samples, render};
use hound::{
    SampleFormat::{self, Float, Int},
    WavSpec, WavWriter,
};
use serde_json::json;
use std::{f32::consts::TAU, io::Cursor};

/// The sound of `tones`, for 2 seconds in stereo at 8 kHz, as libvorbis encodes it.
const OGG: &[u8] = include_bytes!("tones.ogg");
/// The same sound for half a second at 16 kHz.
const FASTER_OGG: &[u8] = include_bytes!("tones-16k.ogg");
/// The same sound for half a second at 8 kHz, as LAME encodes it.
const MP3: &[u8] = include_bytes!("tones.mp3");
/// The same sound for a tenth of a second.
const FLAC: &[u8] = include_bytes!("tones.flac");

fn format(channels: u16, sample_rate: u32, bits_per_sample: u16, sample_format: SampleFormat) -> WavSpec {
    WavSpec { channels, sample_rate, bits_per_sample, sample_format }
}

fn wav(format: WavSpec, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, format).unwrap();
    for sample in samples {
        match format.sample_format {
            Float => writer.write_sample(sample).unwrap(),
            Int => writer
                .write_sample((sample * 2f32.powi(i32::from(format.bits_per_sample) - 1)) as i32)
                .unwrap(),
        }
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A tenth of a second at half strength: 440 Hz in the first channel, 880 Hz in the second.
fn tones(format: WavSpec) -> Vec<u8> {
    let frame = |index: u32| {
        let turns = 440.0 * index as f32 / format.sample_rate as f32;
        (1..=format.channels).map(move |channel| 0.5 * (TAU * turns * f32::from(channel)).sin())
    };
    wav(format, (0..format.sample_rate / 10).flat_map(frame))
}

fn decode(bytes: &[u8]) -> Result<Samples, Error> {
    render(&record(json!({ "file": "clip" })), Some(bytes))
}

#[track_caller]
fn assert_unreadable(bytes: &[u8]) {
    let outcome = decode(bytes);
    assert!(matches!(outcome, Err(Error::Unreadable { .. })), "{} bytes gave {outcome:?}", bytes.len());
}

#[track_caller]
fn assert_tones(samples: &Samples, is_stereo: bool) {
    let heard = Stereo::from_wav(samples.to_wav());
    let expected = if is_stereo { [0.5, 0.0, 0.0, 0.5] } else { [0.5, 0.5, 0.0, 0.0] };
    for (actual, expected) in [heard.strengths(440), heard.strengths(880)].concat().into_iter().zip(expected)
    {
        assert_near(actual, expected, 0.03);
    }
}

#[test]
fn wav_is_read_at_any_depth_and_rate() {
    for (bits, kind) in [(8, Int), (16, Int), (24, Int), (32, Int), (32, Float)] {
        for (channels, rate) in [(1, 8000), (2, 11_025), (1, 37_801), (2, 44_100), (2, 192_000)] {
            let samples = decode(&tones(format(channels, rate, bits, kind))).unwrap();
            assert_near(samples.seconds(), 0.1, 1e-4);
            assert_tones(&samples, channels == 2);
        }
    }
}

#[test]
fn ogg_is_read_to_its_exact_length() {
    let samples = decode(OGG).unwrap();
    assert_eq!(samples.seconds(), 2.0, "padding would put a gap in a loop");
    assert_tones(&samples, true);
}

#[test]
fn flac_and_mp3_are_read_to_their_exact_lengths_whatever_their_tags_hold() {
    // A cover picture may look like sound to a decoder that searches for some.
    let cover = &MP3[..1000];
    let tag = [b"ID3\x04\0\0\0\0", &[(cover.len() >> 7) as u8, cover.len() as u8 & 0x7f][..], cover].concat();
    for (file, seconds) in [(FLAC, 0.1), (MP3, 0.5)] {
        let end_tag = [&b"TAG"[..], &[b' '; 125]].concat();
        for bytes in [file.to_vec(), [&tag, file].concat(), [file, &end_tag].concat()] {
            let samples = decode(&bytes).unwrap();
            assert_eq!(samples.seconds(), seconds);
            assert_tones(&samples, true);
        }
        assert_unreadable(&file[..file.len() / 2]);
    }
    assert_near(decode(&MP3.repeat(3)).unwrap().seconds(), 1.8, 0.3);
    assert_eq!(decode(&[&tag, MP3].concat().repeat(2)).unwrap().seconds(), 1.0);
    assert_eq!(decode(&[&[0; 300], MP3].concat()), decode(MP3));
    let piped = [&FLAC[..22], &0x1fff_fc00_u32.to_be_bytes(), &FLAC[26..]].concat();
    assert_eq!(decode(&piped), decode(FLAC));
}

#[test]
fn a_wav_from_a_pipe_is_read_to_its_end() {
    let whole = tones(format(2, 8000, 16, Int));
    for (riff, data) in
        [(u32::MAX, u32::MAX), (0x7fff_f024, 0x7fff_f000), (0x8000_0024, 0x8000_0000), (36, 0), (0, 0)]
    {
        let mut piped = whole.clone();
        piped[4..8].copy_from_slice(&u32::to_le_bytes(riff));
        piped[40..44].copy_from_slice(&u32::to_le_bytes(data));
        assert_eq!(decode(&piped), decode(&whole), "{data:x}");
        // The pipe closed within a sample.
        piped.push(7);
        assert_eq!(decode(&piped), decode(&whole), "{data:x}");
    }
}

#[test]
fn the_links_of_a_chained_ogg_play_in_turn_at_any_rate() {
    for (links, seconds) in [([OGG, OGG], 4.0), ([OGG, FASTER_OGG], 2.5), ([FASTER_OGG, OGG], 2.5)] {
        let samples = decode(&links.concat()).unwrap();
        assert_eq!(samples.seconds(), seconds);
        assert_tones(&samples, true);
    }
    assert_unreadable(&[OGG, &OGG[..OGG.len() - 50]].concat());
    assert_eq!(decode(&OGG.repeat(16)), Err(Error::TooLong { file: "clip".into(), max_seconds: 30 }));
}

#[test]
fn volume_multiplies_a_file() {
    let bytes = tones(format(1, 44_100, 16, Int));
    assert_near(
        render(&record(json!({ "file": "clip", "volume": 0.5 })), Some(&bytes)).unwrap().peak(),
        0.25,
        0.001,
    );
}

#[test]
fn wild_floats_are_tamed() {
    let samples = decode(&wav(format(1, 8000, 32, Float), [f32::NAN, f32::INFINITY, -7.0])).unwrap();
    assert_eq!(Stereo::from_wav(samples.to_wav()).left, [0.0, 1.0, -1.0]);
}

#[test]
fn a_missing_file_is_named() {
    let error = render(&record(json!({ "file": "sounds/gong.ogg" })), None).unwrap_err();
    assert_eq!(error.to_string(), "there is no file `sounds/gong.ogg`");
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_unreadable(b"ID3 and then nothing");
    let opus = [&OGG[..28], b"OpusHead"].concat();
    assert!(decode(&opus).unwrap_err().to_string().ends_with("it is Opus"));
    assert_unreadable(&wav(format(1, 8000, 16, Int), []));
    assert_unreadable(&tones(format(6, 8000, 16, Int)));
    assert_unreadable(&tones(format(1, 4000, 16, Int)));
    assert_unreadable(&tones(format(1, 384_000, 16, Int)));
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for whole in [OGG, &tones(format(2, 8000, 16, Int))] {
        let page_starts = (0..whole.len()).filter(|&start| whole[start..].starts_with(b"OggS"));
        for length in (0..whole.len()).step_by(37).chain(page_starts) {
            assert_unreadable(&whole[..length]);
        }
    }
}

#[test]
fn a_damaged_ogg_is_refused() {
    for position in (0..OGG.len()).step_by(41) {
        let mut damaged = OGG.to_vec();
        damaged[position] ^= 0x55;
        assert_unreadable(&damaged);
    }
}

#[test]
fn a_damaged_wav_header_is_refused_or_harmless() {
    let whole = tones(format(2, 8000, 16, Int));
    for (position, byte) in (0..44).flat_map(|position| [0, 1, 0x7f, 0xff].map(|byte| (position, byte))) {
        let mut damaged = whole.clone();
        damaged[position] = byte;
        match decode(&damaged) {
            Ok(samples) => assert!(samples.peak() <= 1.0 && samples.seconds() < 1.0, "byte {position}"),
            Err(error) => assert!(matches!(error, Error::Unreadable { .. }), "byte {position}: {error}"),
        }
    }
}

#[test]
fn a_loop_may_be_longer_than_other_sounds() {
    let lasting = |seconds: usize, loops: bool| {
        let bytes = wav(format(1, 8000, 8, Int), vec![0.0; 8000 * seconds]);
        render(&record(json!({ "file": "clip", "loops": loops })), Some(&bytes))
            .map(|samples| samples.seconds())
    };
    let too_long = |most_seconds| Err(Error::TooLong { file: "clip".into(), max_seconds: most_seconds });
    assert_eq!(lasting(30, false), Ok(30.0));
    assert_eq!(lasting(31, false), too_long(30));
    assert_eq!(lasting(31, true), Ok(31.0));
    assert_eq!(lasting(301, true), too_long(300));
}
