//! Serialisation and compression, with limits on what a peer's bytes may expand to.

use bincode::config;
use serde::{Serialize, de::DeserializeOwned};

/// The largest size of a decompressed message.
pub const MAX_MESSAGE_BYTES: usize = 8 << 20;

/// A message is malformed, or over a limit.
#[derive(Debug, thiserror::Error)]
#[error("a message makes no sense")]
pub struct WireError;

pub(super) fn write_value(out: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, out, config::standard()).expect("messages hold plain data");
}

/// Reads one value from the front of `bytes`, and moves past it.
pub(super) fn read_value<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, WireError> {
    let limited = config::standard().with_limit::<{ 4 * MAX_MESSAGE_BYTES }>();
    let (value, length) = bincode::serde::decode_from_slice(bytes, limited).map_err(|_| WireError)?;
    *bytes = &bytes[length..];
    Ok(value)
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::new();
    write_value(&mut out, value);
    out
}

/// Decodes a value that must fill `bytes` exactly.
pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, WireError> {
    let value = read_value(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(WireError) }
}

/// Compresses with LZ4. Bytes that `plain` shares with `dictionary` cost almost nothing.
pub fn compress(plain: &[u8], dictionary: &[u8]) -> Vec<u8> {
    [encode(&plain.len()), lz4_flex::block::compress_with_dict(plain, dictionary)].concat()
}

pub fn decompress(mut compressed: &[u8], dictionary: &[u8]) -> Result<Vec<u8>, WireError> {
    let length: usize = read_value(&mut compressed)?;
    if length > MAX_MESSAGE_BYTES {
        return Err(WireError);
    }
    lz4_flex::block::decompress_with_dict(compressed, length, dictionary).map_err(|_| WireError)
}

/// Compresses with zstd, for data that is too large for [`compress`]: LZ4 looks back only 64 KiB.
pub fn compress_large(plain: &[u8], dictionary: &[u8]) -> std::io::Result<Vec<u8>> {
    zstd::bulk::Compressor::with_dictionary(3, dictionary)?.compress(plain)
}

pub fn decompress_large(compressed: &[u8], dictionary: &[u8]) -> Result<Vec<u8>, WireError> {
    let mut decompressor = zstd::bulk::Decompressor::with_dictionary(dictionary).map_err(|_| WireError)?;
    decompressor.decompress(compressed, MAX_MESSAGE_BYTES).map_err(|_| WireError)
}
