//! Everything that stands or flies, sorted and drawn in one instanced call. Shadows, mist, blooms and outlines have a call each.

mod coverage;
mod dyes;
mod pages;
mod texture;

pub use texture::{Blocks, STRIPS, Slot, SpriteQuad, SpriteTexture, strip_count};

use super::{
    gpu::{BlendMode, Buffer, Gpu, Pipeline, PipelineDesc},
    light::SpriteShading,
};
use dyes::DyeTexture;
use exile_sim::content::ParticleShape;
use exile_storage::Quality;
use glam::{Vec2, Vec3, Vec4};
use macroquad::miniquad::VertexFormat;
use pages::PageCache;

/// See `shaders/sprite.vert`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SpriteInstance {
    origin: Vec2,
    pub depth: f32,
    /// Above 0 this is the row of a dye, or the width of an outline; below 0 it is a particle's shape.
    variant: f32,
    axes: [Vec2; 2],
    region: [f32; 4],
    tint: [f32; 4],
    flash: Vec3,
    ghost: f32,
    glow: Vec3,
    ambient: Vec3,
    /// The directions to the torch and to the point lights, along the ground. An outline has its picture's corners here.
    light_directions: [Vec2; 2],
    torch: Vec3,
    point_lights: Vec3,
}

/// How a sprite is coloured, apart from its lighting.
#[derive(Clone, Copy, Default)]
pub struct SpriteMaterial {
    /// The tint, with premultiplied alpha.
    pub tint: Vec4,
    pub flash: Vec3,
    pub glow: Vec3,
    pub dye: f32,
    pub is_ghostly: bool,
}

impl SpriteInstance {
    /// An unlit sprite with its origin at `pixel`.
    pub fn new(quad: &SpriteQuad, pixel: Vec2, size: f32, depth: f32, tint: Vec4) -> Self {
        // Both corners are rounded alike, so that strips meet without a seam far from the map's origin.
        let [origin, end] = [quad.min, quad.min + quad.size].map(|corner| pixel + corner * size);
        Self {
            origin,
            axes: [Vec2::X, Vec2::Y].map(|axis| axis * (end - origin)),
            region: quad.texels,
            tint: tint.into(),
            depth,
            ..Self::default()
        }
    }

    pub fn lit(
        self,
        material: &SpriteMaterial,
        &SpriteShading { ambient, torch, point_lights, directions }: &SpriteShading,
    ) -> Self {
        let &SpriteMaterial { tint, flash, glow, dye, is_ghostly } = material;
        let ghost = f32::from(u8::from(is_ghostly));
        Self {
            tint: tint.into(),
            flash,
            glow,
            variant: dye,
            ghost,
            ambient,
            torch,
            point_lights,
            light_directions: directions,
            ..self
        }
    }

    /// The same strip for the outline's pass, with a line of that colour and of so many texels. It reads no texel
    /// outside `picture`, where another sprite or an evicted one may lie.
    pub fn outlined(self, color: Vec4, texels: f32, picture: [Vec2; 2]) -> Self {
        Self {
            flash: color.truncate(),
            ghost: color.w,
            glow: Vec3::ZERO,
            variant: texels,
            light_directions: picture,
            ..self
        }
    }

    /// A particle, whose shape the shader draws without a texture. It reaches along two half axes from its
    /// centre.
    pub fn particle(
        shape: ParticleShape,
        centre: Vec2,
        half_axes: [Vec2; 2],
        depth: f32,
        color: Vec4,
    ) -> Self {
        Self {
            origin: centre - half_axes[0] - half_axes[1],
            axes: half_axes.map(|axis| axis * 2.0),
            region: [-1.0, -1.0, 1.0, 1.0],
            tint: color.into(),
            variant: -1.0 - shape as u8 as f32,
            depth,
            ..Self::default()
        }
    }
}

/// The instances of one draw call.
pub struct Batch {
    pub instances: Vec<SpriteInstance>,
    buffer: Buffer,
    pipeline: Pipeline,
}

pub struct SpriteBatch {
    pub texture: SpriteTexture,
    pub pages: PageCache,
    pub dyes: DyeTexture,
    pub shadows: Batch,
    /// The weather's smoke. It covers more pixels than a dozen monsters, and needs little of their shader.
    pub mist: Batch,
    pub bodies: Batch,
    /// Wide, single glows, which cover as many pixels as the props that they surround. Their light lies over all bodies.
    pub blooms: Batch,
    pub outlines: Batch,
    /// For bodies without normal maps, and with them.
    body_pipelines: [Pipeline; 2],
}

impl SpriteBatch {
    pub fn new(gpu: &mut Gpu, is_blocking: bool) -> Self {
        let float3 = |name| (name, VertexFormat::Float3);
        let float4 = |name| (name, VertexFormat::Float4);
        let attributes = [
            float4("place"),
            float4("axes"),
            float4("region"),
            float4("tint"),
            float4("flash"),
            float3("glow"),
            float3("ambient"),
            float4("light_directions"),
            float3("torch"),
            float3("point_lights"),
        ];
        let mut pipeline = |name, defines, fragment, blend_mode| {
            gpu.create_pipeline(&PipelineDesc {
                name,
                defines,
                vertex: include_str!("../shaders/sprite.vert"),
                fragment,
                attributes: &attributes,
                is_instanced: true,
                blend_mode,
            })
        };
        let body_pipelines = ["", "#define RICH"].map(|defines| {
            pipeline("sprites", defines, include_str!("../shaders/sprite.frag"), BlendMode::BlendedWithDepth)
        });
        let pipelines = [
            pipeline("shadows", "", include_str!("../shaders/shadow.frag"), BlendMode::Blended),
            pipeline("mist", "", include_str!("../shaders/mist.frag"), BlendMode::Blended),
            body_pipelines[0],
            pipeline("blooms", "", include_str!("../shaders/bloom.frag"), BlendMode::Blended),
            pipeline(
                "sprites",
                "#define OUTLINE",
                include_str!("../shaders/outline.frag"),
                BlendMode::Blended,
            ),
        ];
        let [shadows, mist, bodies, blooms, outlines] = pipelines.map(|pipeline| Batch {
            instances: Vec::new(),
            buffer: gpu.create_buffer(512 * size_of::<SpriteInstance>()),
            pipeline,
        });
        Self {
            texture: SpriteTexture::new(gpu),
            pages: PageCache::new(is_blocking),
            dyes: DyeTexture::new(gpu),
            shadows,
            mist,
            bodies,
            blooms,
            outlines,
            body_pipelines,
        }
    }

    /// How many sprites and particles the frame has so far.
    pub fn count(&self) -> usize {
        self.mist.instances.len() + self.bodies.instances.len() + self.blooms.instances.len()
    }

    /// Draws one of the batches, and empties it.
    pub fn draw(&mut self, gpu: &mut Gpu, choose: fn(&mut Self) -> &mut Batch) {
        let SpriteTexture { colors, surfaces, .. } = &self.texture;
        let terrain_texel_size =
            std::mem::replace(&mut gpu.uniforms.texel_size, colors.size.as_vec2().recip());
        let textures = [colors.colors, surfaces.colors, self.dyes.texture];
        let Batch { instances, buffer, pipeline } = choose(self);
        gpu.draw_instances(pipeline, buffer, textures, instances);
        gpu.uniforms.texel_size = terrain_texel_size;
        instances.clear();
    }

    pub fn draw_bodies(&mut self, gpu: &mut Gpu, quality: Quality) {
        // The sort is stable, and entities come in order of id, so ties never flicker.
        self.bodies.instances.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        self.bodies.pipeline = self.body_pipelines[usize::from(quality > Quality::Low)];
        self.draw(gpu, |sprites| &mut sprites.bodies);
    }
}
