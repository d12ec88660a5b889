//! The visible and the opaque rows of a sprite, from which occlusion is worked out.

use image::RgbaImage;
use std::ops::Range;

/// Fainter texels are not worth drawing.
pub const MIN_VISIBLE_ALPHA: u8 = 8;

/// Nothing shows through texels with this alpha.
pub const MIN_OPAQUE_ALPHA: u8 = 250;

/// For each column of a sprite: the rows that are visible, and the longest run of rows that is opaque.
pub struct Outline(pub Vec<[Range<u16>; 2]>);

impl Outline {
    pub fn from_image(image: &RgbaImage) -> Self {
        let column = |x: u32| {
            let mut visible = 0..0;
            let mut opaque = 0..0;
            let mut run = 0;
            for y in 0..image.height() as u16 {
                let alpha = image.get_pixel(x, y.into())[3];
                if alpha >= MIN_VISIBLE_ALPHA {
                    visible = if visible.is_empty() { y } else { visible.start }..y + 1;
                }
                if alpha < MIN_OPAQUE_ALPHA {
                    run = y + 1;
                } else if y + 1 - run > opaque.end - opaque.start {
                    opaque = run..y + 1;
                }
            }
            [visible, opaque]
        };
        Self((0..image.width()).map(column).collect())
    }
}
