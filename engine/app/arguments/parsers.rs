//! Parsers for the values that several commands take.

use exile_storage::Quality;
use glam::UVec2;

pub fn parse_quality(text: &str) -> Result<Quality, String> {
    Quality::ALL
        .into_iter()
        .find(|quality| quality.name().eq_ignore_ascii_case(text))
        .ok_or("give low, medium or high".into())
}

pub fn parse_size(text: &str, min: u32, max: u32) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (min..=max).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or(format!("give a width and a height from {min} to {max}, as in 1280x720"))
}

pub fn parse_window_size(text: &str) -> Result<UVec2, String> {
    parse_size(text, 64, 8192)
}

pub fn parse_map_size(text: &str) -> Result<UVec2, String> {
    parse_size(text, 16, exile_map::MAX_SIDE as u32)
}

pub fn parse_zoom(text: &str) -> Result<f32, String> {
    text.parse().ok().filter(|zoom| (0.25..=4.0).contains(zoom)).ok_or("give a number from 0.25 to 4".into())
}
