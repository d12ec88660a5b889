//! One chunk's tiles as quads.

use super::{
    atlas::AtlasRect,
    palette::{TilePalette, TileStyle},
};
use exile_map::{Grid, path::NEIGHBOURS};
use glam::{IVec2, U8Vec4, U16Vec2, Vec2, Vec3};
use macroquad::miniquad::VertexFormat;

/// In the order in which they are drawn. The three after the ground share one call.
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
    /// Raised ground, which stands but has no picture.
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
    /// That far to the right and down in an upright quad.
    pub fn interpolate(&[first, _, last, _]: &Quad, share: Vec2) -> Self {
        let between = |[from, to]: [Vec2; 2]| from + (to - from) * share;
        let texel = between([first, last].map(|it| U16Vec2::from(it.texel).as_vec2()));
        // Colours change from top to bottom, and the side from left to right.
        let [top, bottom] = [first, last].map(|it| U8Vec4::from(it.base).as_vec4());
        let base = top + (bottom - top) * Vec3::splat(share.y).extend(share.x);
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
    /// For a whole picture, the place of its outline in the atlas's list.
    pub outline: Option<u16>,
}

#[derive(Default)]
pub struct ChunkMesh {
    pub layers: [Vec<MeshQuad>; LAYER_COUNT],
}

impl ChunkMesh {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.layers.iter().map(|pieces| pieces.capacity() * size_of::<MeshQuad>()).sum::<usize>()
    }
}

pub fn bounds(quad: &Quad) -> (Vec2, Vec2) {
    quad.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it.pixel), high.max(it.pixel)))
}

pub fn rect_corners((min, max): (Vec2, Vec2)) -> [Vec2; 4] {
    [min, max.with_y(min.y), max, min.with_y(max.y)]
}

pub fn encode_texel(at: Vec2) -> [u16; 2] {
    (at * 8.0).round().as_u16vec2().into()
}

pub fn encode_color(color: Vec3, alpha: f32) -> [u8; 4] {
    (color * 255.0).extend(alpha).to_array().map(|channel| channel as u8)
}

pub fn encode_place(light_from: Vec2, sort: VertexKind, has_own_colors: bool, nearness: f32) -> [u16; 4] {
    let [x, y] = ((light_from + 1.0) * 16.0).round().as_u16vec2().into();
    [x, y, sort as u16 + 4 * u16::from(has_own_colors), (nearness * 8.0) as u16]
}

/// The tile whose fog hides a quad.
pub fn tile_of(quad: &Quad) -> IVec2 {
    IVec2::new(quad[0].place[0].into(), quad[0].place[1].into()) / 16 - 1
}

pub struct MeshBuilder<'a> {
    pub grid: &'a Grid,
    pub palette: &'a TilePalette,
    mesh: ChunkMesh,
}

pub fn build(grid: &Grid, palette: &TilePalette, chunk: IVec2) -> ChunkMesh {
    let mut builder = MeshBuilder { grid, palette, mesh: ChunkMesh::default() };
    for tile in grid.chunk_tiles(chunk).tiles() {
        if builder.is_buried(tile) {
            builder.add_cliff_back_row(tile);
        } else if !builder.add_standing(tile) {
            builder.add_ground(tile);
            builder.add_fringes(tile);
            builder.add_scatter(tile);
        }
    }
    builder.mesh.layers.iter_mut().for_each(Vec::shrink_to_fit);
    builder.mesh
}

impl<'a> MeshBuilder<'a> {
    pub fn add_quads(&mut self, layer: Layer, quads: impl IntoIterator<Item = Quad>) {
        self.mesh.layers[layer as usize]
            .extend(quads.into_iter().map(|quad| MeshQuad { quad, outline: None }));
    }

    /// `vertex` is asked about the picture's corners, in texels from its origin.
    pub fn add_sprite(&mut self, layer: Layer, placed: &AtlasRect, vertex: impl Fn(Vec2) -> Vertex) {
        let quad = rect_corners(placed.bounds).map(vertex);
        self.mesh.layers[layer as usize].push(MeshQuad { quad, outline: placed.outline });
    }

    pub fn style(&self, tile: IVec2) -> &'a TileStyle {
        &self.palette.styles[usize::from(self.grid.cell(tile))]
    }

    pub fn is_wall(&self, tile: IVec2) -> bool {
        self.grid.traits(tile).blocks_sight
    }

    /// Whether it lies inside a cliff, where nobody ever sees it.
    pub fn is_buried(&self, tile: IVec2) -> bool {
        self.is_wall(tile)
            && !self.grid.is_walkable(tile)
            && NEIGHBOURS.iter().all(|step| self.is_wall(tile + *step))
    }
}
