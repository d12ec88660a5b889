//! Finds the nearest piece at four samples in every pixel.

use super::{
    pixel::{DepthPixel, Hit},
    viewport::Viewport,
};
use crate::{
    geometry::{
        Aabb,
        simd::{RayInterval, set_lanes},
    },
    scene::{Camera, Piece, Scene},
};
use exile_art::Role;
use glam::{Vec2, Vec4};
use std::collections::BTreeMap;

pub struct DepthMap {
    pub viewport: Viewport,
    pub pixels: Vec<DepthPixel>,
}

impl DepthMap {
    pub fn new(scene: &Scene, camera: &Camera, viewport: Viewport) -> Self {
        let slope = camera.ground_slope();
        let ground = |index: usize| {
            let center = viewport.pixel_center(index % viewport.width, index / viewport.width);
            DepthPixel::on_ground(center, slope)
        };
        let mut map = Self { viewport, pixels: (0..viewport.area()).map(ground).collect() };

        let mut solids: Vec<_> =
            (0..u16::MAX).zip(&scene.pieces).filter(|(_, piece)| piece.role == Role::Solid).collect();
        // Near pieces go first, so that most of the far ones are never traced.
        solids.sort_by(|(_, first), (_, second)| second.bounds.max.z.total_cmp(&first.bounds.max.z));
        let mut blended = BTreeMap::<usize, Vec<u16>>::new();
        for (index, piece) in solids {
            match piece.blend_group.len() {
                0 => map.draw_analytic(scene, index, piece),
                1 => map.draw_marched(scene, &[index]),
                _ => blended.entry(piece.surface).or_default().push(index),
            }
        }
        for members in blended.values_mut() {
            // Blending depends a little on order, which must not change with the view.
            members.sort_unstable();
            map.draw_marched(scene, members);
        }
        map
    }

    /// Ray-marches pieces of one material. Each pixel tests only the pieces whose inflated shells its rays cross.
    fn draw_marched(&mut self, scene: &Scene, members: &[u16]) {
        let pieces = || members.iter().map(|&index| (index, &scene.pieces[index as usize]));
        let margin = scene.surfaces[scene.pieces[members[0] as usize].surface].max_displacement()
            * scene.pixels_per_length;
        let shells: Vec<_> =
            pieces().map(|(index, piece)| (index, piece.bounds, piece.solid.inflated(margin))).collect();
        let all_bounds = pieces().map(|(_, piece)| piece.bounds).reduce(Aabb::union).unwrap_or(Aabb::ZERO);
        let mut on_row = Vec::new();
        let mut crossed = Vec::new();
        for row in self.viewport.rows(&all_bounds).filter(|row| !row.is_empty()) {
            let y = self.pixels[row.start].center.y;
            on_row.clear();
            on_row.extend(
                shells.iter().filter(|(_, bounds, _)| bounds.min.y - 0.5 <= y && y <= bounds.max.y + 0.5),
            );
            for pixel in &mut self.pixels[row] {
                let mut front = Vec4::MIN;
                let mut back = Vec4::MAX;
                crossed.clear();
                for (index, bounds, shell) in &on_row {
                    if (bounds.min.x - 0.5..=bounds.max.x + 0.5).contains(&pixel.center.x) {
                        let interval = shell.intersect(pixel.rays());
                        let visible =
                            interval.front.cmpge(interval.back) & interval.front.cmpgt(pixel.depths);
                        if visible.any() {
                            front = Vec4::select(visible, front.max(interval.front), front);
                            back = Vec4::select(visible, back.min(interval.back), back);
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
                let visible = |front: Vec4| front.cmpge(back) & front.cmpgt(pixel.depths);
                if !visible(front).any() {
                    continue;
                }
                let mut hits = [Hit::new(index); 4];
                for &modifier_index in &piece.modifiers {
                    let modifier = &scene.pieces[modifier_index as usize];
                    let interval = modifier.solid.intersect(pixel.rays());
                    let inside = front.cmple(interval.front) & front.cmpge(interval.back);
                    if modifier.role == Role::Carve {
                        front = Vec4::select(inside, interval.back, front);
                        for lane in set_lanes(inside) {
                            hits[lane] = Hit::new(modifier_index);
                        }
                    } else {
                        for lane in set_lanes(inside) {
                            hits[lane].color = modifier_index;
                        }
                    }
                }
                let is_visible = visible(front);
                pixel.depths = Vec4::select(is_visible, front, pixel.depths);
                for lane in set_lanes(is_visible) {
                    pixel.hits[lane] = hits[lane];
                }
            }
        }
    }

    /// The pixel that holds a point, or the nearest one to it.
    #[inline(always)]
    pub fn pixel_at(&self, point: Vec2) -> &DepthPixel {
        let Viewport { origin, width, height } = self.viewport;
        let cell = (point - origin.as_vec2()).as_ivec2();
        let row = (cell.y.max(0) as usize).min(height - 1);
        let column = (cell.x.max(0) as usize).min(width - 1);
        &self.pixels[row * width + column]
    }
}
