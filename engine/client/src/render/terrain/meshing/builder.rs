//! The mesh of a chunk while it is built, and the questions that its parts ask about tiles.

use crate::render::terrain::{
    atlas::AtlasRect,
    mesh::{ChunkMesh, Layer, MeshQuad, Quad, Vertex, rect_corners},
    palette::{TilePalette, TileStyle},
};
use exile_map::{Grid, path::NEIGHBOURS};
use glam::{IVec2, Vec2};

pub struct MeshBuilder<'a> {
    pub grid: &'a Grid,
    pub palette: &'a TilePalette,
    pub mesh: ChunkMesh,
}

impl<'a> MeshBuilder<'a> {
    pub fn add_quads(&mut self, layer: Layer, quads: impl IntoIterator<Item = Quad>) {
        self.mesh.layers[layer as usize]
            .extend(quads.into_iter().map(|quad| MeshQuad { quad, outline: None }));
    }

    /// Adds a sprite's quad. `vertex` is given each corner, in texels from the sprite's origin.
    pub fn add_sprite(&mut self, layer: Layer, rect: &AtlasRect, vertex: impl Fn(Vec2) -> Vertex) {
        let quad = rect_corners(rect.bounds).map(vertex);
        self.mesh.layers[layer as usize].push(MeshQuad { quad, outline: rect.outline });
    }

    pub fn style(&self, tile: IVec2) -> &'a TileStyle {
        &self.palette.styles[usize::from(self.grid.cell(tile))]
    }

    pub fn is_wall(&self, tile: IVec2) -> bool {
        self.grid.traits(tile).blocks_sight
    }

    /// Whether a tile lies inside a cliff, where nobody ever sees it.
    pub fn is_buried(&self, tile: IVec2) -> bool {
        self.is_wall(tile)
            && !self.grid.is_walkable(tile)
            && NEIGHBOURS.iter().all(|step| self.is_wall(tile + *step))
    }
}
