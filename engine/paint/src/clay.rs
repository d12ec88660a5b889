//! Pieces that melt together or have a roughened surface. No formula gives their outline, so rays
//! step towards it through a field of distances, four at a time.

use crate::Role;
use crate::depth::{DepthPixel, Hit};
use crate::scene::{Piece, Scene};
use crate::solid::Points;
use glam::{Vec3A, Vec4};

const MAX_STEPS: usize = 48;
/// In pixels.
const HIT_DISTANCE: f32 = 0.06;
const MIN_STEP: f32 = 0.12;

impl Scene {
    /// The distance to one piece, less what is carved from it.
    #[inline(always)]
    fn piece_distance(&self, piece: &Piece, points: Points) -> Vec4 {
        let carves = piece.modifiers.iter().map(|&index| &self.pieces[index as usize]);
        carves
            .filter(|change| change.role == Role::Carve)
            .fold(piece.solid.distance(points), |distance, carve| distance.max(-carve.solid.distance(points)))
    }

    /// The distance to the surface that these pieces, all of one material, have together.
    fn blended_distance(&self, members: &[u16], points: Points) -> Vec4 {
        let surface = &self.surfaces[self.pieces[members[0] as usize].surface];
        let (blend, rough) = (surface.blend * self.pixels_per_length, surface.rough * self.pixels_per_length);
        let (mut melted, mut nearest, mut bone) = (Vec4::splat(1e5), f32::MAX, 0);
        let piece = |member: &u16| &self.pieces[*member as usize];
        // The pieces of one part do not melt into each other, or a curve would swell at each joint.
        for part in members.chunk_by(|first, second| piece(first).part == piece(second).part) {
            let distance = part
                .iter()
                .fold(Vec4::MAX, |least, member| least.min(self.piece_distance(piece(member), points)));
            let overlap = (blend - (melted - distance).abs()).max(Vec4::ZERO);
            melted = melted.min(distance) - overlap * overlap * (0.25 / blend.max(1e-3));
            if distance.x < nearest {
                (nearest, bone) = (distance.x, piece(&part[0]).bone);
            }
        }
        if rough == 0.0 {
            return melted;
        }
        let relief = |lane| surface.displacement(self.to_rest[bone].transform_point3a(points.lane(lane)));
        melted + Vec4::new(relief(0), relief(1), relief(2), relief(3)) * rough
    }

    /// Finds where a pixel's rays first meet these pieces, between two depths.
    pub fn ray_march(&self, members: &[u16], pixel: &mut DepthPixel, front: Vec4, back: Vec4) {
        let (rays, floor) = (pixel.rays(), pixel.depths.max(back));
        // Roughness makes the field overstate distances.
        let caution =
            if self.surfaces[self.pieces[members[0] as usize].surface].rough > 0.0 { 0.7 } else { 1.0 };
        let mut active = front.cmpgt(floor);
        let mut points =
            Points { x: rays.x, y: rays.y, z: Vec4::select(active, front, Vec4::splat(front.max_element())) };
        let mut touched = glam::BVec4A::FALSE;
        for _ in 0..MAX_STEPS {
            if !active.any() {
                break;
            }
            let distance = self.blended_distance(members, points);
            touched |= active & distance.cmplt(Vec4::splat(HIT_DISTANCE));
            active &= !touched;
            points.z -= Vec4::select(active, (distance * caution).max(Vec4::splat(MIN_STEP)), Vec4::ZERO);
            active &= points.z.cmpgt(floor);
        }
        // A ray that has run out of steps is grazing the surface.
        touched |= active;
        if touched.any() {
            let hits = self.nearest_hits(members, points);
            pixel.depths = Vec4::select(touched, points.z, pixel.depths);
            crate::depth::set_lanes(touched).for_each(|lane| pixel.hits[lane] = hits[lane]);
        }
    }

    /// The piece that gives each point its texture, and the carve or coat that gives it its colour.
    fn nearest_hits(&self, members: &[u16], points: Points) -> [Hit; 4] {
        let (mut hits, mut nearest) = ([Hit::NONE; 4], Vec4::MAX);
        for &member in members {
            let piece = &self.pieces[member as usize];
            let distance = self.piece_distance(piece, points);
            let nearer = distance.cmplt(nearest);
            nearest = nearest.min(distance);
            crate::depth::set_lanes(nearer).for_each(|lane| hits[lane] = Hit::new(member));
            for &index in piece.modifiers.iter().filter(|_| nearer.any()) {
                let change = &self.pieces[index as usize];
                let from_change = change.solid.distance(points);
                let depth =
                    if change.role == Role::Carve { -from_change - distance + 0.01 } else { -from_change };
                crate::depth::set_lanes(nearer & depth.cmpgt(Vec4::ZERO))
                    .for_each(|lane| hits[lane].color = index);
            }
        }
        hits
    }

    /// Of length 1, at a point on a piece's surface.
    pub fn normal(&self, piece: &Piece, point: Vec3A) -> Vec3A {
        if piece.blend_group.is_empty() {
            let outward = piece.solid.normal(point).normalize_or(Vec3A::Z);
            return if piece.role == Role::Carve { -outward } else { outward };
        }
        // The corners of a tetrahedron give the slope in one pass.
        let [x, y, z] = [[1.0, -1.0, -1.0, 1.0], [-1.0, -1.0, 1.0, 1.0], [-1.0, 1.0, -1.0, 1.0]]
            .map(|signs| Vec4::from_array(signs) * 0.35);
        let distances = self
            .blended_distance(&piece.blend_group, Points { x: x + point.x, y: y + point.y, z: z + point.z });
        Vec3A::new(distances.dot(x), distances.dot(y), distances.dot(z)).normalize_or(Vec3A::Z)
    }
}
