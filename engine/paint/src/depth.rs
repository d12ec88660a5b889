//! Finds the nearest piece at four samples in every pixel.

use crate::Role;
use crate::camera::{Camera, Window};
use crate::noise::noise;
use crate::scene::{Piece, Scene};
use crate::solid::{Rays, Span};
use glam::{BVec4A, Vec2, Vec3A, Vec4};

/// A turned grid, which smooths upright and level edges better than a square one.
const SAMPLE_X: Vec4 = Vec4::new(-0.125, 0.375, 0.125, -0.375);
const SAMPLE_Y: Vec4 = Vec4::new(-0.375, -0.125, 0.375, 0.125);

/// What a sample shows, as indices of pieces. They differ under a coat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    pub shape: u16,
    pub colour: u16,
}

impl Hit {
    pub const NOTHING: Self = Self::of(u16::MAX);

    const fn of(piece: u16) -> Self {
        Self { shape: piece, colour: piece }
    }
}

#[derive(Clone, Copy)]
pub struct Pixel {
    /// Starts at the ground, which thereby hides what lies below it.
    pub depths: Vec4,
    pub hits: [Hit; 4],
    /// Off the grid in a ragged model.
    pub centre: Vec2,
}

impl Pixel {
    pub fn rays(&self) -> Rays {
        Rays { x: SAMPLE_X + self.centre.x, y: SAMPLE_Y + self.centre.y }
    }

    pub fn point(&self, sample: usize) -> Vec3A {
        Vec3A::new(self.centre.x + SAMPLE_X[sample], self.centre.y + SAMPLE_Y[sample], self.depths[sample])
    }
}

pub struct DepthMap {
    pub window: Window,
    pub pixels: Vec<Pixel>,
}

impl DepthMap {
    /// `ragged` is how many pixels the samples may stray.
    pub fn new(scene: &Scene, camera: &Camera, window: Window, ragged: f32) -> Self {
        let slope = camera.ground_slope();
        let mut pixels = Vec::with_capacity(window.area());
        for row in 0..window.height {
            pixels.extend((0..window.width).map(|column| {
                let mut centre = window.centre_of(column, row);
                if ragged > 0.0 {
                    centre += stray(centre / camera.scale) * ragged;
                }
                let depths = (SAMPLE_X + centre.x) * slope.x + (SAMPLE_Y + centre.y) * slope.y;
                Pixel { depths, hits: [Hit::NOTHING; 4], centre }
            }));
        }
        let mut map = Self { window, pixels };

        let numbered = || (0..u16::MAX).zip(&scene.pieces);
        let mut solids: Vec<_> = numbered().filter(|(_, piece)| piece.role == Role::Solid).collect();
        // Near pieces go first, so that most of the far ones are never traced.
        solids.sort_by(|(_, first), (_, second)| second.bounds.max.z.total_cmp(&first.bounds.max.z));
        let changes: Vec<_> = numbered().filter(|(_, piece)| piece.role != Role::Solid).collect();
        for (index, piece) in solids {
            let applies = |(later, change): &(u16, &Piece)| {
                *later > index && change.bone == piece.bone && change.bounds.overlaps(&piece.bounds)
            };
            map.draw(index, piece, &changes.iter().copied().filter(applies).collect::<Vec<_>>(), ragged);
        }
        map
    }

    fn draw(&mut self, index: u16, piece: &Piece, changes: &[(u16, &Piece)], ragged: f32) {
        let nearest = Vec4::splat(piece.bounds.max.z);
        for row in self.window.rows(&piece.bounds, ragged) {
            for pixel in &mut self.pixels[row] {
                if pixel.depths.cmpge(nearest).all() {
                    continue;
                }
                let Span { mut front, back } = piece.solid.span(pixel.rays());
                let shows = |front: Vec4| front.cmpge(back) & front.cmpgt(pixel.depths);
                if !shows(front).any() {
                    continue;
                }
                let mut hits = [Hit::of(index); 4];
                for &(change_index, change) in changes {
                    let span = change.solid.span(pixel.rays());
                    let inside = front.cmple(span.front) & front.cmpge(span.back);
                    if change.role == Role::Carve {
                        front = Vec4::select(inside, span.back, front);
                        lanes(inside).for_each(|lane| hits[lane] = Hit::of(change_index));
                    } else {
                        lanes(inside).for_each(|lane| hits[lane].colour = change_index);
                    }
                }
                let shown = shows(front);
                pixel.depths = Vec4::select(shown, front, pixel.depths);
                lanes(shown).for_each(|lane| pixel.hits[lane] = hits[lane]);
            }
        }
    }

    /// The pixel that holds a point, or the nearest one to it.
    #[inline(always)]
    pub fn at(&self, point: Vec2) -> &Pixel {
        let Window { corner, width, height } = self.window;
        let cell = (point - corner.as_vec2()).as_ivec2();
        &self.pixels
            [(cell.y.max(0) as usize).min(height - 1) * width + (cell.x.max(0) as usize).min(width - 1)]
    }
}

fn lanes(mask: BVec4A) -> impl Iterator<Item = usize> {
    let bits = mask.bitmask();
    (0..4).filter(move |lane| bits >> lane & 1 == 1)
}

/// Up to 1 either way, with broad bends and small nicks.
fn stray(point: Vec2) -> Vec2 {
    let broad = noise(Vec3A::new(point.x * 4.0, point.y * 7.0, 0.5));
    let fine = noise(Vec3A::new(point.x * 13.0, point.y * 19.0, 7.5));
    (Vec2::new(broad.slope.z, broad.value * 2.0 - 1.0) * 0.55
        + Vec2::new(fine.slope.z, fine.value * 2.0 - 1.0) * 0.3)
        .clamp(Vec2::NEG_ONE, Vec2::ONE)
}
