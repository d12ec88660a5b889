//! A seal is a hash of a file, stored inside the file where other programs ignore it. It tells an output that is
//! still as the game wrote it from a file that somebody has edited, or that the game never wrote.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const PNG_MAGIC: &[u8] = b"\x89PNG";
/// The length of the chunk that ends every PNG.
const PNG_END_BYTES: usize = 12;
/// The case of these letters marks the chunk as optional, private, and not to be copied by an editor.
const CHUNK_TYPE: &[u8; 4] = b"fxSL";
const RIFF_MAGIC: &[u8] = b"RIFF";
const RIFF_HEADER_BYTES: usize = 8;

/// Adds a seal. `bytes` is a PNG, a WAV, a WebP, or else XML or HTML. The seal holds only for the same `kind`.
pub fn seal(bytes: &[u8], kind: &str) -> Vec<u8> {
    let hash = xxh3_64_with_seed(bytes, xxh3_64(kind.as_bytes()));
    let data = hash.to_le_bytes();
    let length = data.len() as u32;
    if bytes.starts_with(PNG_MAGIC) {
        let (before, end) = bytes.split_at(bytes.len().saturating_sub(PNG_END_BYTES));
        let mut crc = flate2::Crc::new();
        crc.update(CHUNK_TYPE);
        crc.update(&data);
        [before, &length.to_be_bytes(), CHUNK_TYPE, &data, &crc.sum().to_be_bytes(), end].concat()
    } else if bytes.starts_with(RIFF_MAGIC) {
        with_riff_size([bytes, CHUNK_TYPE, &length.to_le_bytes(), &data].concat())
    } else {
        [bytes, format!("<!-- Unedited, FreeExile may replace this file: {hash:016x} -->\n").as_bytes()]
            .concat()
    }
}

pub fn is_sealed(bytes: &[u8], kind: &str) -> bool {
    // A seal's length depends on the format alone, which the first bytes identify.
    let head = &bytes[..bytes.len().min(PNG_END_BYTES + PNG_MAGIC.len())];
    let added = seal(head, kind).len() - head.len();
    let Some(length) = bytes.len().checked_sub(added).filter(|length| *length >= head.len()) else {
        return false;
    };
    let plain = if bytes.starts_with(PNG_MAGIC) {
        [&bytes[..length - PNG_END_BYTES], &bytes[bytes.len() - PNG_END_BYTES..]].concat()
    } else if bytes.starts_with(RIFF_MAGIC) {
        with_riff_size(bytes[..length].to_vec())
    } else {
        bytes[..length].to_vec()
    };
    seal(&plain, kind) == bytes
}

fn with_riff_size(mut bytes: Vec<u8>) -> Vec<u8> {
    let size = (bytes.len() - RIFF_HEADER_BYTES) as u32;
    bytes[RIFF_MAGIC.len()..RIFF_HEADER_BYTES].copy_from_slice(&size.to_le_bytes());
    bytes
}
