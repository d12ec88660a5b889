//! Marks on the ground, in one instanced call: contact shadows, auras, telegraphs and rings.
//! They show over visible tiles alone.

use super::gpu::{Buffer, Gpu, Layering, Program};
use exile_sim::Sector;
use glam::{Vec2, Vec3, Vec4};
use macroquad::miniquad::{Pipeline, TextureId, VertexFormat};
use std::f32::consts::PI;

/// See `shaders/decal.frag`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Decal {
    frame: [f32; 4],
    color: [f32; 4],
    fill: [f32; 4],
    form: [f32; 4],
}

impl Decal {
    /// `rim` is in tiles.
    fn new(sector: Sector, color: Vec4, fill: [f32; 4], rim: f32, dashes: f32, progress: f32) -> Self {
        let (Sector { centre, half_angle, radius, .. }, reach) = (sector, sector.direction * sector.radius);
        Self {
            frame: [centre.x, centre.y, reach.x, reach.y],
            color: color.into(),
            fill,
            form: [half_angle, rim / radius, dashes, progress],
        }
    }

    fn circle(centre: Vec2, radius: f32, turn: f32) -> Sector {
        Sector { centre, direction: Vec2::from_angle(turn), radius, half_angle: PI }
    }

    pub fn shadow(at: Vec2, radius: f32, strength: f32) -> Self {
        Self::new(
            Self::circle(at, radius, 0.0),
            Vec4::new(0.0, 0.01, 0.03, 1.0),
            [strength, 0.0, 0.0, 0.0],
            0.05,
            0.0,
            0.0,
        )
    }

    /// A glowing ring, broken into that many dashes.
    pub fn ring(at: Vec2, radius: f32, color: Vec4, dashes: u32, turn: f32) -> Self {
        let glow = color.truncate().extend(0.4) * color.w;
        Self::new(Self::circle(at, radius, turn), glow, [0.0, 0.28, 0.7, 0.0], 0.09, dashes as f32, 0.0)
    }

    pub fn telegraph(sector: Sector, color: Vec3, progress: f32) -> Self {
        Self::new(sector, color.extend(0.85), [0.08, 0.2, 0.55, 0.26], 0.08, 0.0, progress)
    }

    /// The flash of a blow, which spreads as it fades.
    pub fn strike(sector: Sector, color: Vec3, age: f32) -> Self {
        let spreading = Sector { radius: sector.radius * (0.75 + 0.25 * age.sqrt()), ..sector };
        Self::new(spreading, color.extend(0.15) * (1.0 - age), [0.0, 0.6, 0.0, 0.0], 0.2, 0.0, 0.0)
    }
}

pub struct Decals {
    pipeline: Pipeline,
    buffer: Buffer,
    pub list: Vec<Decal>,
}

impl Decals {
    pub fn new(gpu: &mut Gpu) -> Self {
        let program = Program {
            vertex: include_str!("shaders/decal.vert"),
            fragment: include_str!("shaders/decal.frag"),
            attributes: &["frame", "color", "fill", "form"].map(|name| (name, VertexFormat::Float4)),
            is_instanced: true,
            layering: Layering::Blended,
        };
        Self {
            pipeline: gpu.pipeline(&program),
            buffer: gpu.buffer(256 * size_of::<Decal>()),
            list: Vec::new(),
        }
    }

    pub fn draw(&mut self, gpu: &mut Gpu, light: TextureId) {
        gpu.draw_instances(&self.pipeline, &mut self.buffer, [light; 2], &self.list);
        self.list.clear();
    }
}
