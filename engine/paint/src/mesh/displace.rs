//! Moves the corners of a part onto the surface that its material makes by blending and roughness.
//!
//! Each part keeps a closed skin of its own, so that it can move with its bone. The skin swells towards its
//! neighbours as far as the crease between them, and takes its normals from their common surface.

use super::polygon::Corner;
use crate::{
    geometry::simd::Points,
    scene::{Piece, Scene, Surface},
};
use glam::{Vec3A, Vec4};

const SWELL_STEPS: usize = 3;
/// The shortest edge that is worth drawing, as a multiple of the tolerance.
const MIN_EDGE: f32 = 20.0;

pub struct Displacement<'a> {
    scene: &'a Scene,
    own: &'a [Piece],
    /// The pieces of other parts that melt into this one, in the order of their parts.
    neighbours: Vec<&'a Piece>,
    surface: &'a Surface,
    pub max_edge: f32,
}

fn nearest<'a>(pieces: impl IntoIterator<Item = &'a Piece>, points: Points) -> Vec4 {
    pieces.into_iter().fold(Vec4::MAX, |distance, piece| distance.min(piece.solid.distance(points)))
}

impl<'a> Displacement<'a> {
    /// `None` for a part that keeps its plain shape. `is_joined` says whether a bone stays beside the part's own.
    pub fn new(
        scene: &'a Scene,
        own: &'a [Piece],
        is_joined: impl Fn(usize) -> bool,
        tolerance: f32,
    ) -> Option<Self> {
        let surface = &scene.surfaces[own[0].surface];
        let mut indices: Vec<u16> = own.iter().flat_map(|piece| &piece.blend_group).copied().collect();
        indices.sort_unstable();
        indices.dedup();
        let neighbours: Vec<&Piece> = indices
            .into_iter()
            .map(|index| &scene.pieces[usize::from(index)])
            .filter(|piece| piece.part != own[0].part && is_joined(piece.bone))
            .collect();
        let for_blending = (!neighbours.is_empty()).then_some(surface.blend);
        let feature = for_blending.into_iter().chain(surface.roughness_wavelength()).reduce(f32::min)?;
        let max_edge = (feature * scene.pixels_per_length).max(tolerance * MIN_EDGE);
        Some(Self { scene, own, neighbours, surface, max_edge })
    }

    /// The distance to the blended surface, where no neighbour counts as nearer than `floor`.
    fn distance(&self, points: Points, own: Vec4, floor: Vec4) -> Vec4 {
        let blend = self.surface.blend * self.scene.pixels_per_length;
        self.neighbours.chunk_by(|first, second| first.part == second.part).fold(own, |blended, part| {
            let distance = nearest(part.iter().copied(), points).max(floor);
            let overlap = (blend - (blended - distance).abs()).max(Vec4::ZERO);
            blended.min(distance) - overlap * overlap * (0.25 / blend)
        })
    }

    fn erosion(&self, point: Vec3A) -> f32 {
        if self.surface.rough == 0.0 {
            return 0.0;
        }
        let length = self.scene.pixels_per_length;
        self.surface.displacement(point / length) * self.surface.rough * length
    }

    /// How far the skin moves outwards at a corner.
    pub fn offset(&self, Corner { point, normal }: Corner) -> f32 {
        let mut swell = 0.0;
        for _ in 0..SWELL_STEPS {
            let own = Vec4::splat(swell);
            swell -= self.distance(Points::splat(point + normal * swell), own, own).x;
        }
        let limit = self.surface.blend * 1.25 * self.scene.pixels_per_length;
        let swell = swell.clamp(0.0, limit);
        swell - self.erosion(point + normal * swell)
    }

    pub fn apply(&self, corner: Corner) -> Corner {
        let point = corner.point + corner.normal * self.offset(corner);
        let step = self.max_edge * 0.15;
        let offsets = Points::TETRAHEDRON;
        let points = Points {
            x: offsets.x * step + point.x,
            y: offsets.y * step + point.y,
            z: offsets.z * step + point.z,
        };
        let erosions = Vec4::from_array(std::array::from_fn(|lane| self.erosion(points.lane(lane))));
        let distances = self.distance(points, nearest(self.own, points), Vec4::MIN) + erosions;
        let gradient =
            Vec3A::new(distances.dot(offsets.x), distances.dot(offsets.y), distances.dot(offsets.z));
        Corner { point, normal: gradient.normalize_or(corner.normal) }
    }
}
