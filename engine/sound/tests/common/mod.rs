//! Writes sounds as a script would, and measures what comes out.
#![allow(dead_code, reason = "each file of tests uses a part")]

use exile_data::{Typed, Value};
use serde_json::Value as Json;
use std::{f64::consts::TAU, io::Cursor};

pub const SAMPLE_RATE: u32 = 48_000;

fn value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_f64().unwrap().into(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::List(items.iter().map(value).collect()),
        Json::Object(fields) => Value::record(fields.iter().map(|(name, field)| (&**name, value(field)))),
    }
}

/// A record that has passed its shape check, with the defaults filled in.
pub fn record<T: Typed>(json: Json) -> T {
    let mut value = value(&json);
    assert_eq!(T::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into())), []);
    T::from_value(&value).unwrap()
}

pub struct Stereo {
    pub rate: u32,
    pub left: Vec<f32>,
    pub right: Vec<f32>,
}

impl Stereo {
    pub fn new(rate: u32, interleaved: &[f32]) -> Self {
        let side = |first| interleaved.iter().copied().skip(first).step_by(2).collect();
        Self { rate, left: side(0), right: side(1) }
    }

    pub fn from_wav(bytes: Vec<u8>) -> Self {
        let mut reader = hound::WavReader::new(Cursor::new(bytes)).unwrap();
        let samples: Vec<f32> =
            reader.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32767.0).collect();
        Self::new(reader.spec().sample_rate, &samples)
    }

    /// The amplitude of one pitch on the left and on the right.
    pub fn strengths(&self, pitch: u32) -> [f32; 2] {
        [&self.left, &self.right].map(|side| strength(side, self.rate, pitch))
    }
}

/// The amplitude of one pitch. The window keeps other pitches from leaking into it.
pub fn strength(samples: &[f32], rate: u32, pitch: u32) -> f32 {
    let count = samples.len() as f64;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * index as f64 / count).cos());
        let (sine, cosine) = (TAU * index as f64 * f64::from(pitch) / f64::from(rate)).sin_cos();
        real += windowed * cosine;
        imaginary += windowed * sine;
    }
    (2.0 * f64::hypot(real, imaginary) / count) as f32
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
