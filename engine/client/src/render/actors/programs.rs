//! The shaders that draw cells, and what they are given.

use crate::render::gpu::{BlendMode, Gpu, Pipeline, Program};
use exile_paint::hash;
use glam::{Affine3A, Mat4, UVec2, Vec4};
use macroquad::miniquad::{FilterMode, TextureId, UniformDesc, UniformType, VertexFormat};

/// A rig has up to 64 bones, and one more transform serves the parts without a bone.
const MAX_TRANSFORMS: usize = 65;
/// The most materials of one model that effects can recolour at once.
const MAX_RECOLORS: usize = 8;
const NOISE_SIDE: u32 = 128;
/// Where the next layer of the noise lies in its texture. `noises` in the shaders has the same.
const NOISE_LAYER_STEP: UVec2 = UVec2::new(37, 17);
const IMAGES: [&str; 6] = ["noise_map", "light_map", "samples", "depths", "glows", "halos"];
const SKIN_IMAGES: [&str; 3] = ["light_map", "base_map", "emissive_map"];

/// See `shaders/cells/common.glsl`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CellUniforms {
    pub to_target: Vec4,
    pub quad: Vec4,
    pub origins: Vec4,
    pub light_bounds: Vec4,
    pub rim_and_fill: Vec4,
    pub wisp_core: Vec4,
    pub wisp_fringe: Vec4,
    recolors: [Vec4; MAX_RECOLORS],
    bones: [[Vec4; 3]; MAX_TRANSFORMS],
    pub page_scale: f32,
    pub pixels_per_tile: f32,
    pub top: f32,
    pub outline_width: f32,
    pub occlusion_radius: f32,
    pub halo_radius: f32,
}

/// The shaders of imported models. Most games have none, so they are compiled when the first one shows.
pub struct SkinPrograms {
    pub light_map: Pipeline,
    pub body: Pipeline,
}

pub struct Programs {
    pub skin: Option<SkinPrograms>,
    pub light_map: Pipeline,
    pub body: Pipeline,
    pub flame: Pipeline,
    pub swirl: Pipeline,
    pub glow: Pipeline,
    pub halo: Pipeline,
    pub colors: Pipeline,
    pub surfaces: Pipeline,
    pub shadow: Pipeline,
    pub noise: TextureId,
    /// One clear texel, for a page on which nothing glows.
    pub no_halos: TextureId,
}

impl CellUniforms {
    pub const ZERO: Self = Self {
        to_target: Vec4::ZERO,
        quad: Vec4::ZERO,
        origins: Vec4::ZERO,
        light_bounds: Vec4::ZERO,
        rim_and_fill: Vec4::ZERO,
        wisp_core: Vec4::ZERO,
        wisp_fringe: Vec4::ZERO,
        recolors: [Vec4::ZERO; MAX_RECOLORS],
        bones: [[Vec4::ZERO; 3]; MAX_TRANSFORMS],
        page_scale: 0.0,
        pixels_per_tile: 0.0,
        top: 0.0,
        outline_width: 0.0,
        occlusion_radius: 0.0,
        halo_radius: 0.0,
    };

    pub fn set_bones(&mut self, transforms: &[Affine3A]) {
        for (rows, transform) in self.bones.iter_mut().zip(transforms) {
            *rows = [0, 1, 2].map(|row| Mat4::from(*transform).row(row));
        }
    }

    /// Each is a colour, and the index of the material that gets it.
    pub fn set_recolors(&mut self, mut recolors: impl Iterator<Item = Vec4>) {
        self.recolors = std::array::from_fn(|_| recolors.next().unwrap_or(Vec4::NEG_ONE));
    }

    fn layout() -> Vec<UniformDesc> {
        let vectors =
            ["to_target", "quad", "origins", "light_bounds", "rim_and_fill", "wisp_core", "wisp_fringe"];
        let numbers =
            ["page_scale", "pixels_per_tile", "top", "outline_width", "occlusion_radius", "halo_radius"];
        let mut uniforms = vectors.map(|name| UniformDesc::new(name, UniformType::Float4)).to_vec();
        uniforms.push(UniformDesc::new("recolors", UniformType::Float4).array(MAX_RECOLORS));
        uniforms.push(UniformDesc::new("bones", UniformType::Float4).array(3 * MAX_TRANSFORMS));
        uniforms.extend(numbers.map(|name| UniformDesc::new(name, UniformType::Float1)));
        uniforms
    }
}

fn noise_texture(gpu: &mut Gpu) -> TextureId {
    let texel = |index: u32| {
        let place = UVec2::new(index % NOISE_SIDE, index / NOISE_SIDE);
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(noise, layer)| {
            let place = (place + NOISE_LAYER_STEP * layer) % NOISE_SIDE;
            (hash(place.x + place.y * NOISE_SIDE, noise) * 256.0) as u8
        })
    };
    let texels: Vec<u8> = (0..NOISE_SIDE * NOISE_SIDE).flat_map(texel).collect();
    let texture = gpu.create_texture(UVec2::splat(NOISE_SIDE), FilterMode::Linear);
    gpu.write_texture(texture, UVec2::ZERO, UVec2::splat(NOISE_SIDE), &texels);
    texture
}

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../shaders/cells/", $name))
    };
}

impl SkinPrograms {
    pub fn new(gpu: &mut Gpu) -> Self {
        let attributes = [
            ("position", VertexFormat::Float3),
            ("uv_material_cutoff", VertexFormat::Float4),
            ("normal_and_gloss", VertexFormat::Byte4),
            ("base_color", VertexFormat::Byte4),
            ("emission_and_metal", VertexFormat::Byte4),
            ("bone_indices", VertexFormat::Byte4),
            ("bone_weights", VertexFormat::Byte4),
        ];
        let mut pipeline = |name, defines: &str, fragment| {
            let header = format!("#define SKINNED\n{defines}\n{}", shader!("common.glsl"));
            let vertex = shader!("skin.vert");
            let program = Program {
                name,
                header: &header,
                vertex,
                fragment,
                uniforms: CellUniforms::layout(),
                images: &SKIN_IMAGES,
            };
            gpu.create_offscreen_pipeline(&program, &attributes, BlendMode::Solid)
        };
        Self {
            light_map: pipeline("cell_light", "#define LIGHT_MAP", shader!("light_map.frag")),
            body: pipeline("cell_bodies", "", shader!("body.frag")),
        }
    }
}

impl Programs {
    pub fn new(gpu: &mut Gpu) -> Self {
        let vertex_attributes = [
            ("position", VertexFormat::Float3),
            ("grain", VertexFormat::Float3),
            ("normal_and_bone", VertexFormat::Byte4),
            ("color_and_glow", VertexFormat::Byte4),
            ("stain_and_share", VertexFormat::Byte4),
            ("finish", VertexFormat::Byte4),
            ("sky_brightness_material", VertexFormat::Float3),
        ];
        let corner = [("corner", VertexFormat::Float2)];
        let mesh = (shader!("mesh.vert"), &vertex_attributes[..], BlendMode::Solid);
        let wisp = (shader!("wisp.vert"), &corner[..], BlendMode::Solid);
        let quad = (shader!("quad.vert"), &corner[..], BlendMode::Opaque);
        let noise = noise_texture(gpu);
        let no_halos = gpu.create_texture(UVec2::ONE, FilterMode::Linear);
        gpu.write_texture(no_halos, UVec2::ZERO, UVec2::ONE, &[0; 4]);
        let mut pipeline = |name, defines: &str, (vertex, attributes, blend_mode), fragment| {
            let header = format!("{defines}\n{}", shader!("common.glsl"));
            let program = Program {
                name,
                header: &header,
                vertex,
                fragment,
                uniforms: CellUniforms::layout(),
                images: &IMAGES,
            };
            gpu.create_offscreen_pipeline(&program, attributes, blend_mode)
        };
        Self {
            skin: None,
            light_map: pipeline("cell_light", "#define LIGHT_MAP", mesh, shader!("light_map.frag")),
            body: pipeline("cell_bodies", "", mesh, shader!("body.frag")),
            flame: pipeline("cell_bodies", "", wisp, shader!("wisp.frag")),
            swirl: pipeline("cell_bodies", "#define SWIRL", wisp, shader!("wisp.frag")),
            glow: pipeline("cell_halos", "", quad, shader!("glow.frag")),
            halo: pipeline("cell_halos", "", quad, shader!("halo.frag")),
            colors: pipeline("cell_colors", "", quad, shader!("colors.frag")),
            surfaces: pipeline("cell_surfaces", "", quad, shader!("surfaces.frag")),
            shadow: pipeline("cell_light", "", quad, shader!("shadow.frag")),
            noise,
            no_halos,
        }
    }
}
