//! Readies a file for the `tiled` crate. That trusts the sizes and the nesting that a file states, panics at a
//! layer that is short, and lacks the encoding with one element to a tile.

use super::{Error, damaged, too_wide};
use crate::MAX_SIDE;
use base64::{Engine, engine::general_purpose::STANDARD};
use quick_xml::{
    Reader, Writer,
    events::{BytesStart, BytesText, Event},
};
use std::io::{self, Read};

const DEEPEST: usize = 40;
const FARTHEST_CHUNK: u64 = 1 << 20;
/// The crate keeps at least this many cells for each chunk.
const LEAST_CELLS: u64 = 256;

/// What is left for one map, with all its files.
pub struct Room {
    cells: u64,
    tiles: u64,
}

impl Default for Room {
    fn default() -> Self {
        Self { cells: 4 * (MAX_SIDE as u64).pow(2), tiles: 200_000 }
    }
}

fn spend(left: &mut u64, amount: u64, what: &str) -> Result<(), Error> {
    *left = left.checked_sub(amount).ok_or_else(|| Error::TooLarge(what.into()))?;
    Ok(())
}

#[derive(Default)]
struct Layer {
    name: String,
    encoding: String,
    compression: String,
    /// Of the layer, or of the chunk that is being read.
    cells: u64,
    /// What stands in its data so far; `None` outside that.
    data: Option<String>,
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let found = element.try_get_attribute(name).ok().flatten();
    found.and_then(|it| Some(it.unescape_value().ok()?.into_owned())).unwrap_or_default()
}

/// What is no number is left for the crate to refuse.
fn number(element: &BytesStart, name: &str) -> i64 {
    attribute(element, name).parse().unwrap_or_default()
}

fn area(element: &BytesStart) -> Result<u64, Error> {
    let [width, height] = ["width", "height"].map(|side| number(element, side).unsigned_abs());
    let fits = width.max(height) <= MAX_SIDE as u64;
    fits.then(|| width * height).ok_or_else(|| too_wide(format_args!("{width}x{height}")))
}

pub fn screen(text: &str, room: &mut Room) -> Result<Vec<u8>, Error> {
    let (mut reader, mut writer) = (Reader::from_str(text), Writer::new(Vec::new()));
    let (mut layer, mut depth, mut is_infinite, mut is_in_layer) = (Layer::default(), 0, false, false);
    reader.expand_empty_elements(true);
    loop {
        let mut event = reader.read_event().map_err(|error| {
            let before = text.as_bytes().iter().take(reader.buffer_position());
            damaged(format!("line {}: {error}", before.filter(|byte| **byte == b'\n').count() + 1))
        })?;
        match (&mut event, &mut layer.data) {
            (Event::Eof, _) if depth > 0 => return Err(damaged("it is cut short")),
            (Event::Eof, _) => return Ok(writer.into_inner()),
            (Event::Text(text), Some(data)) => data.push_str(&String::from_utf8_lossy(text)),
            (Event::CData(text), Some(data)) => data.push_str(&String::from_utf8_lossy(text)),
            (Event::Start(tile), Some(data)) if tile.name().0 == b"tile" => {
                data.truncate(data.trim_end().len());
                data.push_str(&format!("{}{}", if data.is_empty() { "" } else { "," }, number(tile, "gid")));
            }
            (Event::End(tile), Some(_)) if tile.name().0 == b"tile" => {}
            (Event::Start(_), Some(_)) => return Err(layer.flaw("has something foreign among its tiles")),
            // The crate takes an end tag after it for that of the map.
            (Event::Start(link), None)
                if link.name().0 == b"tileset" && !attribute(link, "source").is_empty() =>
            {
                reader.read_to_end(link.name()).map_err(damaged)?;
                writer.write_event(Event::Empty(link.clone())).map_err(damaged)?;
            }
            (Event::Start(element), None) => {
                depth += 1;
                if depth > DEEPEST {
                    return Err(Error::TooLarge(format!("it is nested more than {DEEPEST} deep")));
                }
                // Out of their places, these would be counted otherwise here than by the crate.
                let is_astray = match element.name().0 {
                    b"map" => depth > 1,
                    b"layer" => std::mem::replace(&mut is_in_layer, true),
                    b"chunk" => !is_infinite,
                    _ => false,
                };
                if is_astray {
                    return Err(damaged(format!(
                        "it has a `{}` where none can be",
                        String::from_utf8_lossy(element.name().0)
                    )));
                }
                is_infinite |= element.name().0 == b"map" && number(element, "infinite") == 1;
                layer.enter(element, is_infinite, room)?;
                writer.write_event(&event).map_err(damaged)?;
            }
            (Event::End(element), _) => {
                (depth, is_in_layer) = (depth - 1, is_in_layer && element.name().0 != b"layer");
                if let Some(data) = layer.data.take() {
                    layer.check(data.trim())?;
                    writer.write_event(Event::Text(BytesText::new(data.trim()))).map_err(damaged)?;
                }
                writer.write_event(&event).map_err(damaged)?;
            }
            _ => writer.write_event(&event).map_err(damaged)?,
        }
    }
}

impl Layer {
    fn flaw(&self, what: impl std::fmt::Display) -> Error {
        damaged(format!("the layer `{}` {what}", self.name))
    }

    fn enter(&mut self, element: &mut BytesStart, is_infinite: bool, room: &mut Room) -> Result<(), Error> {
        let orientation = attribute(element, "orientation");
        match element.name().0 {
            b"map" if !["", "isometric", "orthogonal"].contains(&&*orientation) => {
                return Err(Error::Orientation(orientation));
            }
            b"map" if !is_infinite => self.cells = area(element)?,
            b"tileset" => spend(
                &mut room.tiles,
                number(element, "tilecount").unsigned_abs(),
                "its tilesets have too many tiles",
            )?,
            b"layer" => {
                let cells = if is_infinite { 0 } else { area(element)? };
                *self = Self { name: attribute(element, "name"), cells, ..Self::default() };
            }
            b"data" => {
                (self.encoding, self.compression) =
                    (attribute(element, "encoding"), attribute(element, "compression"));
                if self.encoding.is_empty() {
                    element.push_attribute(("encoding", "csv"));
                }
                self.data = (!is_infinite).then(String::new);
            }
            b"chunk"
                if ["x", "y"].iter().any(|axis| number(element, axis).unsigned_abs() > FARTHEST_CHUNK) =>
            {
                return Err(self.flaw("has tiles too far from its origin"));
            }
            b"chunk" => (self.cells, self.data) = (area(element)?, Some(String::new())),
            _ => {}
        }
        let cells = if self.data.is_some() { self.cells.max(LEAST_CELLS) } else { 0 };
        spend(&mut room.cells, cells, "its layers together hold more than four of the largest maps")
    }

    fn check(&self, data: &str) -> Result<(), Error> {
        let found = match self.encoding.as_str() {
            "base64" => {
                self.count_bytes(data).map_err(|error| self.flaw(format_args!("is damaged: {error}")))? / 4
            }
            _ => data.split(',').count() as u64,
        };
        match found.cmp(&self.cells) {
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Less => {
                Err(self.flaw(format_args!("has {found} tiles in place of {}", self.cells)))
            }
            std::cmp::Ordering::Greater => {
                Err(self.flaw(format_args!("has more than its {} tiles", self.cells)))
            }
        }
    }

    /// It stops a little after there are too many.
    fn count_bytes(&self, data: &str) -> io::Result<u64> {
        let packed = STANDARD.decode(data).map_err(io::Error::other)?;
        let bytes: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..])?),
            other => return Err(io::Error::other(format!("there is no compression `{other}`"))),
        };
        io::copy(&mut bytes.take(4 * (self.cells + 1)), &mut io::sink())
    }
}
