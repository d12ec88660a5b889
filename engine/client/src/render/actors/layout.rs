//! A posed actor's bones in view space, and the rectangles that its body, light map and shadow need.

use super::{motion::ActorPose, outfit::Outfit};
use crate::render::sprites::{STRIPS, strip_count};
use exile_paint::{BonePoint, Camera, KEY_LIGHT_DIRECTION};
use glam::{Affine3A, UVec2, Vec2, Vec3A, Vec3Swizzles};

/// The light map's texels for each pixel of the ground. `shaders/cells/common.glsl` has the same.
pub const LIGHT_MAP_SCALE: Vec2 = Vec2::new(0.5, 1.0);
/// The light map's texels for each texel of the shadow on the ground, which is soft.
pub const SHADOW_SHRINK: u32 = 2;
/// The zoom at which the painter's outline is one pixel wide.
const OUTLINE_ZOOM: f32 = 2.5;
/// A shorter move is less than the space between a cell's samples.
const UNSEEN_PIXELS: f32 = 0.4;

/// A rectangle with even sides, and the place of the model's origin in it.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub origin: Vec2,
    pub size: UVec2,
}

pub struct Layout {
    pub outfit: Outfit,
    pub bones: Vec<Affine3A>,
    pub zoom: f32,
    pub pixels_per_tile: f32,
    pub wisp_progress: f32,
    /// A height in pixels above every part.
    pub top: f32,
    pub body: Area,
    /// The corners of each strip within `body`, from the top.
    pub strips: [[Vec2; 2]; STRIPS],
    pub light_map: Area,
    /// The corners of what glows, with room for its halo, from the origin.
    pub halo: Option<[Vec2; 2]>,
}

#[derive(Clone, Copy)]
struct Bounds([Vec2; 2]);

impl Bounds {
    const EMPTY: Self = Self([Vec2::INFINITY, Vec2::NEG_INFINITY]);

    fn add(&mut self, point: Vec2) {
        self.0 = [self.0[0].min(point), self.0[1].max(point)];
    }

    /// `None` if no point was added, or if bones that scale one another have run away.
    fn padded(self, margin: f32) -> Option<[Vec2; 2]> {
        let [min, max] = self.0;
        (min.abs().max(max.abs()).max_element() < 1e7).then_some([min - margin, max + margin])
    }

    /// Its sides are multiples of `step`, and the origin lies on a texel's corner.
    fn area(self, margin: f32, step: u32) -> Area {
        let [min, max] = self.padded(margin).unwrap_or([Vec2::ZERO, Vec2::ONE]);
        let origin = -min.floor();
        Area { origin, size: (max + origin).ceil().as_uvec2().map(|side| side.next_multiple_of(step)) }
    }
}

/// Divides an area into strips that cover these boxes, whose corners are measured from the origin.
fn strips(area: Area, boxes: &[[Vec2; 2]]) -> [[Vec2; 2]; STRIPS] {
    let size = area.size.as_vec2();
    let count = strip_count(size.y) as f32;
    std::array::from_fn(|strip| {
        let [top, bottom] = [strip, strip + 1].map(|line| (size.y * (line as f32 / count).min(1.0)).round());
        let mut covered = Bounds::EMPTY;
        for [min, max] in boxes.iter().map(|corners| corners.map(|corner| corner + area.origin)) {
            if min.y < bottom && max.y > top {
                covered.add(min);
                covered.add(max);
            }
        }
        let [min, max] = covered.padded(0.0).unwrap_or_default();
        // Half a texel is left out all round, so that filtering never reaches another cell.
        [Vec2::new(min.x.floor(), top), Vec2::new(max.x.ceil(), bottom)]
            .map(|corner| corner.max(Vec2::splat(0.5)).min(size - 0.5))
    })
}

/// The half extents on screen of the unit sphere under a transform.
pub fn half_extents(transform: &Affine3A) -> Vec2 {
    let rows = transform.matrix3.transpose();
    Vec2::new(rows.x_axis.length(), rows.y_axis.length())
}

fn bones_in_view(outfit: &Outfit, pose: &ActorPose, camera: &Camera) -> Vec<Affine3A> {
    camera.bones_to_view(outfit.rig(), &pose.bones.solve(outfit.rig()))
}

/// The pose that a cell was drawn in, as it lies on the screen.
pub struct DrawnPose {
    bones: Vec<Affine3A>,
    wisp_progress: f32,
}

impl DrawnPose {
    pub fn new(outfit: &Outfit, pose: &ActorPose, zoom: f32) -> Self {
        let bones = bones_in_view(outfit, pose, &Camera::isometric_at(pose.eighths, zoom));
        Self { bones, wisp_progress: pose.wisp_progress }
    }

    /// Whether one picture serves for both poses of an outfit, as it does for several frames of a breath.
    pub fn looks_like(&self, other: &Self, outfit: &Outfit) -> bool {
        let has_stayed = |extreme: &BonePoint| {
            let [from, to] =
                [self, other].map(|pose| pose.bones[extreme.bone].transform_point3a(extreme.point));
            from.xy().distance_squared(to.xy()) < UNSEEN_PIXELS * UNSEEN_PIXELS
        };
        outfit.meshes.iter().all(|mesh| {
            (mesh.wisps.is_empty() || self.wisp_progress == other.wisp_progress)
                && mesh.extremes.iter().all(has_stayed)
        })
    }
}

impl Layout {
    /// An actor that would need more than `max_side` pixels is laid out at a smaller zoom.
    pub fn fitting(outfit: &Outfit, pose: &ActorPose, zoom: f32, max_side: u32) -> Option<Self> {
        let layout = Self::new(outfit, pose, zoom);
        let side = layout.scratch_size().max_element();
        if side <= max_side {
            return Some(layout);
        }
        let smaller = Self::new(outfit, pose, layout.zoom * 0.95 * max_side as f32 / side as f32);
        (smaller.scratch_size().max_element() <= max_side).then_some(smaller)
    }

    fn new(outfit: &Outfit, pose: &ActorPose, zoom: f32) -> Self {
        let camera = Camera::isometric_at(pose.eighths, zoom);
        let bones = bones_in_view(outfit, pose, &camera);
        let up = camera.up;
        // What is underground does not show, and a hidden bone has shrunk to a point.
        let posed = |extreme: &BonePoint| {
            let to_view = &bones[extreme.bone];
            let point = to_view.transform_point3a(extreme.point);
            (to_view.matrix3.x_axis != Vec3A::ZERO).then(|| point - up * point.dot(up).min(0.0))
        };
        let mut top = 1.0_f32;
        let [mut ground, mut glow] = [Bounds::EMPTY; 2];
        let mut bone_bounds = vec![Bounds::EMPTY; bones.len()];
        let mut bone_glows = bone_bounds.clone();
        for mesh in &outfit.meshes {
            for extreme in &mesh.extremes {
                let Some(point) = posed(extreme) else { continue };
                let height = point.dot(up);
                top = top.max(height);
                bone_bounds[extreme.bone].add(point.xy());
                ground.add(
                    (point - KEY_LIGHT_DIRECTION * (height / KEY_LIGHT_DIRECTION.dot(up))).xy()
                        * LIGHT_MAP_SCALE,
                );
            }
            for extreme in &mesh.glowing_extremes {
                if let Some(point) = posed(extreme) {
                    bone_glows[extreme.bone].add(point.xy());
                    glow.add(point.xy());
                }
            }
            for wisp in &mesh.wisps {
                let transform = bones[wisp.bone] * wisp.transform;
                let extents = half_extents(&transform);
                if extents != Vec2::ZERO {
                    top = top.max(transform.translation.dot(up) + 2.0 * extents.length());
                    for corner in [-extents, extents].map(|offset| transform.translation.xy() + offset) {
                        bone_glows[wisp.bone].add(corner);
                        glow.add(corner);
                    }
                }
            }
        }
        let mut layout = Self {
            outfit: outfit.clone(),
            bones,
            zoom: camera.zoom(),
            pixels_per_tile: camera.scale,
            wisp_progress: pose.wisp_progress,
            top: top * 1.1 + 2.0,
            body: Area::default(),
            strips: Default::default(),
            light_map: ground.area(1.0 + camera.scale * 0.075, 2 * SHADOW_SHRINK),
            halo: None,
        };
        layout.halo = glow.padded(1.6 * layout.halo_radius());
        let halos = bone_glows.iter().filter_map(|bounds| bounds.padded(1.6 * layout.halo_radius()));
        // The extremes can miss a little of a round part.
        let margin = layout.outline_width().max(1.0) + top * 0.008;
        let boxes: Vec<[Vec2; 2]> =
            bone_bounds.iter().filter_map(|bounds| bounds.padded(margin)).chain(halos).collect();
        let mut body = Bounds::EMPTY;
        for corner in boxes.iter().flatten() {
            body.add(*corner);
        }
        layout.body = body.area(0.5, 2);
        layout.strips = strips(layout.body, &boxes);
        layout
    }

    pub fn has_outline(&self) -> bool {
        self.outfit.meshes[0].source.model.outline
    }

    pub fn has_shadow(&self) -> bool {
        self.outfit.meshes.iter().any(|mesh| mesh.source.model.shadow)
    }

    pub fn outline_width(&self) -> f32 {
        if self.has_outline() { (self.zoom / OUTLINE_ZOOM).clamp(0.6, 2.0) } else { 0.0 }
    }

    pub fn halo_radius(&self) -> f32 {
        (self.pixels_per_tile * 0.035).clamp(1.5, 12.0)
    }

    /// The room that it takes on the scratch page, where its body and its light map lie in different textures.
    pub fn scratch_size(&self) -> UVec2 {
        self.body.size.max(self.light_map.size)
    }

    pub fn shadow_size(&self) -> UVec2 {
        self.light_map.size / SHADOW_SHRINK
    }
}

#[cfg(test)]
mod tests {
    use super::{super::meshes::ActorMesh, *};
    use exile_art::{Model, Pose};
    use exile_assets::ModelSource;

    #[test]
    fn a_turn_needs_a_new_picture_once_a_part_has_visibly_moved() {
        let mesh = ActorMesh {
            serial: 1,
            source: ModelSource { model: Model::default().into(), wearer: None },
            body: None,
            shadow: None,
            skins: Vec::new(),
            wisps: Vec::new(),
            extremes: vec![BonePoint { bone: 0, point: Vec3A::X }],
            glowing_extremes: Vec::new(),
            top: 0.0,
        };
        let outfit = Outfit { meshes: vec![mesh.into()], recolors: Vec::new() };
        let looks_alike = |(eighths, zoom)| {
            let standing = ActorPose::of_frame(outfit.rig(), Pose::STANDING);
            let turned = ActorPose { eighths: standing.eighths + eighths, ..standing.clone() };
            DrawnPose::new(&outfit, &standing, zoom)
                .looks_like(&DrawnPose::new(&outfit, &turned, zoom), &outfit)
        };
        assert_eq!([(0.008, 1.0), (0.008, 4.0), (0.05, 1.0)].map(looks_alike), [true, false, false]);
    }
}
