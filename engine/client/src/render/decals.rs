//! Marks on the ground, in one instanced call: auras, telegraphs, sweeps and rings.
//! They show over visible tiles alone.

use super::{
    gpu::{BlendMode, Buffer, Gpu, Pipeline, PipelineDesc},
    math::lerp_stops,
};
use exile_sim::{Sector, content::GroundMark};
use glam::{Vec2, Vec3};
use macroquad::miniquad::{TextureId, VertexFormat};
use std::f32::consts::PI;

/// The width of a rune, in tiles.
const RUNE_WIDTH: f32 = 0.24;

/// See `shaders/decal.frag`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Decal {
    frame: [f32; 4],
    color: [f32; 4],
    fill: [f32; 4],
    form: [f32; 4],
    extras: [f32; 4],
}

impl Decal {
    /// The decal for a mark over a sector. `progress` picks its size and colour, and `seconds` turns it.
    pub fn new(mark: &GroundMark, sector: Sector, tint: Vec3, progress: f32, seconds: f32) -> Self {
        let radius = (sector.radius * lerp_stops(&mark.sizes, progress, |size| *size)).max(0.01);
        let reach = Vec2::from_angle(mark.spin.to_radians() * seconds).rotate(sector.direction) * radius;
        let color = lerp_stops(&mark.colors, progress, |color| color.rgba());
        let runes = (sector.radius * mark.sizes[0] * PI / RUNE_WIDTH).round().max(4.0);
        Self {
            frame: [sector.centre.x, sector.centre.y, reach.x, reach.y],
            color: ((color.truncate() * tint).extend(mark.cover) * color.w).into(),
            fill: [mark.center, mark.edge, mark.rim, mark.filling],
            form: [sector.half_angle, mark.rim_width / radius, mark.dashes as f32, progress],
            extras: [mark.runes, runes, f32::from(u8::from(mark.sweeps)), 0.0],
        }
    }
}

pub struct DecalBatch {
    pipeline: Pipeline,
    buffer: Buffer,
    pub instances: Vec<Decal>,
}

impl DecalBatch {
    pub fn new(gpu: &mut Gpu) -> Self {
        let desc = PipelineDesc {
            name: "decals",
            defines: "",
            vertex: include_str!("shaders/decal.vert"),
            fragment: include_str!("shaders/decal.frag"),
            attributes: &["frame", "color", "fill", "form", "extras"]
                .map(|name| (name, VertexFormat::Float4)),
            is_instanced: true,
            blend_mode: BlendMode::Blended,
        };
        Self {
            pipeline: gpu.create_pipeline(&desc),
            buffer: gpu.create_buffer(256 * size_of::<Decal>()),
            instances: Vec::new(),
        }
    }

    pub fn draw(&mut self, gpu: &mut Gpu, light_map: TextureId) {
        gpu.draw_instances(&self.pipeline, &mut self.buffer, [light_map; 3], &self.instances);
        self.instances.clear();
    }
}
