//! Finds the nearest piece at four samples in every pixel.

use crate::Role;
use crate::camera::{Aabb, Camera, Viewport};
use crate::scene::{Piece, Scene};
use crate::solid::{RayInterval, Rays};
use glam::{BVec4A, Vec2, Vec3A, Vec4};
use std::collections::BTreeMap;

/// A turned grid, which smooths upright and level edges better than a square one.
const SAMPLE_X: Vec4 = Vec4::new(-0.125, 0.375, 0.125, -0.375);
const SAMPLE_Y: Vec4 = Vec4::new(-0.375, -0.125, 0.375, 0.125);

/// What a sample shows, as indices of pieces. They differ under a coat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    pub shape: u16,
    pub color: u16,
}

impl Hit {
    pub const NONE: Self = Self::new(u16::MAX);

    pub const fn new(piece: u16) -> Self {
        Self { shape: piece, color: piece }
    }

    pub fn is_some(self) -> bool {
        self != Self::NONE
    }
}

#[derive(Clone, Copy)]
pub struct DepthPixel {
    /// Starts at the ground, which thereby hides what lies below it.
    pub depths: Vec4,
    pub hits: [Hit; 4],
    pub center: Vec2,
}

impl DepthPixel {
    pub fn rays(&self) -> Rays {
        Rays { x: SAMPLE_X + self.center.x, y: SAMPLE_Y + self.center.y }
    }

    pub fn point(&self, sample: usize) -> Vec3A {
        Vec3A::new(self.center.x + SAMPLE_X[sample], self.center.y + SAMPLE_Y[sample], self.depths[sample])
    }
}

pub struct DepthMap {
    pub viewport: Viewport,
    pub pixels: Vec<DepthPixel>,
}

impl DepthMap {
    pub fn new(scene: &Scene, camera: &Camera, window: Viewport) -> Self {
        let slope = camera.ground_slope();
        let ground = |index: usize| {
            let centre = window.pixel_center(index % window.width, index / window.width);
            let depths = (SAMPLE_X + centre.x) * slope.x + (SAMPLE_Y + centre.y) * slope.y;
            DepthPixel { depths, hits: [Hit::NONE; 4], center: centre }
        };
        let mut map = Self { viewport: window, pixels: (0..window.area()).map(ground).collect() };

        let mut solids: Vec<_> =
            (0..u16::MAX).zip(&scene.pieces).filter(|(_, piece)| piece.role == Role::Solid).collect();
        // Near pieces go first, so that most of the far ones are never traced.
        solids.sort_by(|(_, first), (_, second)| second.bounds.max.z.total_cmp(&first.bounds.max.z));
        let mut melting = BTreeMap::<usize, Vec<u16>>::new();
        for (index, piece) in solids {
            match piece.blend_group.len() {
                0 => map.draw_analytic(scene, index, piece),
                1 => map.draw_marched(scene, &[index]),
                _ => melting.entry(piece.surface).or_default().push(index),
            }
        }
        for members in melting.values_mut() {
            // Melting depends a little on order, which must not change with the view.
            members.sort_unstable();
            map.draw_marched(scene, members);
        }
        map
    }

    /// Traces pieces of one material. Each pixel asks only those whose hull of influence it crosses.
    fn draw_marched(&mut self, scene: &Scene, members: &[u16]) {
        let pieces = || members.iter().map(|&index| (index, &scene.pieces[index as usize]));
        let leeway = scene.surfaces[scene.pieces[members[0] as usize].surface].max_displacement()
            * scene.pixels_per_length;
        let shells: Vec<_> =
            pieces().map(|(index, piece)| (index, piece.bounds, piece.solid.inflated(leeway))).collect();
        let whole = pieces().map(|(_, piece)| piece.bounds).reduce(Aabb::union).unwrap_or(Aabb::ZERO);
        let (mut on_row, mut crossed) = (Vec::new(), Vec::new());
        for row in self.viewport.rows(&whole).filter(|row| !row.is_empty()) {
            let y = self.pixels[row.start].center.y;
            on_row.clear();
            on_row.extend(
                shells.iter().filter(|(_, bounds, _)| bounds.min.y - 0.5 <= y && y <= bounds.max.y + 0.5),
            );
            for pixel in &mut self.pixels[row] {
                let (mut front, mut back) = (Vec4::MIN, Vec4::MAX);
                crossed.clear();
                for (index, bounds, shell) in &on_row {
                    if (bounds.min.x - 0.5..=bounds.max.x + 0.5).contains(&pixel.center.x) {
                        let span = shell.intersect(pixel.rays());
                        let shows = span.front.cmpge(span.back) & span.front.cmpgt(pixel.depths);
                        if shows.any() {
                            front = Vec4::select(shows, front.max(span.front), front);
                            back = Vec4::select(shows, back.min(span.back), back);
                            crossed.push(*index);
                        }
                    }
                }
                if !crossed.is_empty() {
                    scene.ray_march(&crossed, pixel, front, back);
                }
            }
        }
    }

    fn draw_analytic(&mut self, scene: &Scene, index: u16, piece: &Piece) {
        let nearest = Vec4::splat(piece.bounds.max.z);
        for row in self.viewport.rows(&piece.bounds) {
            for pixel in &mut self.pixels[row] {
                if pixel.depths.cmpge(nearest).all() {
                    continue;
                }
                let RayInterval { mut front, back } = piece.solid.intersect(pixel.rays());
                let shows = |front: Vec4| front.cmpge(back) & front.cmpgt(pixel.depths);
                if !shows(front).any() {
                    continue;
                }
                let mut hits = [Hit::new(index); 4];
                for &change_index in &piece.modifiers {
                    let change = &scene.pieces[change_index as usize];
                    let span = change.solid.intersect(pixel.rays());
                    let inside = front.cmple(span.front) & front.cmpge(span.back);
                    if change.role == Role::Carve {
                        front = Vec4::select(inside, span.back, front);
                        set_lanes(inside).for_each(|lane| hits[lane] = Hit::new(change_index));
                    } else {
                        set_lanes(inside).for_each(|lane| hits[lane].color = change_index);
                    }
                }
                let shown = shows(front);
                pixel.depths = Vec4::select(shown, front, pixel.depths);
                set_lanes(shown).for_each(|lane| pixel.hits[lane] = hits[lane]);
            }
        }
    }

    /// The pixel that holds a point, or the nearest one to it.
    #[inline(always)]
    pub fn pixel_at(&self, point: Vec2) -> &DepthPixel {
        let Viewport { origin: corner, width, height } = self.viewport;
        let cell = (point - corner.as_vec2()).as_ivec2();
        &self.pixels
            [(cell.y.max(0) as usize).min(height - 1) * width + (cell.x.max(0) as usize).min(width - 1)]
    }
}

pub fn set_lanes(mask: BVec4A) -> impl Iterator<Item = usize> {
    let bits = mask.bitmask();
    (0..4).filter(move |lane| bits >> lane & 1 == 1)
}
