//! Occlusion culling for walls. In a cliff several sprites overlap on each pixel, and pixels are what a frame
//! costs.

use super::{
    mesh::{self, Quad, Vertex},
    outline::Outline,
};
use glam::{IVec2, Vec2};

use std::ops::Range;

/// The side of a cell, in pixels at zoom 1.
const CELL_SIZE: f32 = 4.0;

/// Two strips are merged unless that adds more pixels than this. So few pixels are cheaper than a quad.
const MAX_WASTED_PIXELS: i32 = 150;

/// A rectangle of a sprite, in its texels.
#[derive(Clone, Debug, PartialEq)]
struct Strip {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Strip {
    fn area(&self) -> i32 {
        (self.columns.len() * self.rows.len()) as i32
    }

    /// The strip that covers both, or `None` if two quads are cheaper than one.
    fn merged(&self, next: &Self) -> Option<Self> {
        let rows = self.rows.start.min(next.rows.start)..self.rows.end.max(next.rows.end);
        Some(Self { columns: self.columns.start..next.columns.end, rows })
            .filter(|both| both.area() <= self.area() + next.area() + MAX_WASTED_PIXELS)
    }
}

/// Records which cells on and near the screen are hidden by the sprites added so far. Its lengths are in
/// texels.
#[derive(Default)]
pub struct OcclusionGrid {
    /// One flag for each cell, column by column.
    hidden: Vec<bool>,
    corner: IVec2,
    cells: IVec2,
    cell_size: i32,
    texels_per_pixel: f32,
}

impl OcclusionGrid {
    /// Clears the grid. The bounds are in pixels at zoom 1, and everything beyond them counts as hidden.
    pub fn reset(&mut self, min: Vec2, max: Vec2, texels_per_pixel: f32) {
        self.cell_size = (CELL_SIZE * texels_per_pixel).ceil().max(1.0) as i32;
        self.corner = (min * texels_per_pixel).floor().as_ivec2();
        self.cells = ((max - min) * texels_per_pixel).as_ivec2() / self.cell_size + 2;
        self.texels_per_pixel = texels_per_pixel;
        self.hidden.clear();
        self.hidden.resize(self.cells.element_product() as usize, false);
    }

    fn texel(&self, pixel: Vec2) -> IVec2 {
        (pixel * self.texels_per_pixel).round().as_ivec2() - self.corner
    }

    /// The cells along one axis that these texels touch.
    fn cell_range(&self, texels: Range<i32>, cell_count: i32) -> Range<i32> {
        let [first, end] =
            [texels.start, texels.end + self.cell_size - 1].map(|texel| texel / self.cell_size);
        first.clamp(0, cell_count)..end.clamp(0, cell_count)
    }

    fn index_range(&self, column: i32, rows: Range<i32>) -> Range<usize> {
        let first = column * self.cells.y;
        (first + rows.start.min(rows.end)) as usize..(first + rows.end) as usize
    }

    pub fn is_occluded(&self, quad: &Quad) -> bool {
        let (min, max) = mesh::bounds(quad);
        let min = self.texel(min) - 1;
        let max = self.texel(max) + 1;
        let rows = self.cell_range(min.y..max.y, self.cells.y);
        let is_hidden = |column| !self.hidden[self.index_range(column, rows.clone())].contains(&false);
        self.cell_range(min.x..max.x, self.cells.x).all(is_hidden)
    }

    /// Adds the visible parts of a sprite's quad to `visible`. If it `occludes`, it hides what is added after
    /// it.
    pub fn add_visible_strips(
        &mut self,
        quad: &Quad,
        outline: &Outline,
        occludes: bool,
        visible: &mut Vec<Quad>,
    ) {
        let corner = self.texel(quad[0].pixel);
        let width = outline.0.len() as i32;
        let size = (self.texel(quad[2].pixel) - corner).as_vec2();
        let mut growing: Option<Strip> = None;
        for column in self.cell_range(corner.x..corner.x + width, self.cells.x) {
            let left = column * self.cell_size - corner.x;
            let columns = left.max(0)..(left + self.cell_size).min(width);
            let profile = &outline.0[columns.start as usize..columns.end as usize];
            if let Some(rows) = self.visible_rows(column, corner.y, profile) {
                let next = Strip { columns, rows };
                let merged = growing.as_ref().and_then(|strip| strip.merged(&next));
                if merged.is_none()
                    && let Some(strip) = &growing
                {
                    visible.push(strip_quad(quad, size, strip));
                }
                growing = merged.or(Some(next));
            }
            if occludes && profile.len() == self.cell_size as usize {
                self.mark_occluded(column, corner.y, profile);
            }
        }
        if let Some(strip) = &growing {
            visible.push(strip_quad(quad, size, strip));
        }
    }

    /// The rows from the first to the last that is neither transparent nor hidden.
    fn visible_rows(&self, column: i32, top: i32, profile: &[[Range<u16>; 2]]) -> Option<Range<i32>> {
        let visible = profile.iter().map(|[visible, _]| visible.clone()).filter(|rows| !rows.is_empty());
        let rows = visible.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        let rows = i32::from(rows.start)..i32::from(rows.end);
        let touched = self.cell_range(top + rows.start..top + rows.end, self.cells.y);
        let cells = &self.hidden[self.index_range(column, touched.clone())];
        let first = cells.iter().position(|is_hidden| !is_hidden)?;
        let last = cells.iter().rposition(|is_hidden| !is_hidden)?;
        let row = |cell: usize| (touched.start + cell as i32) * self.cell_size - top;
        Some(row(first).max(rows.start)..row(last + 1).min(rows.end))
    }

    fn mark_occluded(&mut self, column: i32, top: i32, profile: &[[Range<u16>; 2]]) {
        let opaque = profile.iter().map(|[_, opaque]| opaque.clone());
        let Some(rows) = opaque.reduce(|a, b| a.start.max(b.start)..a.end.min(b.end)) else { return };
        // Only cells that are covered completely are marked.
        let inner =
            top + i32::from(rows.start) + self.cell_size - 1..top + i32::from(rows.end) - self.cell_size + 1;
        let run = self.index_range(column, self.cell_range(inner, self.cells.y));
        self.hidden[run].fill(true);
    }

    pub fn bytes(&self) -> usize {
        self.hidden.capacity()
    }
}

fn strip_quad(quad: &Quad, size: Vec2, Strip { columns, rows }: &Strip) -> Quad {
    let min = IVec2::new(columns.start, rows.start);
    let max = IVec2::new(columns.end, rows.end);
    mesh::rect_corners((min.as_vec2() / size, max.as_vec2() / size))
        .map(|fraction| Vertex::interpolate(quad, fraction))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::terrain::outline::{MIN_OPAQUE_ALPHA, MIN_VISIBLE_ALPHA};
    use image::{Rgba, RgbaImage};
    use rand::{RngExt, SeedableRng};

    const SIDE: u32 = 40;

    /// A solid disc with a soft rim.
    fn boulder() -> RgbaImage {
        RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let depth = 19.0 - (Vec2::new(x as f32, y as f32) - 19.5).length();
            Rgba([0, 0, 0, (depth * 100.0) as u8])
        })
    }

    fn quad(corner: IVec2) -> Quad {
        mesh::rect_corners((corner.as_vec2(), corner.as_vec2() + SIDE as f32))
            .map(|pixel| Vertex { pixel, ..Vertex::default() })
    }

    #[test]
    fn keeps_every_texel_that_shows_and_few_that_do_not() {
        let image = boulder();
        let mut grid = OcclusionGrid::default();
        let outline = Outline::from_image(&image);
        let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
        grid.reset(Vec2::splat(-50.0), Vec2::splat(50.0), 1.0);
        let mut opaque = std::collections::HashSet::new();
        let mut needed = 0;
        let mut drawn = 0.0;
        for _ in 0..100 {
            let corner = IVec2::new(rng.random_range(-90..50), rng.random_range(-90..50));
            let mut strips = Vec::new();
            grid.add_visible_strips(&quad(corner), &outline, true, &mut strips);
            drawn +=
                strips.iter().map(|strip| (strip[2].pixel - strip[0].pixel).element_product()).sum::<f32>();
            for (x, y, texel) in image.enumerate_pixels() {
                let at = corner + IVec2::new(x as i32, y as i32);
                if texel[3] >= MIN_VISIBLE_ALPHA && !opaque.contains(&at) && at.abs().max_element() < 50 {
                    let centre = at.as_vec2() + 0.5;
                    let holds = |strip: &&Quad| {
                        strip[0].pixel.cmplt(centre).all() && strip[2].pixel.cmpgt(centre).all()
                    };
                    assert_eq!(strips.iter().filter(holds).count(), 1, "at {at}");
                    needed += 1;
                }
                if texel[3] >= MIN_OPAQUE_ALPHA {
                    opaque.insert(at);
                }
            }
        }
        assert!(drawn < needed as f32 * 3.0, "{drawn} pixels are drawn for {needed}");
    }

    #[test]
    fn only_what_stands_hides_and_only_what_is_wholly_behind_it() {
        let outline = Outline::from_image(&boulder());
        let mut grid = OcclusionGrid::default();
        let pebble =
            |at: f32| quad(IVec2::ZERO).map(|vertex| Vertex { pixel: vertex.pixel / 8.0 + at, ..vertex });
        grid.reset(Vec2::ZERO, Vec2::splat(100.0), 1.0);
        grid.add_visible_strips(&quad(IVec2::ZERO), &outline, false, &mut Vec::new());
        assert!(!grid.is_occluded(&pebble(17.0)));
        grid.add_visible_strips(&quad(IVec2::ZERO), &outline, true, &mut Vec::new());
        assert!(grid.is_occluded(&pebble(17.0)) && !grid.is_occluded(&pebble(30.0)));
    }
}
