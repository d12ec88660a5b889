//! Which parts of a page are not clear, so that a large sprite can be drawn in strips that leave the rest out.

use super::texture::{STRIPS, SpriteQuad, strip_count};
use glam::{UVec2, Vec2};

/// The side of a cell, in texels.
const CELL_SIDE: u32 = 8;

pub struct Coverage {
    columns: usize,
    /// For each cell, row by row, whether any of its texels shows.
    cells: Vec<bool>,
}

impl Coverage {
    pub fn new(size: UVec2, rgba: &[u8]) -> Self {
        let [columns, rows] = size.to_array().map(|side| side.div_ceil(CELL_SIDE) as usize);
        let mut cells = vec![false; columns * rows];
        for (y, line) in rgba.as_chunks::<4>().0.chunks(size.x as usize).enumerate() {
            let row = &mut cells[y / CELL_SIDE as usize * columns..];
            for (cell, texels) in row.iter_mut().zip(line.chunks(CELL_SIDE as usize)) {
                *cell |= texels.iter().any(|texel| texel[3] > 0);
            }
        }
        Self { columns, cells }
    }

    /// The left and right of what shows between two corners, or `None` if nothing does. A filter reaches one texel.
    fn span(&self, min: Vec2, max: Vec2) -> Option<(f32, f32)> {
        let [first, last] = [min - 1.0, max + 1.0].map(|texel| texel.as_uvec2() / CELL_SIDE);
        let rows = self.cells.chunks(self.columns).take(last.y as usize + 1).skip(first.y as usize);
        let shows = |column: &u32| rows.clone().any(|row| row.get(*column as usize) == Some(&true));
        let left = (first.x..=last.x).find(shows)?;
        let right = (left..=last.x).rfind(shows)? + 1;
        Some((((left * CELL_SIDE) as f32 - 1.0).max(min.x), ((right * CELL_SIDE) as f32 + 1.0).min(max.x)))
    }

    /// Cuts a sprite into strips, of which some may be empty. Its page lies at `page_corner` in the texture.
    pub fn strips(&self, whole: SpriteQuad, page_corner: UVec2) -> [SpriteQuad; STRIPS] {
        let [left, top, right, bottom] = whole.texels;
        let corner = page_corner.as_vec2();
        let first = Vec2::new(left, top) - corner;
        let extent = Vec2::new(right - left, bottom - top);
        let count = strip_count(extent.y);
        let mut strips = [SpriteQuad::default(); STRIPS];
        if count == 1 {
            strips[0] = whole;
            return strips;
        }
        for (index, strip) in strips.iter_mut().enumerate().take(count) {
            let [upper, lower] =
                [index, index + 1].map(|line| first.y + extent.y * line as f32 / count as f32);
            let Some((from, to)) = self.span(first.with_y(upper), Vec2::new(first.x + extent.x, lower))
            else {
                continue;
            };
            let [min, max] = [Vec2::new(from, upper), Vec2::new(to, lower)];
            *strip = SpriteQuad {
                min: whole.min + (min - first) / extent * whole.size,
                size: (max - min) / extent * whole.size,
                texels: [min.x + corner.x, min.y + corner.y, max.x + corner.x, max.y + corner.y],
            };
        }
        strips
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgba, RgbaImage};

    #[test]
    fn strips_hold_every_texel_of_a_cone_once_and_leave_out_much_around_it() {
        let is_cone = |x: u32, y: u32| (20..300).contains(&y) && x.abs_diff(150) < (y - 20) / 2;
        let page = RgbaImage::from_fn(300, 310, |x, y| Rgba([u8::from(is_cone(x, y)); 4]));
        let whole = SpriteQuad {
            min: Vec2::splat(-7.0),
            size: Vec2::splat(145.0),
            texels: [1005.0, 15.0, 1295.0, 305.0],
        };
        let strips = Coverage::new(UVec2::new(300, 310), &page).strips(whole, UVec2::new(1000, 0));
        for (x, y, _) in page.enumerate_pixels().filter(|(x, y, _)| is_cone(*x, *y)) {
            let pixel = whole.min + (Vec2::new(x as f32 - 5.0, y as f32 - 15.0) + 0.45) / 2.0;
            let holds = |strip: &&SpriteQuad| {
                strip.min.cmplt(pixel).all() && (strip.min + strip.size).cmpgt(pixel).all()
            };
            assert_eq!(strips.iter().filter(holds).count(), 1, "at {x}, {y}");
        }
        let area: f32 = strips.iter().map(|strip| strip.size.element_product()).sum();
        assert!(area < 0.65 * whole.size.element_product(), "{area}");
    }
}
