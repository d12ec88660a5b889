//! Ray marching, for pieces that blend together or have a rough surface. No formula gives their outline, so rays
//! step towards it through a signed distance field, four at a time.

use super::pixel::{DepthPixel, Hit};
use crate::{
    geometry::simd::{Points, set_lanes},
    scene::{Piece, Scene},
};
use exile_art::Role;
use glam::{BVec4A, Vec3A, Vec4};

const MAX_STEPS: usize = 48;
/// The distance in pixels within which a ray hits.
const HIT_DISTANCE: f32 = 0.06;
const MIN_STEP: f32 = 0.12;

impl Scene {
    /// The distance to one piece, less what is carved from it.
    #[inline(always)]
    fn piece_distance(&self, piece: &Piece, points: Points) -> Vec4 {
        let modifiers = piece.modifiers.iter().map(|&index| &self.pieces[index as usize]);
        modifiers
            .filter(|modifier| modifier.role == Role::Carve)
            .fold(piece.solid.distance(points), |distance, carve| distance.max(-carve.solid.distance(points)))
    }

    /// The distance to the surface that these pieces, all of one material, have together.
    fn blended_distance(&self, members: &[u16], points: Points) -> Vec4 {
        let surface = &self.surfaces[self.pieces[members[0] as usize].surface];
        let blend = surface.blend * self.pixels_per_length;
        let rough = surface.rough * self.pixels_per_length;
        let mut blended = Vec4::splat(1e5);
        let mut nearest = f32::MAX;
        let mut bone = 0;
        let piece = |member: &u16| &self.pieces[*member as usize];
        // The pieces of one part do not blend into each other, or a curve would swell at each joint.
        for part in members.chunk_by(|first, second| piece(first).part == piece(second).part) {
            let distance = part
                .iter()
                .fold(Vec4::MAX, |min, member| min.min(self.piece_distance(piece(member), points)));
            let overlap = (blend - (blended - distance).abs()).max(Vec4::ZERO);
            blended = blended.min(distance) - overlap * overlap * (0.25 / blend.max(1e-3));
            if distance.x < nearest {
                nearest = distance.x;
                bone = piece(&part[0]).bone;
            }
        }
        if rough == 0.0 {
            return blended;
        }
        let displacement =
            |lane| surface.displacement(self.to_rest[bone].transform_point3a(points.lane(lane)));
        blended + Vec4::new(displacement(0), displacement(1), displacement(2), displacement(3)) * rough
    }

    /// Finds where a pixel's rays first meet these pieces, between two depths.
    pub fn ray_march(&self, members: &[u16], pixel: &mut DepthPixel, front: Vec4, back: Vec4) {
        let rays = pixel.rays();
        let farthest = pixel.depths.max(back);
        // Roughness makes the field overstate distances.
        let step_factor =
            if self.surfaces[self.pieces[members[0] as usize].surface].rough > 0.0 { 0.7 } else { 1.0 };
        let mut active = front.cmpgt(farthest);
        let mut points =
            Points { x: rays.x, y: rays.y, z: Vec4::select(active, front, Vec4::splat(front.max_element())) };
        let mut has_hit = BVec4A::FALSE;
        for _ in 0..MAX_STEPS {
            if !active.any() {
                break;
            }
            let distance = self.blended_distance(members, points);
            has_hit |= active & distance.cmplt(Vec4::splat(HIT_DISTANCE));
            active &= !has_hit;
            points.z -= Vec4::select(active, (distance * step_factor).max(Vec4::splat(MIN_STEP)), Vec4::ZERO);
            active &= points.z.cmpgt(farthest);
        }
        // A ray that has run out of steps is grazing the surface.
        has_hit |= active;
        if has_hit.any() {
            let hits = self.nearest_hits(members, points);
            pixel.depths = Vec4::select(has_hit, points.z, pixel.depths);
            for lane in set_lanes(has_hit) {
                pixel.hits[lane] = hits[lane];
            }
        }
    }

    /// The piece that gives each point its texture, and the carve or coat that gives it its colour.
    fn nearest_hits(&self, members: &[u16], points: Points) -> [Hit; 4] {
        let mut hits = [Hit::NONE; 4];
        let mut nearest = Vec4::MAX;
        for &member in members {
            let piece = &self.pieces[member as usize];
            let distance = self.piece_distance(piece, points);
            let nearer = distance.cmplt(nearest);
            nearest = nearest.min(distance);
            for lane in set_lanes(nearer) {
                hits[lane] = Hit::new(member);
            }
            if !nearer.any() {
                continue;
            }
            for &index in &piece.modifiers {
                let modifier = &self.pieces[index as usize];
                let modifier_distance = modifier.solid.distance(points);
                let depth = if modifier.role == Role::Carve {
                    -modifier_distance - distance + 0.01
                } else {
                    -modifier_distance
                };
                for lane in set_lanes(nearer & depth.cmpgt(Vec4::ZERO)) {
                    hits[lane].color = index;
                }
            }
        }
        hits
    }

    /// The unit normal at a point on a piece's surface.
    pub fn normal(&self, piece: &Piece, point: Vec3A) -> Vec3A {
        if piece.blend_group.is_empty() {
            let outward = piece.solid.normal(point).normalize_or(Vec3A::Z);
            return if piece.role == Role::Carve { -outward } else { outward };
        }
        let Points { x, y, z } = Points::TETRAHEDRON;
        let [x, y, z] = [x, y, z].map(|signs| signs * 0.35);
        let distances = self
            .blended_distance(&piece.blend_group, Points { x: x + point.x, y: y + point.y, z: z + point.z });
        Vec3A::new(distances.dot(x), distances.dot(y), distances.dot(z)).normalize_or(Vec3A::Z)
    }
}
