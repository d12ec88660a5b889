//! A painted picture.

/// The longest side of a sprite, in pixels. A larger picture is cropped around its middle.
pub const MAX_SPRITE_SIDE: u32 = 1000;
/// The value of [`Sprite::surface`] where nothing is painted: facing the viewer, rough, and with no glow.
pub const DEFAULT_SURFACE: [u8; 4] = [128, 128, 255, 0];

/// A trimmed picture with a clear border of one pixel. It is never smaller than 1 by 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite {
    pub width: u32,
    pub height: u32,
    /// The position of the model's origin, in pixels from the top left corner.
    pub pivot: [f32; 2],
    /// The sprite's pixels for each screen pixel at zoom 1.
    pub scale: f32,
    /// The colours, in sRGB with straight alpha. In a palette model, mid grey stands for the tile's colour, and green
    /// minus red is half the weight of the tile's edge colour.
    pub rgba: Vec<u8>,
    /// Four bytes for each pixel: the normal to the right and upwards, the roughness, and the glow.
    pub surface: Vec<u8>,
}

impl Sprite {
    /// A sprite of one clear pixel.
    pub fn empty(scale: f32) -> Self {
        Self {
            width: 1,
            height: 1,
            pivot: [0.0; 2],
            scale,
            rgba: vec![0; 4],
            surface: DEFAULT_SURFACE.into(),
        }
    }
}
