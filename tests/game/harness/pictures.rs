//! Generated PNG files for the tests of art.

use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};

/// Grainy discs of one colour on a transparent ground, one in each frame.
pub fn discs([width, height]: [u32; 2], frame: u32, color: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let from_middle = [x, y].map(|coordinate| (coordinate % frame) as f32 / frame as f32 - 0.5);
        let grain = ((x * 31 + y * 17).wrapping_mul(x ^ y) % 24) as u8;
        let [red, green, blue] = color.map(|channel| channel.saturating_sub(grain));
        if from_middle[0].hypot(from_middle[1]) < 0.4 { Rgba([red, green, blue, 255]) } else { Rgba([0; 4]) }
    })
}

/// Encodes raw samples as a PNG of any colour type and depth. A palette's first entry is transparent.
pub fn encode(
    [width, height]: [u32; 2],
    color: ColorType,
    depth: BitDepth,
    palette: &[u8],
    data: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if !palette.is_empty() {
        encoder.set_palette(palette);
        encoder.set_trns(&[0][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    encode(picture.dimensions().into(), ColorType::Rgba, BitDepth::Eight, &[], picture)
}
