//! Turns a chunk's tiles into quads.

mod builder;
mod ground;
mod standing;

use super::{mesh::ChunkMesh, palette::TilePalette};
use builder::MeshBuilder;
use exile_map::Grid;
use glam::IVec2;

pub fn build_chunk(grid: &Grid, palette: &TilePalette, chunk: IVec2) -> ChunkMesh {
    let mut builder = MeshBuilder { grid, palette, mesh: ChunkMesh::default() };
    for tile in grid.chunk_tiles(chunk).tiles() {
        if builder.is_buried(tile) {
            builder.add_cliff_back_row(tile);
            continue;
        }
        let hides_ground = builder.add_standing(tile);
        if !hides_ground {
            builder.add_ground(tile);
            builder.add_fringes(tile);
            builder.add_scatter(tile);
        }
    }
    for quads in &mut builder.mesh.layers {
        quads.shrink_to_fit();
    }
    builder.mesh
}
