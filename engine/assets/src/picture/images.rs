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
    resample(picture, size, ResizeOptions::new().crop(corner.x, corner.y, extent.x, extent.y))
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
