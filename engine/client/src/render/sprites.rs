//! Everything that stands or flies, sorted and drawn in one instanced call.

use super::{
    gallery::{Gallery, Stamp},
    gpu::{Buffer, Gpu, Layering, Program},
};
use glam::{Vec2, Vec3, Vec4};
use macroquad::miniquad::{Pipeline, VertexFormat};

/// See `shaders/sprite.vert`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Instance {
    origin: Vec2,
    axes: [Vec2; 2],
    region: [f32; 4],
    tint: [f32; 4],
    flash: Vec3,
    nearness: f32,
}

impl Instance {
    /// A stamp with its origin at `pixel`, and these as what a pixel to its right and below it become.
    pub fn new(stamp: &Stamp, pixel: Vec2, axes: [Vec2; 2], nearness: f32, tint: Vec4) -> Self {
        Self {
            origin: pixel + axes[0] * stamp.min.x + axes[1] * stamp.min.y,
            axes: [axes[0] * stamp.size.x, axes[1] * stamp.size.y],
            region: stamp.region,
            tint: tint.into(),
            flash: Vec3::ZERO,
            nearness,
        }
    }

    pub fn flashing(self, flash: Vec3) -> Self {
        Self { flash, ..self }
    }
}

pub struct Sprites {
    pipeline: Pipeline,
    buffer: Buffer,
    pub gallery: Gallery,
    pub list: Vec<Instance>,
}

impl Sprites {
    pub fn new(gpu: &mut Gpu) -> Self {
        let four = |name| (name, VertexFormat::Float4);
        let program = Program {
            vertex: include_str!("shaders/sprite.vert"),
            fragment: include_str!("shaders/sprite.frag"),
            attributes: &[
                ("origin", VertexFormat::Float2),
                four("axes"),
                four("region"),
                four("tint"),
                four("flash"),
            ],
            is_instanced: true,
            layering: Layering::BlendedByDepth,
        };
        let (pipeline, buffer) = (gpu.pipeline(&program), gpu.buffer(512 * size_of::<Instance>()));
        Self { pipeline, buffer, gallery: Gallery::new(gpu), list: Vec::new() }
    }

    pub fn draw(&mut self, gpu: &mut Gpu) {
        // The sort is stable, and entities come in order of id, so ties never flicker.
        self.list.sort_by(|a, b| a.nearness.total_cmp(&b.nearness));
        gpu.draw_instances(&self.pipeline, &mut self.buffer, [self.gallery.texture; 2], &self.list);
        self.list.clear();
    }
}
