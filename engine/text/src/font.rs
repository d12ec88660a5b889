//! One font file: which letters it has, how it joins them, and their pictures.

use ab_glyph::{Font as _, FontArc, GlyphId};
use glam::{IVec2, UVec2, Vec2};
use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use xxhash_rust::xxh3::xxh3_64;

/// Each font is scaled so that its `x` is this share of a text's size. Fonts then look equally large side by side.
const X_HEIGHT: f32 = 0.52;
/// A glyph that is larger than this many times the text's size is not drawn.
const MAX_GLYPH_EXTENT: f32 = 5.0;

pub struct Font {
    /// Equal for equal files.
    pub id: u64,
    shaper: harfrust::Font,
    outlines: FontArc,
    /// The pixels for each unit of the font, at size 1.
    scale: f32,
}

/// How much of each pixel a glyph covers, row by row.
pub struct Coverage {
    /// The top left corner, from the glyph's origin on the baseline.
    pub min: IVec2,
    pub size: UVec2,
    pub values: Vec<f32>,
}

impl Font {
    pub fn new(bytes: Vec<u8>) -> Result<Self, &'static str> {
        let id = xxh3_64(&bytes);
        let outlines = FontArc::try_from_vec(bytes.clone()).ok();
        Self::from_parts(id, harfrust::Font::new(bytes, 0), outlines)
            .ok_or("it is no TrueType or OpenType font; convert a WOFF file to one of those")
    }

    pub(crate) fn built_in(id: u64, bytes: &'static [u8]) -> Self {
        Self::from_parts(id, harfrust::Font::new(bytes, 0), FontArc::try_from_slice(bytes).ok())
            .expect("the built-in fonts are whole")
    }

    fn from_parts(id: u64, shaper: Option<harfrust::Font>, outlines: Option<FontArc>) -> Option<Self> {
        let outlines = outlines?;
        let em = outlines.units_per_em()?;
        let letter_x = Some(outlines.glyph_id('x')).filter(|glyph| glyph.0 != 0);
        let x_height =
            letter_x.and_then(|glyph| outlines.outline(glyph)).map(|x| x.bounds.height().abs() / em);
        let factor = x_height.map_or(1.0, |height| (X_HEIGHT / height.max(0.1)).clamp(0.8, 1.25));
        Some(Self { id, shaper: shaper?, outlines, scale: factor / em })
    }

    pub(crate) fn has(&self, letter: char) -> bool {
        self.outlines.glyph_id(letter).0 != 0
    }

    /// Calls `place` with each glyph and its origin at size 1, from left to right. Returns their width.
    pub(crate) fn shape(&self, text: &str, is_rtl: bool, mut place: impl FnMut(u16, Vec2)) -> f32 {
        // Digits are as tall as capitals and equally wide, so that a number that counts does not jump about.
        let features = [b"lnum", b"tnum"].map(|tag| Feature::new(Tag::new(tag), 1, ..));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let options = ShapeOptions::new().features(&features);
        if harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).is_err() {
            return 0.0;
        }
        let mut width = 0.0;
        for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let offset = Vec2::new(position.x_offset as f32, -(position.y_offset as f32)) * self.scale;
            place(glyph.glyph_id as u16, Vec2::X * width + offset);
            width += position.x_advance as f32 * self.scale;
        }
        width.max(0.0)
    }

    /// `None` for a glyph with no outline, such as a space. `shift` moves it to the right by a part of a pixel.
    pub fn rasterize(&self, glyph: u16, size: f32, shift: f32) -> Option<Coverage> {
        let height = size * self.scale * self.outlines.height_unscaled();
        let outline =
            self.outlines.outline_glyph(GlyphId(glyph).with_scale_and_position(height, (shift, 0.0)))?;
        let bounds = outline.px_bounds();
        let extent = Vec2::new(bounds.width(), bounds.height());
        let is_sane = extent.min_element() >= 1.0 && extent.max_element() <= size * MAX_GLYPH_EXTENT + 2.0;
        if !is_sane {
            return None;
        }
        let size = extent.as_uvec2();
        let mut values = vec![0.0; size.element_product() as usize];
        outline.draw(|x, y, coverage| values[(y * size.x + x) as usize] = coverage.min(1.0));
        Some(Coverage { min: Vec2::new(bounds.min.x, bounds.min.y).as_ivec2(), size, values })
    }
}
