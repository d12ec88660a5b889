//! Normal, roughness and emissive maps, guessed from a picture's colours.

use glam::{Vec2, Vec3};
use image::{GrayImage, Luma, Rgba, RgbaImage, imageops};

/// The height of a step from black to white.
const RELIEF: f32 = 2.2;
/// The width of the rounding of the outline, in pixels.
const ROUNDING: f32 = 2.5;

fn rgb(pixel: &Rgba<u8>) -> Vec3 {
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into()) / 255.0
}

pub fn brightness(pixel: &Rgba<u8>) -> f32 {
    rgb(pixel).dot(Vec3::new(0.299, 0.587, 0.114))
}

fn grey_pixel(level: f32) -> Rgba<u8> {
    let level = (level * 255.0).round() as u8;
    Rgba([level, level, level, u8::MAX])
}

/// The slope at a pixel, to the right and downwards, by the Sobel operator.
fn sobel(picture: &RgbaImage, x: u32, y: u32, height: impl Fn(u32, u32) -> f32) -> Vec2 {
    let at = |across: i32, down: i32| {
        height(
            x.saturating_add_signed(across).min(picture.width() - 1),
            y.saturating_add_signed(down).min(picture.height() - 1),
        )
    };
    let across = at(1, -1) + 2.0 * at(1, 0) + at(1, 1) - at(-1, -1) - 2.0 * at(-1, 0) - at(-1, 1);
    let down = at(-1, 1) + 2.0 * at(0, 1) + at(1, 1) - at(-1, -1) - 2.0 * at(0, -1) - at(1, -1);
    Vec2::new(across, down) / 8.0
}

/// Bright pixels stand out, and the outline is rounded. Red is to the right and green is up.
pub fn derive_normal(picture: &RgbaImage) -> RgbaImage {
    let alpha =
        GrayImage::from_fn(picture.width(), picture.height(), |x, y| Luma([picture.get_pixel(x, y)[3]]));
    let body = imageops::blur(&alpha, ROUNDING);
    let height = |x, y| {
        let pixel = picture.get_pixel(x, y);
        (brightness(pixel) * f32::from(pixel[3]) * RELIEF
            + f32::from(body.get_pixel(x, y)[0]) * ROUNDING * 3.0)
            / 255.0
    };
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let slope = sobel(picture, x, y, height);
        let normal = Vec3::new(-slope.x, slope.y, 1.0).normalize() * 127.5 + 128.0;
        Rgba([normal.x as u8, normal.y as u8, normal.z as u8, u8::MAX])
    })
}

/// Pale, colourless pixels count as polished, and dark or busy ones as rough.
pub fn derive_roughness(picture: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = picture.get_pixel(x, y);
        let gradient = sobel(picture, x, y, |x, y| brightness(picture.get_pixel(x, y)));
        let polish = brightness(pixel) * (1.0 - (rgb(pixel).max_element() - rgb(pixel).min_element()));
        grey_pixel((1.0 - 0.75 * polish * f32::from(pixel[3]) / 255.0 + gradient.length()).min(1.0))
    })
}

/// Pixels that are both very bright and strongly coloured glow.
pub fn derive_emissive(picture: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = picture.get_pixel(x, y);
        let max = rgb(pixel).max_element();
        let min = rgb(pixel).min_element();
        let ramp = |value: f32, from: f32, to: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
        grey_pixel(ramp(max, 0.8, 0.95) * ramp(max - min, 0.35, 0.6) * f32::from(pixel[3].min(1)))
    })
}

/// Merges the three maps into the four channels of a sprite's surface.
pub fn merge([normal, roughness, emissive]: [&RgbaImage; 3]) -> RgbaImage {
    RgbaImage::from_fn(normal.width(), normal.height(), |x, y| {
        let normal = normal.get_pixel(x, y);
        Rgba([normal[0], normal[1], roughness.get_pixel(x, y)[0], emissive.get_pixel(x, y)[0]])
    })
}

/// The inverse of [`merge`].
pub fn split(surface: &RgbaImage) -> [RgbaImage; 3] {
    let map = |pixel: &dyn Fn(&Rgba<u8>) -> Rgba<u8>| {
        RgbaImage::from_fn(surface.width(), surface.height(), |x, y| pixel(surface.get_pixel(x, y)))
    };
    let normal = |texel: &Rgba<u8>| {
        let tilt = Vec2::new(texel[0].into(), texel[1].into()) / 127.5 - 1.0;
        Rgba([
            texel[0],
            texel[1],
            ((1.0 - tilt.length_squared()).max(0.0).sqrt() * 127.5 + 128.0) as u8,
            u8::MAX,
        ])
    };
    [
        map(&normal),
        map(&|texel| Rgba([texel[2], texel[2], texel[2], u8::MAX])),
        map(&|texel| Rgba([texel[3], texel[3], texel[3], u8::MAX])),
    ]
}
