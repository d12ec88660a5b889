//! The terrain's vertex format, and a chunk's quads by layer.

use glam::{IVec2, U8Vec4, U16Vec2, Vec2, Vec3};
use macroquad::miniquad::VertexFormat;

/// The layers, in the order in which they are drawn. The three after the ground share one draw call.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Ground,
    Fringe,
    Scatter,
    Shadow,
    Standing,
}

pub const LAYER_COUNT: usize = 5;

/// What a vertex is part of, for the shader.
#[derive(Clone, Copy)]
pub enum VertexKind {
    Ground,
    Standing,
    Lying,
    /// Raised ground, which stands but has no sprite.
    Block,
}

/// See `shaders/terrain.vert`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pub pixel: Vec2,
    pub texel: [u16; 2],
    pub place: [u16; 4],
    pub base: [u8; 4],
    pub edge: [u8; 4],
}

pub const ATTRIBUTES: [(&str, VertexFormat); 5] = [
    ("pixel", VertexFormat::Float2),
    ("texel", VertexFormat::Short2),
    ("place", VertexFormat::Short4),
    ("base", VertexFormat::Byte4),
    ("edge", VertexFormat::Byte4),
];

pub type Quad = [Vertex; 4];

impl Vertex {
    pub fn ripples(&self) -> bool {
        self.edge[3] & 15 != 0
    }

    /// The vertex at a fraction of the way right and down in an upright quad.
    pub fn interpolate(&[first, _, last, _]: &Quad, fraction: Vec2) -> Self {
        let between = |[from, to]: [Vec2; 2]| from + (to - from) * fraction;
        let texel = between([first, last].map(|vertex| U16Vec2::from(vertex.texel).as_vec2()));
        // Colours change from top to bottom, and the side from left to right.
        let [top, bottom] = [first, last].map(|vertex| U8Vec4::from(vertex.base).as_vec4());
        let base = top + (bottom - top) * Vec3::splat(fraction.y).extend(fraction.x);
        Self {
            pixel: between([first.pixel, last.pixel]),
            texel: texel.round().as_u16vec2().into(),
            base: base.round().as_u8vec4().into(),
            ..first
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct MeshQuad {
    pub quad: Quad,
    /// For a whole sprite, the index of its outline in the atlas.
    pub outline: Option<u16>,
}

#[derive(Default)]
pub struct ChunkMesh {
    pub layers: [Vec<MeshQuad>; LAYER_COUNT],
}

impl ChunkMesh {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.layers.iter().map(|quads| quads.capacity() * size_of::<MeshQuad>()).sum::<usize>()
    }
}

pub fn bounds(quad: &Quad) -> (Vec2, Vec2) {
    quad.iter()
        .fold((Vec2::MAX, Vec2::MIN), |(low, high), vertex| (low.min(vertex.pixel), high.max(vertex.pixel)))
}

pub fn rect_corners((min, max): (Vec2, Vec2)) -> [Vec2; 4] {
    [min, max.with_y(min.y), max, min.with_y(max.y)]
}

pub fn encode_texel(position: Vec2) -> [u16; 2] {
    (position * 8.0).round().as_u16vec2().into()
}

pub fn encode_color(color: Vec3, alpha: f32) -> [u8; 4] {
    (color * 255.0).extend(alpha).to_array().map(|channel| channel as u8)
}

pub fn encode_place(light_from: Vec2, kind: VertexKind, has_own_colors: bool, depth: f32) -> [u16; 4] {
    let [x, y] = ((light_from + 1.0) * 16.0).round().as_u16vec2().into();
    [x, y, kind as u16 + 4 * u16::from(has_own_colors), (depth * 8.0) as u16]
}

/// The tile whose fog hides a quad.
pub fn tile_of(quad: &Quad) -> IVec2 {
    IVec2::new(quad[0].place[0].into(), quad[0].place[1].into()) / 16 - 1
}
