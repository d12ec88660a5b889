//! Decodes, encodes and resizes pictures. In memory all are 8-bit RGBA with straight alpha.

use anyhow::{Context, Result, anyhow, bail, ensure};
use fast_image_resize::{
    PixelType, ResizeOptions, Resizer,
    images::{Image, ImageRef},
};
use glam::{DVec2, UVec2, Vec2};
use image::{
    ColorType, DynamicImage, ImageEncoder, ImageError, ImageFormat, RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    io::Reader,
};
use std::io::Cursor;

pub const MAX_SIDE: u32 = 8192;
pub const LOSSY_QUALITY: u8 = 85;
const MIN_MIPMAP_SIDE: u32 = 16;
const LANCZOS_RADIUS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Png,
    /// Lossy WebP, with a quality up to 100.
    Lossy(u8),
    /// Lossless WebP.
    Lossless,
}

impl Encoding {
    pub fn extension(self) -> &'static str {
        if self == Self::Png { "png" } else { "webp" }
    }

    pub fn encode(self, picture: &RgbaImage) -> Result<Vec<u8>> {
        let (width, height) = picture.dimensions();
        if self == Self::Png {
            let mut bytes = Vec::new();
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive)
                .write_image(picture, width, height, ColorType::Rgba8)?;
            return Ok(bytes);
        }
        let mut config = webp::WebPConfig::new().map_err(|()| anyhow!("libwebp is of the wrong version"))?;
        match self {
            // The sharp conversion keeps small spots of colour, such as eyes, from washing out.
            Self::Lossy(quality) => {
                config.quality = quality.into();
                config.use_sharp_yuv = 1;
                config.sns_strength = 100;
            }
            _ => config.lossless = 1,
        }
        let encoded = webp::Encoder::from_rgba(picture, width, height).encode_advanced(&config);
        Ok(encoded.map_err(|error| anyhow!("cannot encode it as WebP: {error:?}"))?.to_vec())
    }
}

fn decode_error(format: ImageFormat, error: ImageError) -> anyhow::Error {
    anyhow!("it is a damaged {} ({error})", if format == ImageFormat::Png { "PNG" } else { "JPEG" })
}

/// A camera stores a photo as its sensor lay, and says in EXIF how to turn it. 1 is upright.
fn orientation(jpeg: &[u8]) -> u32 {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(jpeg)).ok();
    let stated =
        exif.and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
    stated.unwrap_or(1)
}

fn apply_orientation(stored: DynamicImage, orientation: u32) -> DynamicImage {
    match orientation {
        2 => stored.fliph(),
        3 => stored.rotate180(),
        4 => stored.flipv(),
        5 => stored.rotate90().fliph(),
        6 => stored.rotate90(),
        7 => stored.rotate270().fliph(),
        8 => stored.rotate270(),
        _ => stored,
    }
}

/// The size of a picture, read from its header alone.
pub fn dimensions(bytes: &[u8]) -> Result<UVec2> {
    let size: UVec2 = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
            let stored = Reader::with_format(Cursor::new(bytes), format).into_dimensions();
            let (width, height) = stored.map_err(|error| decode_error(format, error))?;
            let is_on_its_side = format == ImageFormat::Jpeg && matches!(orientation(bytes), 5..=8);
            if is_on_its_side { UVec2::new(height, width) } else { UVec2::new(width, height) }
        }
        Ok(ImageFormat::WebP) => {
            let features = webp::BitstreamFeatures::new(bytes).context("it is a damaged WebP")?;
            UVec2::new(features.width(), features.height())
        }
        Ok(other) => {
            bail!("it is in the format {}; save it as PNG", other.extensions_str()[0].to_uppercase())
        }
        Err(_) => bail!("it is no PNG, WebP or JPEG"),
    };
    ensure!(
        size.max_element() <= MAX_SIDE,
        "it is {}x{}, and a side can be at most {MAX_SIDE}",
        size.x,
        size.y
    );
    Ok(size)
}

/// Decodes a JPEG, a WebP or any PNG: indexed, grey, 16-bit or interlaced.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let size = dimensions(bytes)?;
    let format = image::guess_format(bytes)?;
    if format != ImageFormat::WebP {
        let stored = image::load_from_memory_with_format(bytes, format)
            .map_err(|error| decode_error(format, error))?;
        let shown =
            if format == ImageFormat::Jpeg { apply_orientation(stored, orientation(bytes)) } else { stored };
        return Ok(shown.into_rgba8());
    }
    let decoded = webp::Decoder::new(bytes).decode().context("it is a damaged or animated WebP")?;
    let pixels = if decoded.is_alpha() {
        decoded.to_vec()
    } else {
        decoded
            .as_chunks::<3>()
            .0
            .iter()
            .map(|&[red, green, blue]| [red, green, blue, u8::MAX])
            .collect::<Vec<_>>()
            .into_flattened()
    };
    RgbaImage::from_raw(size.x, size.y, pixels).context("it is a damaged WebP")
}

/// Resizes with a Lanczos filter, weighted by alpha so that clear pixels lend no colour.
pub fn resize(picture: &RgbaImage, size: UVec2) -> RgbaImage {
    resample(picture, size, ResizeOptions::new())
}

/// Resizes with a Lanczos filter, for a map whose alpha is a channel like any other.
pub fn resize_channels(picture: &RgbaImage, size: UVec2) -> RgbaImage {
    resample(picture, size, ResizeOptions::new().use_alpha(false))
}

/// Like [`resize`], for a rectangle that need not lie on whole pixels.
pub fn resize_part(picture: &RgbaImage, corner: Vec2, extent: Vec2, size: UVec2) -> RgbaImage {
    let whole = UVec2::from(picture.dimensions()).as_dvec2();
    let corner = corner.as_dvec2().min(whole - 1.0);
    let extent = extent.as_dvec2().clamp(DVec2::splat(0.01), whole - corner);
    // The resizer multiplies all that it is given by its alpha, so it gets only what the filter reaches.
    let reach = LANCZOS_RADIUS * (extent / size.max(UVec2::ONE).as_dvec2()).max(DVec2::ONE) + 1.0;
    let first = (corner - reach).max(DVec2::ZERO).as_uvec2();
    let end = (corner + extent + reach).min(whole).as_uvec2();
    let part = crop(picture, first, end - first);
    let corner = corner - first.as_dvec2();
    let extent = extent.min((end - first).as_dvec2() - corner);
    resample(&part, size, ResizeOptions::new().crop(corner.x, corner.y, extent.x, extent.y))
}

/// A copy of a rectangle, as far as it lies within the picture. It goes by rows, where `crop_imm` goes by pixels.
pub fn crop(picture: &RgbaImage, corner: UVec2, size: UVec2) -> RgbaImage {
    let whole = UVec2::from(picture.dimensions());
    let corner = corner.min(whole);
    let size = size.min(whole - corner);
    let lines = (corner.y..corner.y + size.y).map(|row| {
        &picture.as_raw()[(row as usize * whole.x as usize + corner.x as usize) * 4..][..size.x as usize * 4]
    });
    RgbaImage::from_raw(size.x, size.y, lines.collect::<Vec<_>>().concat()).expect("the lines fill it")
}

/// Multiplies the colours of RGBA pixels by their alpha.
pub fn premultiply(rgba: &mut [u8]) {
    for [red, green, blue, alpha] in rgba.as_chunks_mut::<4>().0 {
        [*red, *green, *blue] =
            [*red, *green, *blue].map(|channel| ((u16::from(channel) * u16::from(*alpha) + 255) >> 8) as u8);
    }
}

fn resample(picture: &RgbaImage, size: UVec2, options: ResizeOptions) -> RgbaImage {
    let size = size.max(UVec2::ONE);
    let source = ImageRef::new(picture.width(), picture.height(), picture, PixelType::U8x4);
    let mut result = Image::new(size.x, size.y, PixelType::U8x4);
    Resizer::new()
        .resize(&source.expect("a picture fills its buffer"), &mut result, &options)
        .expect("both pictures have one type of pixel, and a part lies within its whole");
    RgbaImage::from_raw(size.x, size.y, result.into_vec()).expect("a picture fills its buffer")
}

/// The size after halving it `times` times. An odd side is rounded up.
pub fn halved(size: UVec2, times: usize) -> UVec2 {
    size.map(|side| side.div_ceil(1 << times))
}

/// How many halvings leave the longer side at 16 pixels or more.
pub fn mipmap_count(size: UVec2) -> usize {
    (1..).take_while(|&times| halved(size, times).max_element() >= MIN_MIPMAP_SIDE).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_resized_as_it_would_be_within_its_whole() {
        let picture = RgbaImage::from_fn(90, 70, |x, y| {
            image::Rgba([x * 37, y * 91, x * y, 60 + x + y].map(|it| it as u8))
        });
        for (corner, extent, size) in [
            ((30.5, 20.25), (20.0, 18.0), (7, 6)),
            ((0.0, 1.0), (9.0, 9.0), (20, 20)),
            ((80.3, 60.7), (30.0, 30.0), (4, 4)),
        ] {
            let [corner, extent] = [corner, extent].map(Vec2::from);
            let within = extent.as_dvec2().min(DVec2::new(90.0, 70.0) - corner.as_dvec2());
            let options = ResizeOptions::new().crop(corner.x.into(), corner.y.into(), within.x, within.y);
            assert_eq!(
                resize_part(&picture, corner, extent, size.into()),
                resample(&picture, size.into(), options)
            );
        }
    }
}
