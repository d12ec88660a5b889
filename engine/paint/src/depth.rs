//! Finds the nearest piece at four samples in every pixel.

use crate::Role;
use crate::camera::{Bounds, Camera, Window};
use crate::scene::{Piece, Scene};
use crate::solid::{Rays, Span};
use glam::{BVec4A, Vec2, Vec3A, Vec4};
use std::collections::BTreeMap;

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

    pub const fn of(piece: u16) -> Self {
        Self { shape: piece, colour: piece }
    }

    pub fn is_something(self) -> bool {
        self != Self::NOTHING
    }
}

#[derive(Clone, Copy)]
pub struct Pixel {
    /// Starts at the ground, which thereby hides what lies below it.
    pub depths: Vec4,
    pub hits: [Hit; 4],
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
    pub fn new(scene: &Scene, camera: &Camera, window: Window) -> Self {
        let slope = camera.ground_slope();
        let ground = |index: usize| {
            let centre = window.centre_of(index % window.width, index / window.width);
            let depths = (SAMPLE_X + centre.x) * slope.x + (SAMPLE_Y + centre.y) * slope.y;
            Pixel { depths, hits: [Hit::NOTHING; 4], centre }
        };
        let mut map = Self { window, pixels: (0..window.area()).map(ground).collect() };

        let mut solids: Vec<_> =
            (0..u16::MAX).zip(&scene.pieces).filter(|(_, piece)| piece.role == Role::Solid).collect();
        // Near pieces go first, so that most of the far ones are never traced.
        solids.sort_by(|(_, first), (_, second)| second.bounds.max.z.total_cmp(&first.bounds.max.z));
        let mut melting = BTreeMap::<usize, Vec<u16>>::new();
        for (index, piece) in solids {
            match piece.kin.len() {
                0 => map.draw(scene, index, piece),
                1 => map.draw_clay(scene, &[index]),
                _ => melting.entry(piece.surface).or_default().push(index),
            }
        }
        for members in melting.values_mut() {
            // Melting depends a little on order, which must not change with the view.
            members.sort_unstable();
            map.draw_clay(scene, members);
        }
        map
    }

    /// Traces pieces of one material. Each pixel asks only those whose hull of influence it crosses.
    fn draw_clay(&mut self, scene: &Scene, members: &[u16]) {
        let pieces = || members.iter().map(|&index| (index, &scene.pieces[index as usize]));
        let leeway =
            scene.surfaces[scene.pieces[members[0] as usize].surface].leeway() * scene.pixels_per_length;
        let shells: Vec<_> =
            pieces().map(|(index, piece)| (index, piece.bounds, piece.solid.grown(leeway))).collect();
        let whole = pieces().map(|(_, piece)| piece.bounds).reduce(Bounds::union).unwrap_or(Bounds::NONE);
        let (mut on_row, mut crossed) = (Vec::new(), Vec::new());
        for row in self.window.rows(&whole).filter(|row| !row.is_empty()) {
            let y = self.pixels[row.start].centre.y;
            on_row.clear();
            on_row.extend(
                shells.iter().filter(|(_, bounds, _)| bounds.min.y - 0.5 <= y && y <= bounds.max.y + 0.5),
            );
            for pixel in &mut self.pixels[row] {
                let (mut front, mut back) = (Vec4::MIN, Vec4::MAX);
                crossed.clear();
                for (index, bounds, shell) in &on_row {
                    if (bounds.min.x - 0.5..=bounds.max.x + 0.5).contains(&pixel.centre.x) {
                        let span = shell.span(pixel.rays());
                        let shows = span.front.cmpge(span.back) & span.front.cmpgt(pixel.depths);
                        if shows.any() {
                            front = Vec4::select(shows, front.max(span.front), front);
                            back = Vec4::select(shows, back.min(span.back), back);
                            crossed.push(*index);
                        }
                    }
                }
                if !crossed.is_empty() {
                    scene.trace(&crossed, pixel, front, back);
                }
            }
        }
    }

    fn draw(&mut self, scene: &Scene, index: u16, piece: &Piece) {
        let nearest = Vec4::splat(piece.bounds.max.z);
        for row in self.window.rows(&piece.bounds) {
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
                for &change_index in &piece.changes {
                    let change = &scene.pieces[change_index as usize];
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

pub fn lanes(mask: BVec4A) -> impl Iterator<Item = usize> {
    let bits = mask.bitmask();
    (0..4).filter(move |lane| bits >> lane & 1 == 1)
}
