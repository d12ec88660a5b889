//! Decodes a layer's data, in any encoding, into gids: Tiled's global tile ids.

use crate::tmx::parse::document::{Layer, LayerData, Number};
use base64::{Engine, engine::general_purpose::STANDARD};
use std::{
    cmp::Ordering,
    io::{self, Read},
};

/// Returns exactly `count` gids, or what is wrong with the layer.
pub fn decode(layer: &Layer, data: &LayerData, count: usize) -> Result<Vec<u32>, String> {
    let gids = match (data, layer.encoding.as_str()) {
        (LayerData::Gids(gids), _) => gids.clone(),
        (LayerData::Text(text), "base64") => decode_base64(text, &layer.compression, count + 1)
            .map_err(|error| format!("is damaged: {error}"))?,
        (LayerData::Text(text), "csv" | "") => decode_csv(text, count + 1)?,
        (LayerData::Text(_), other) => return Err(format!("has the unknown encoding `{other}`")),
    };
    match gids.len().cmp(&count) {
        Ordering::Equal => Ok(gids),
        Ordering::Less => Err(format!("has {} tiles in place of {count}", gids.len())),
        Ordering::Greater => Err(format!("has more than its {count} tiles")),
    }
}

/// A row may end with a comma or without one.
fn decode_csv(text: &str, max_count: usize) -> Result<Vec<u32>, String> {
    let gid = |word: &str| {
        Number::parse(word).map(Number::to_gid).ok_or_else(|| format!("has `{word:.20}` among its tiles"))
    };
    let words = text.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty());
    words.take(max_count).map(gid).collect()
}

fn decode_base64(text: &str, compression: &str, max_count: usize) -> io::Result<Vec<u32>> {
    let compressed =
        STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(io::Error::other)?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&compressed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&compressed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&compressed[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&compressed[..])?),
        other => return Err(io::Error::other(format!("there is no compression `{other}`"))),
    };
    let mut bytes = Vec::new();
    reader.take(4 * max_count as u64).read_to_end(&mut bytes)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
