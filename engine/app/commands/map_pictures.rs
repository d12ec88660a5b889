//! Top-down pictures of maps, sheets of such pictures, and the tileset of an export to Tiled.

use ab_glyph::{Font, FontRef};
use anyhow::Result;
use exile_data::{Color, Id};
use exile_map::{
    MapLayout, TileRect,
    tmx::{SWATCH_COLUMNS, SWATCH_SIZE},
};
use exile_sim::Content;
use glam::{IVec2, UVec2, Vec2};
use image::{ImageOutputFormat, Pixel, Rgba, RgbaImage, imageops};
use std::{io::Cursor, sync::LazyLock};

const GATE_COLOR: Color = Color([240, 120, 255, 255]);

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(exile_text::Face::Mono.built_in_file()).expect("the built-in font is whole")
});

pub fn encode_png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageOutputFormat::Png)?;
    Ok(bytes.into_inner())
}

/// A top-down picture in the biome's colours, at most `side` pixels a side. Obstacles are darkened, the start
/// is white and the gate is pink.
pub fn preview(layout: &MapLayout, content: &Content, side: i32) -> RgbaImage {
    let grid = &layout.grid;
    let longest = layout.grid.size().max_element();
    let colors: Vec<Color> =
        grid.legend().iter().map(|id| content.tile_appearance(&layout.biome, id).map_color()).collect();
    let scale = (side / longest).clamp(1, 16);
    let stride = (longest + side - 1) / side;
    let size = (grid.size() * scale / stride).max(IVec2::ONE).as_uvec2();
    let mark_radius = if scale < 6 { stride } else { 0 };
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let tile = IVec2::new(x as i32, y as i32) * stride / scale;
        let marks = [(Some(layout.spawn), Color::WHITE), (layout.gate, GATE_COLOR)];
        let mark = marks.iter().find(|(position, _)| {
            position.is_some_and(|position| TileRect::single(position).grown(mark_radius).contains(tile))
        });
        Rgba(mark.map_or(colors[usize::from(grid.cell(tile))], |(_, color)| *color).0)
    })
}

/// Draws one line of text. `position` is the middle of its baseline.
fn draw_text(picture: &mut RgbaImage, text: &str, position: Vec2, size: f32, [red, green, blue]: [u8; 3]) {
    let scale = size / FONT.units_per_em().unwrap_or(1.0);
    let advance = FONT.h_advance_unscaled(FONT.glyph_id('m')) * scale;
    for (letter, index) in text.chars().zip(0..) {
        let glyph = FONT.glyph_id(letter).with_scale(FONT.height_unscaled() * scale);
        let Some(outline) = FONT.outline_glyph(glyph) else { continue };
        let left = position.x + advance * (index as f32 - text.chars().count() as f32 / 2.0);
        let offset = outline.px_bounds().min;
        let corner = IVec2::new(left.round() as i32 + offset.x as i32, position.y as i32 + offset.y as i32);
        outline.draw(|x, y, coverage| {
            let target = (corner + UVec2::new(x, y).as_ivec2()).as_uvec2();
            if let Some(pixel) = picture.get_pixel_mut_checked(target.x, target.y) {
                pixel.blend(&Rgba([red, green, blue, (coverage * 255.0) as u8]));
            }
        });
    }
}

/// Lays pictures out in a grid, each under its title.
pub fn sheet(cells: &[(String, RgbaImage)]) -> RgbaImage {
    const MARGIN: UVec2 = UVec2::new(8, 26);
    let cell =
        cells.iter().map(|(_, picture)| UVec2::from(picture.dimensions())).fold(UVec2::ONE, UVec2::max)
            + MARGIN;
    let columns = (cells.len() as f64).sqrt().ceil() as u32;
    let size = cell * UVec2::new(columns, (cells.len() as u32).div_ceil(columns)) + MARGIN.x;
    let mut sheet = RgbaImage::from_pixel(size.x, size.y, Rgba([12, 11, 15, 255]));
    for ((title, picture), index) in cells.iter().zip(0..) {
        let corner = cell * UVec2::new(index % columns, index / columns) + MARGIN;
        imageops::replace(&mut sheet, picture, corner.x.into(), corner.y.into());
        draw_text(
            &mut sheet,
            title,
            corner.as_vec2() + Vec2::new(picture.width() as f32 / 2.0, -5.0),
            15.0,
            [230; 3],
        );
    }
    sheet
}

/// A diamond for each tile, in the biome's colours. Many are alike, so each bears a word of its name.
pub fn tileset(biome: &Id, content: &Content) -> RgbaImage {
    const MAX_LABEL_CHARS: usize = 7;
    let tiles = &content.tile_set.tiles;
    let size = UVec2::new(SWATCH_COLUMNS, (tiles.len() as u32).div_ceil(SWATCH_COLUMNS)) * SWATCH_SIZE;
    let mut sheet = RgbaImage::new(size.x, size.y);
    let half = SWATCH_SIZE.as_vec2() / 2.0;
    for (id, index) in tiles.keys().zip(0..) {
        let color = content.tile_appearance(biome, id).map_color();
        let mut swatch = RgbaImage::from_fn(SWATCH_SIZE.x, SWATCH_SIZE.y, |x, y| {
            let from_middle = ((Vec2::new(x as f32, y as f32) + 0.5) / half - 1.0).abs().element_sum();
            let shade = if from_middle > 0.94 { 0.8 } else { 1.0 };
            Rgba(Color::from_rgba((color.rgb() * shade).extend(f32::from(from_middle <= 1.0))).0)
        });
        let ink = color.rgb().lerp(glam::Vec3::splat(f32::from(color.rgb().element_sum() < 1.2)), 0.5);
        let [red, green, blue, _] = Color::from_rgba(ink.extend(1.0)).0;
        let is_distinct = |word: &&str| {
            tiles.keys().filter(|other| other.name().split('_').any(|part| part == *word)).count() == 1
        };
        let word = id.name().split('_').find(is_distinct).unwrap_or(id.name());
        draw_text(
            &mut swatch,
            &word[..word.len().min(MAX_LABEL_CHARS)],
            half + Vec2::Y * 3.0,
            10.0,
            [red, green, blue],
        );
        let corner = UVec2::new(index % SWATCH_COLUMNS, index / SWATCH_COLUMNS) * SWATCH_SIZE;
        imageops::replace(&mut sheet, &swatch, corner.x.into(), corner.y.into());
    }
    sheet
}
