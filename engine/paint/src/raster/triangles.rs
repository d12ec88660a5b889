//! Paints an imported model's triangles, for its icons and for the frames that are baked.

use super::{
    canvas::{Canvas, Fragment},
    lighting::open_light,
    viewport::Viewport,
};
use crate::{geometry::Aabb, scene::Camera};
use exile_art::{Primitive, SkinnedMesh};
use glam::{Affine3A, UVec2, Vec2, Vec3, Vec3A, Vec3Swizzles, Vec4};

/// Many huge triangles on top of each other would take minutes, so the last of them are left out.
const MAX_TESTS: u64 = 100_000_000;

/// A primitive, with the position and the normal of each vertex in view space.
type Posed<'a> = (&'a Primitive, Vec<(Vec3A, Vec3A)>);

pub struct PosedTriangles<'a> {
    primitives: Vec<Posed<'a>>,
    up: Vec3A,
}

/// The nearest triangle at a sample, and the weights of its corners there.
#[derive(Clone, Copy)]
struct Sample {
    depth: f32,
    primitive: usize,
    corners: [usize; 3],
    weights: Vec3,
}

fn fractions(bytes: [u8; 4]) -> Vec4 {
    Vec4::from_array(bytes.map(f32::from)) / 255.0
}

impl Sample {
    fn mix<T: std::ops::Mul<f32, Output = T> + std::ops::Add<Output = T>>(
        &self,
        value: impl Fn(usize) -> T,
    ) -> T {
        let [first, second, third] = self.corners.map(value);
        first * self.weights.x + second * self.weights.y + third * self.weights.z
    }

    fn texel(&self, primitive: &Primitive, texture: usize) -> Vec4 {
        fractions(primitive.textures[texture].texel(self.mix(|index| primitive.vertices[index].uv)))
    }

    fn base_color(&self, primitive: &Primitive) -> Vec4 {
        self.texel(primitive, 0) * self.mix(|index| fractions(primitive.vertices[index].color))
    }
}

impl<'a> PosedTriangles<'a> {
    /// `bones` lead from the rest pose to the camera's view.
    pub fn new(mesh: &'a SkinnedMesh, bones: &[Affine3A], camera: &Camera) -> Self {
        let pose = |primitive: &'a Primitive| {
            (primitive, primitive.vertices.iter().map(|vertex| vertex.posed(bones)).collect())
        };
        Self { primitives: mesh.primitives.iter().map(pose).collect(), up: camera.up }
    }

    pub fn bounds(&self) -> Aabb {
        let points = self
            .primitives
            .iter()
            .flat_map(|(_, posed)| posed)
            .map(|(point, _)| Aabb { min: *point, max: *point });
        let all = points.reduce(|all, next| Aabb { min: all.min.min(next.min), max: all.max.max(next.max) });
        all.unwrap_or(Aabb { min: Vec3A::ZERO, max: Vec3A::ZERO })
    }

    /// Takes 2 by 2 samples of each pixel.
    pub fn paint(&self, viewport: Viewport, has_outline: bool) -> Canvas {
        let size = UVec2::new(viewport.width as u32, viewport.height as u32) * 2;
        let mut canvas = Canvas::new(viewport);
        for (index, sample) in (0..).zip(self.nearest(viewport.origin.as_vec2(), size)) {
            let Some(sample) = sample else { continue };
            let pixel = index / size.x / 2 * (size.x / 2) + index % size.x / 2;
            canvas.accumulate(pixel as usize, self.shade(&sample, has_outline), 0.25);
        }
        canvas
    }

    fn nearest(&self, origin: Vec2, size: UVec2) -> Vec<Option<Sample>> {
        let mut samples: Vec<Option<Sample>> = vec![None; size.element_product() as usize];
        let mut tests = 0;
        for (number, (primitive, posed)) in self.primitives.iter().enumerate() {
            for corners in
                primitive.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|index| index as usize))
            {
                let [first, second, third] = corners.map(|index| (posed[index].0.xy() - origin) * 2.0);
                let area = (second - first).perp_dot(third - first);
                let min = first.min(second).min(third).as_uvec2().min(size);
                let max = first.max(second).max(third).ceil().as_uvec2().clamp(min, size);
                if area <= 0.0 {
                    continue;
                }
                tests += u64::from((max - min).element_product());
                if tests > MAX_TESTS {
                    return samples;
                }
                for place in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| UVec2::new(x, y))) {
                    let [a, b, c] = [first, second, third].map(|corner| corner - (place.as_vec2() + 0.5));
                    let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
                    if !weights.cmpge(Vec3::ZERO).all() {
                        continue;
                    }
                    let sample = Sample { depth: 0.0, primitive: number, corners, weights };
                    let point = sample.mix(|index| posed[index].0);
                    let slot = &mut samples[(place.y * size.x + place.x) as usize];
                    let is_seen =
                        point.dot(self.up) > -0.5 && slot.is_none_or(|nearest| point.z > nearest.depth);
                    if is_seen && sample.base_color(primitive).w >= primitive.vertices[corners[0]].cutoff {
                        *slot = Some(Sample { depth: point.z, ..sample });
                    }
                }
            }
        }
        samples
    }

    fn shade(&self, sample: &Sample, has_outline: bool) -> Fragment {
        let (primitive, posed) = &self.primitives[sample.primitive];
        let vertex = &primitive.vertices[sample.corners[0]];
        let normal = sample.mix(|index| posed[index].1).normalize_or(Vec3A::Z);
        let albedo = Vec3A::from_vec4(sample.base_color(primitive));
        let emission = Vec3A::from_vec4(sample.texel(primitive, 1))
            * Vec3A::from_array(vertex.emission.map(f32::from))
            / 255.0;
        let color = open_light(albedo * albedo, normal, self.up, has_outline) + emission * emission;
        Fragment {
            color: color.clamp(Vec3A::ZERO, Vec3A::ONE).map(f32::sqrt),
            normal: Vec2::new(normal.x, -normal.y),
            roughness: 1.0 - f32::from(vertex.gloss) / 255.0,
            glow: emission.max_element(),
        }
    }
}
